//! Pixel type at whole-number scales: measuring, wrapping and drawing.

use super::glyph::Glyph;
use super::{Atlas, Color, Painter, Rect};

/// The height of a capital, in pixels of type.
const CAP: i32 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Center,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// Heavy capitals for headings and figures, in place of the text face.
    display: bool,
    pub scale: i32,
    pub color: Color,
    pub align: Align,
}

impl Style {
    pub fn text(scale: i32, color: Color) -> Style {
        Style { display: false, scale, color, align: Align::Left }
    }

    pub fn display(scale: i32, color: Color) -> Style {
        Style { display: true, ..Style::text(scale, color) }
    }

    /// The text face, for measuring alone.
    pub fn measure(scale: i32) -> Style {
        Style::text(scale, Color::hex(0))
    }

    pub fn centered(self) -> Style {
        Style { align: Align::Center, ..self }
    }

    pub fn right(self) -> Style {
        Style { align: Align::Right, ..self }
    }

    /// From one line of a paragraph to the next.
    pub fn leading(self) -> i32 {
        12 * self.scale
    }
}

impl Atlas {
    pub fn width(&self, text: &str, style: Style) -> i32 {
        let advances: i32 =
            text.chars().map(|letter| self.glyph(letter, style.display).base.w + 1).sum();
        (advances - 1).max(0) * style.scale
    }

    /// As much of `text` as fits in `width`, with an ellipsis if that is not all.
    pub fn shortened(&self, text: &str, width: i32, style: Style) -> String {
        let mut shown: String = text.chars().take(200).collect();
        if self.width(&shown, style) > width {
            while self.width(&shown, style) + 6 * style.scale > width && shown.pop().is_some() {}
            shown.push('…');
        }
        shown
    }

    /// Breaks `text` at spaces, or inside a word that is wider than a line.
    pub fn wrap<'t>(&self, text: &'t str, width: i32, style: Style) -> Vec<&'t str> {
        let mut lines = Vec::new();
        let mut rest = text;
        while !rest.is_empty() {
            let (mut end, mut last_space, mut used) = (rest.len(), None, -style.scale);
            for (index, letter) in rest.char_indices() {
                used += (self.glyph(letter, style.display).base.w + 1) * style.scale;
                if letter == ' ' {
                    last_space = Some(index);
                } else if used > width && index > 0 {
                    end = last_space.unwrap_or(index);
                    break;
                }
            }
            lines.push(&rest[..end]);
            rest = rest[end..].trim_start_matches(' ');
        }
        lines
    }
}

impl Painter<'_> {
    pub fn width(&self, text: &str, style: Style) -> i32 {
        self.atlas.width(text, style)
    }

    pub fn shortened(&self, text: &str, width: i32, style: Style) -> String {
        self.atlas.shortened(text, width, style)
    }

    /// One line, its capitals centred on the height of `area`. It takes a smaller scale if it must.
    pub fn text(&mut self, text: &str, area: Rect, mut style: Style) {
        let pixels = self.width(text, Style { scale: 1, ..style });
        style.scale = style.scale.min(area.w / pixels.max(1)).max(1);
        let (scale, width) = (style.scale, pixels * style.scale);
        let mut x = match style.align {
            Align::Left => area.x,
            Align::Center => area.x + (area.w - width) / 2,
            Align::Right => area.right() - width,
        };
        let y = area.y + (area.h - CAP * scale) / 2;
        #[cfg(any(test, fuzzing))]
        self.written.push((text.to_owned(), Rect::new(x, y, width, CAP * scale)));
        for letter in text.chars() {
            let Glyph { base, marks } = self.atlas.glyph(letter, style.display);
            for (texels, row) in marks.into_iter().flatten().chain([(base, 0)]) {
                let left = x + (base.w - texels.w) / 2 * scale;
                let rect = Rect::new(left, y + row * scale, texels.w * scale, texels.h * scale);
                self.quad(rect, texels, style.color, style.color);
            }
            x += (base.w + 1) * scale;
        }
    }

    /// A centred line: in the heavy type if that fits, or else in the light.
    pub fn heading(&mut self, text: &str, area: Rect, color: Color) {
        let heavy = Style::display(self.metrics.unit, color);
        let fits = self.width(text, heavy) <= area.w;
        let style = if fits { heavy } else { Style::text(self.metrics.unit, color) };
        self.text(text, area, style.centered());
    }

    /// A line with a shadow, for reading over blocks.
    pub fn raised_text(&mut self, text: &str, area: Rect, style: Style) {
        let shadow = Style { color: self.theme.shadow, ..style };
        self.text(text, area.moved(0, style.scale), shadow);
        #[cfg(any(test, fuzzing))]
        self.written.pop();
        self.text(text, area, style);
    }

    /// A line with a rim all round, for reading over anything.
    pub fn rimmed_text(&mut self, text: &str, area: Rect, style: Style) {
        let rim = Style { color: self.theme.shadow, ..style };
        for (dx, dy) in [(-1, 0), (1, 0), (0, -1)] {
            self.text(text, area.moved(dx * style.scale, dy * style.scale), rim);
            #[cfg(any(test, fuzzing))]
            self.written.pop();
        }
        self.raised_text(text, area, style);
    }

    /// A name over its value, which is as large as `area` allows.
    pub fn figure(&mut self, name: &str, value: &str, mut area: Rect, color: Color) {
        let unit = self.metrics.unit;
        self.text(name, area.cut_top(11 * unit), Style::text(unit, self.theme.dim_text).centered());
        self.text(value, area, Style::display((area.h / 9).max(1), color).centered());
    }

    /// Wrapped lines, cut off the top of `area`.
    pub fn paragraph(&mut self, text: &str, area: &mut Rect, style: Style) {
        for line in self.atlas.wrap(text, area.w, style) {
            self.text(line, area.cut_top(style.leading()), style);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const STYLE: Style =
        Style { display: false, scale: 1, color: Color::hex(0), align: Align::Left };

    #[test]
    fn lines_break_at_spaces_and_inside_a_word_only_if_it_cannot_fit() {
        let atlas = Atlas::new();
        let width = atlas.width("nnnn nn", STYLE);
        assert_eq!(atlas.wrap("nnnn nn nnn", width, STYLE), ["nnnn nn", "nnn"]);
        assert_eq!(atlas.wrap("n éééééééé", width, STYLE), ["n", "éééééé", "éé"]);
        assert_eq!(atlas.wrap("ab", 0, STYLE), ["a", "b"]);
    }
}

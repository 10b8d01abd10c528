//! Pixel type at whole-number scales: measuring, wrapping and drawing.

use super::glyph::Glyph;
use super::line_breaks::may_break;
#[cfg(any(test, fuzzing))]
use super::painter::Line;
use super::{Atlas, Color, Painter, Rect, wide_type};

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

    pub fn button_width(&self, label: &str, unit: i32) -> i32 {
        self.width(label, Style::measure(unit)) + 4 * unit
    }

    /// A row of buttons with these labels.
    pub fn places<'t>(
        &self,
        labels: impl IntoIterator<Item = &'t str>,
        row: Rect,
        gap: i32,
        unit: i32,
    ) -> Vec<Rect> {
        let needed = |label| self.button_width(label, unit);
        row.shared(&Vec::from_iter(labels.into_iter().map(needed)), gap)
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

    /// At the space that leaves the two most alike, if both then fit.
    pub fn halves<'t>(
        &self,
        text: &'t str,
        width: i32,
        style: Style,
    ) -> Option<(&'t str, &'t str)> {
        let wider =
            |halves: &(&str, &str)| self.width(halves.0, style).max(self.width(halves.1, style));
        let splits = text.match_indices(' ').map(|(at, _)| (&text[..at], &text[at + 1..]));
        splits.min_by_key(wider).filter(|halves| wider(halves) <= width)
    }

    /// Breaks `text` where its language allows, or inside a word that is wider than a line.
    pub fn wrap<'t>(&self, text: &'t str, width: i32, style: Style) -> Vec<&'t str> {
        let mut lines = Vec::new();
        let mut rest = text;
        while !rest.is_empty() {
            let (mut end, mut last_break, mut used) = (rest.len(), None, -style.scale);
            let mut before = ' ';
            for (index, letter) in rest.char_indices() {
                used += (self.glyph(letter, style.display).base.w + 1) * style.scale;
                if letter == ' ' || before != ' ' && may_break(before, letter) {
                    last_break = Some(index);
                }
                if letter != ' ' && used > width && index > 0 {
                    end = last_break.unwrap_or(index);
                    break;
                }
                before = letter;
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

    /// One line, its capitals centred on the height of `area`. If it must, it sets its letters
    /// closer, or else takes a smaller scale.
    pub fn text(&mut self, text: &str, area: Rect, wanted: Style) {
        let pixels = self.width(text, Style { scale: 1, ..wanted });
        let (mut scale, mut squeeze) = (wanted.scale.min(area.w / pixels.max(1)).max(1), 0);
        let gaps = (text.chars().count() as i32 - 1).max(1);
        // Large type is made to fill its place, and keeps its spacing.
        if scale < wanted.scale.min(self.metrics.unit) {
            let needed = (pixels * (scale + 1) - area.w + gaps - 1) / gaps;
            if needed <= (scale + 1) / 2 {
                (scale, squeeze) = (scale + 1, needed);
            }
        }
        let (style, width) = (Style { scale, ..wanted }, pixels * scale - squeeze * gaps);
        let mut x = match style.align {
            Align::Left => area.x,
            Align::Center => area.x + (area.w - width) / 2,
            Align::Right => area.right() - width,
        };
        let y = area.y + (area.h - CAP * scale) / 2;
        #[cfg(any(test, fuzzing))]
        {
            let is_tall = text.chars().any(|it| wide_type::rows(it).is_some());
            let rect = Rect::new(x, y, width, CAP * scale).inset_by(0, -scale * i32::from(is_tall));
            self.written.push(Line {
                text: text.to_owned(),
                rect,
                room: area.w,
                scale,
                wanted_scale: wanted.scale,
            });
        }
        for letter in text.chars() {
            let glyph = self.atlas.glyph(letter, style.display);
            self.glyph(glyph, x, y, style);
            x += (glyph.base.w + 1) * scale - squeeze;
        }
    }

    fn glyph(&mut self, Glyph { base, marks, rows }: Glyph, x: i32, y: i32, style: Style) {
        let (atlas, Style { scale, color, .. }) = (self.atlas, style);
        let mut stamp = |texels: Rect, row: i32, height: i32| {
            let left = x + (base.w - texels.w) / 2 * scale;
            let rect = Rect::new(left, y + row * scale, texels.w * scale, height * scale);
            self.quad(rect, texels, color, color);
        };
        for (texels, row) in marks.into_iter().flatten().chain([(base, 0)]) {
            stamp(texels, row, texels.h);
        }
        let mut row = wide_type::TOP;
        for alike in rows.chunk_by(u16::eq) {
            if alike[0] != 0 {
                stamp(atlas.wide_rows[usize::from(alike[0])], row, alike.len() as i32);
            }
            row += alike.len() as i32;
        }
    }

    /// One line, or two if the words would have to shrink and there is room.
    pub fn label(&mut self, text: &str, area: Rect, style: Style) {
        let line_height = 10 * style.scale;
        if self.width(text, style) > area.w
            && area.h >= 2 * line_height
            && let Some((first, second)) = self.atlas.halves(text, area.w, style)
        {
            let mut lines = area.centered(area.w, 2 * line_height);
            self.text(first, lines.cut_top(line_height), style);
            return self.text(second, lines, style);
        }
        self.text(text, area, style);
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

    #[test]
    fn japanese_and_chinese_break_between_characters_but_not_before_a_mark() {
        let atlas = Atlas::new();
        let wrap = |text| atlas.wrap(text, 40, STYLE);
        assert_eq!(wrap("ぷよを消します"), ["ぷよを消", "します"]);
        assert_eq!(wrap("消除四行。然后"), ["消除四", "行。然后"]);
        assert_eq!(wrap("次のミノ「保存」"), ["次のミノ", "「保存」"]);
        assert_eq!(wrap("このスタート"), ["このス", "タート"]);
        assert_eq!(wrap("あと約40列"), ["あと約", "40列"]);
        assert_eq!(wrap("成功率８４．６％"), ["成功率", "８４．６％"]);
        assert_eq!(wrap("そのTetris"), ["その", "Tetris"]);
    }

    #[test]
    fn korean_breaks_only_at_spaces() {
        assert_eq!(Atlas::new().wrap("네 줄 지우기", 45, STYLE), ["네 줄", "지우기"]);
    }
}

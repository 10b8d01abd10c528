//! The arcade's colours, as data.

use super::Color;
use crate::rules::tetris::Block;

#[derive(Debug)]
pub struct Theme {
    pub backdrop: Color,
    pub panel: Color,
    pub button: Color,
    pub edge: Color,
    /// The field's lines, and its empty cells.
    pub well: Color,
    pub cell: Color,
    pub text: Color,
    pub dim_text: Color,
    pub accent: Color,
    pub on_accent: Color,
    pub danger: Color,
    /// What bevels and flashes lean toward.
    pub light: Color,
    pub shade: Color,
    /// I, O, T, S, Z, J, L, then garbage.
    pub blocks: [Color; 8],
    /// Red, green, blue, yellow, purple, then rock.
    pub puyos: [Color; 6],
    /// Light and dark squares, white and black pieces, and X and O.
    pub squares: [Color; 2],
    pub chessmen: [Color; 2],
    pub marks: [Color; 2],
    /// Under text that floats over blocks.
    pub shadow: Color,
    /// No bevels or blends: a block is one colour inside a line.
    pub is_flat: bool,
    /// Its blocks can't be told apart without their patterns.
    pub needs_patterns: bool,
    /// The opacity of the pieces on a flat theme's wallpaper.
    pub ornament: f32,
}

impl Theme {
    pub const MIDNIGHT: Theme = Theme {
        backdrop: Color::hex(0x0c1128),
        panel: Color::hex(0x151c3e),
        button: Color::hex(0x222b57),
        edge: Color::hex(0x3b4888),
        well: Color::hex(0x141a36),
        cell: Color::hex(0x070a18),
        text: Color::hex(0xeef1ff),
        dim_text: Color::hex(0x9da9dc),
        accent: Color::hex(0xffc83d),
        on_accent: Color::hex(0x1a1300),
        danger: Color::hex(0xff6673),
        light: Color::hex(0xffffff),
        shade: Color::hex(0x03040c),
        blocks: [
            Color::hex(0x1fd0ee),
            Color::hex(0xffd426),
            Color::hex(0xb44cf2),
            Color::hex(0x43d648),
            Color::hex(0xf5394d),
            Color::hex(0x3572ff),
            Color::hex(0xff8a1f),
            Color::hex(0x6c7596),
        ],
        puyos: [
            Color::hex(0xff4757),
            Color::hex(0x45d94f),
            Color::hex(0x3f8cff),
            Color::hex(0xffd426),
            Color::hex(0xbd5cff),
            Color::hex(0x9aa3c0),
        ],
        squares: [Color::hex(0xb4c0e8), Color::hex(0x6273b4)],
        chessmen: [Color::hex(0xffffff), Color::hex(0x11152b)],
        marks: [Color::hex(0xff6673), Color::hex(0x1fd0ee)],
        shadow: Color::hex(0x03040c),
        is_flat: false,
        needs_patterns: false,
        ornament: 0.0,
    };

    /// The four greens of a handheld's screen.
    pub const HANDHELD: Theme = {
        let [ink, dark, mid, paper] = [
            Color::hex(0x10260f),
            Color::hex(0x2b5027),
            Color::hex(0xa6c263),
            Color::hex(0xd3e3a0),
        ];
        Theme {
            backdrop: paper,
            panel: paper,
            button: mid,
            edge: dark,
            well: mid,
            cell: paper,
            text: ink,
            dim_text: dark,
            accent: ink,
            on_accent: paper,
            danger: ink,
            light: paper,
            shade: ink,
            blocks: [mid, mid, dark, mid, dark, dark, mid, mid],
            // Five colours need a fifth shade.
            puyos: [Color::hex(0x648845), mid, ink, paper, dark, mid],
            squares: [paper, mid],
            chessmen: [paper, ink],
            marks: [dark, dark],
            shadow: mid,
            is_flat: true,
            needs_patterns: true,
            ornament: 2.0,
        }
    };

    pub const CONTRAST: Theme = {
        let [black, white] = [Color::hex(0x000000), Color::hex(0xffffff)];
        Theme {
            backdrop: black,
            panel: black,
            button: black,
            edge: white,
            well: Color::hex(0x3a3a3a),
            cell: black,
            text: white,
            dim_text: white,
            accent: Color::hex(0xffee00),
            on_accent: black,
            danger: Color::hex(0xff7070),
            light: white,
            shade: black,
            blocks: [
                Color::hex(0x00ffff),
                Color::hex(0xffee00),
                Color::hex(0xff70ff),
                Color::hex(0x20ff40),
                Color::hex(0xff5050),
                Color::hex(0x6c9bff),
                Color::hex(0xffa020),
                Color::hex(0xbbbbbb),
            ],
            puyos: [
                Color::hex(0xff3030),
                Color::hex(0x20ff40),
                Color::hex(0x4d88ff),
                Color::hex(0xffee00),
                Color::hex(0xff70ff),
                Color::hex(0xbbbbbb),
            ],
            squares: [Color::hex(0xc8c8c8), Color::hex(0x666666)],
            chessmen: [white, black],
            marks: [Color::hex(0xff70ff), Color::hex(0x00ffff)],
            shadow: black,
            is_flat: true,
            needs_patterns: false,
            ornament: 0.0,
        }
    };

    pub fn block(&self, block: Block) -> Color {
        self.blocks[Theme::index(block)]
    }

    pub(super) fn index(block: Block) -> usize {
        match block {
            Block::Piece(kind) => kind as usize,
            Block::Garbage => 7,
        }
    }

    /// What a mark on `ground` is drawn in.
    pub fn ink_on(&self, Color([red, green, blue, _]): Color) -> Color {
        if red.max(green).max(blue) < 100 { self.light } else { self.shade }
    }
}

/// The contrast ratio as WCAG 2 defines it.
#[cfg(test)]
pub(super) fn contrast(a: Color, b: Color) -> f32 {
    let linear = |byte: u8| match f32::from(byte) / 255.0 {
        low if low <= 0.04045 => low / 12.92,
        high => ((high + 0.055) / 1.055).powf(2.4),
    };
    let luminance =
        |Color([r, g, b, _])| 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
    luminance(a).max(luminance(b)) / luminance(a).min(luminance(b))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stands_out_from_everything_it_is_written_on() {
        for theme in [Theme::MIDNIGHT, Theme::HANDHELD, Theme::CONTRAST] {
            for ground in [theme.backdrop, theme.panel, theme.button, theme.cell] {
                for ink in [theme.text, theme.dim_text, theme.accent, theme.danger] {
                    assert!(contrast(ink, ground) >= 4.5, "{ink:?} on {ground:?}");
                }
            }
            assert!(contrast(theme.on_accent, theme.accent) >= 4.5);
            for block in theme.blocks {
                assert!(contrast(theme.ink_on(block), block) >= 4.0, "the pattern on {block:?}");
            }
        }
    }
}

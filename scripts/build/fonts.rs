//! Takes the Chinese, Japanese and Korean glyphs from two fonts, for `ui::wide_type` to read.

use std::collections::BTreeSet;
use std::convert::Infallible;

use embedded_graphics_core::pixelcolor::BinaryColor;
use embedded_graphics_core::prelude::*;
use encoding_rs::{EUC_JP, Encoding, GBK};
use u8g2_fonts::types::{FontColor, VerticalPosition};
use u8g2_fonts::{FontRenderer, fonts};

const COLUMNS: i32 = 9;
const ROWS: usize = 10;
const HANGUL: std::ops::RangeInclusive<char> = '가'..='힣';

/// A row is a bit for each pixel, the leftmost lowest.
#[derive(Default)]
struct Glyph([u16; ROWS]);

impl OriginDimensions for Glyph {
    fn size(&self) -> Size {
        Size::new(16, ROWS as u32)
    }
}

impl DrawTarget for Glyph {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(Point { x, y }, _) in pixels {
            if let (0..16, Some(row)) = (x, self.0.get_mut(y as usize)) {
                *row |= 1 << x;
            }
        }
        Ok(())
    }
}

fn glyph(letter: char) -> Option<Glyph> {
    let (font, baseline) = match HANGUL.contains(&letter) {
        true => (FontRenderer::new::<fonts::u8g2_font_gulim11_t_korean2>(), 8),
        false => (FontRenderer::new::<fonts::u8g2_font_boutique_bitmap_9x9_t_all>(), 7),
    };
    let (mut glyph, ink) = (Glyph::default(), FontColor::Transparent(BinaryColor::On));
    font.render(letter, Point::new(0, baseline), VerticalPosition::Baseline, ink, &mut glyph)
        .ok()?;
    // Gulim leaves a column free on the left of most syllables.
    let shift = u32::from(glyph.0.iter().any(|row| row >> COLUMNS != 0));
    Some(Glyph(glyph.0.map(|row| (row >> shift) % (1 << COLUMNS))))
}

/// The characters in everyday use, which a national standard lists from row 16 to `last_row`.
fn first_level(standard: &'static Encoding, last_row: u8) -> String {
    let codes = (16..=last_row).flat_map(|row| (1..=94).map(move |cell| [160 + row, 160 + cell]));
    standard.decode(codes.collect::<Vec<_>>().as_flattened()).0.into_owned()
}

/// The glyphs that `catalogues` use, and those that names and comments are likely to.
///
/// There are three lists, each in the order of the characters: two bytes for the step from the
/// last character, a byte for the left eight pixels of each row, and two for the ninth column.
/// Apart like this, they compress better.
pub fn cut(catalogues: &str) -> Vec<u8> {
    let common = first_level(EUC_JP, 47) + &first_level(GBK, 55);
    let more = include_str!("../../assets/type/more-characters.txt").lines();
    let common = more.filter(|line| !line.starts_with('#')).fold(common, |all, line| all + line);
    let letters = common.chars().chain('々'..='ヾ').chain('｡'..='ﾟ').chain(HANGUL);
    let letters = letters.chain(catalogues.chars().filter(|&letter| letter >= '\u{2e80}'));
    let (mut steps, mut lefts, mut rights, mut last) = (Vec::new(), Vec::new(), Vec::new(), 0);
    for letter in BTreeSet::from_iter(letters) {
        let (Ok(code), Some(Glyph(rows))) = (u16::try_from(letter), glyph(letter)) else {
            continue;
        };
        steps.extend((code - std::mem::replace(&mut last, code)).to_le_bytes());
        lefts.extend(rows.map(|row| row as u8));
        let ninth = rows.iter().rev().fold(0, |column, row| column << 1 | row >> 8);
        rights.extend(u16::to_le_bytes(ninth));
    }
    [steps, lefts, rights].concat()
}

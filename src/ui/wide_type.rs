//! Chinese, Japanese and Korean glyphs, which the build script cuts from two fonts.
//!
//! Thousands would fill a large texture, so the atlas has only the 512 possible rows of one.

use std::sync::LazyLock;

pub const WIDTH: i32 = 9;
/// The row of a capital that a glyph starts on.
pub const TOP: i32 = -1;
const HEIGHT: usize = 10;

/// From the top. Each has a bit for each pixel, the leftmost lowest.
pub type Rows = [u16; HEIGHT];

static GLYPHS: LazyLock<Vec<(u32, Rows)>> = LazyLock::new(|| {
    let file = include_bytes!(concat!(env!("OUT_DIR"), "/wide-type.bin"));
    let count = file.len() / (HEIGHT + 4);
    let (steps, pictures) = file.split_at(2 * count);
    let (lefts, rights) = pictures.split_at(HEIGHT * count);
    let number = |bytes: &[u8], at: usize| u16::from_le_bytes([bytes[2 * at], bytes[2 * at + 1]]);
    let mut code = 0;
    let glyph = |index| {
        code += u32::from(number(steps, index));
        let row = |y| u16::from(lefts[HEIGHT * index + y]) | (number(rights, index) >> y & 1) << 8;
        (code, std::array::from_fn(row))
    };
    (0..count).map(glyph).collect()
});

pub fn rows(letter: char) -> Option<&'static Rows> {
    // Text in an alphabet never has them read.
    let glyphs = (letter >= '①').then(|| &*GLYPHS)?;
    let index = glyphs.binary_search_by_key(&letter.into(), |glyph| glyph.0).ok()?;
    Some(&glyphs[index].1)
}

//! Which letters are a base with marks. The game has no use for the rest of Unicode's table.

use unicode_normalization::UnicodeNormalization;

/// As Rust: in order, each letter of Latin, Greek and Cyrillic with its base and up to two marks.
pub fn table() -> String {
    let entry = |letter: char| {
        let mut codes = Vec::from_iter([letter].into_iter().chain(letter.nfd()).map(u32::from));
        let is_composed = codes[0] != codes[1];
        codes.resize(4, 0);
        is_composed.then_some(codes)
    };
    let letters = ('À'..='ӿ').chain('Ḁ'..='ỹ');
    format!("{:?}", Vec::from_iter(letters.filter_map(entry)))
}

//! The letters that other languages have for the pieces.

use std::borrow::Cow;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    English,
    /// English from a keyboard that starts each word with a capital: `Cxd4`.
    Capitalised,
    /// The king, queen, rook, bishop and knight.
    Other([&'static str; 5]),
}

use Language::Other;

/// Those that are tried when a game can't be read as English.
pub const OTHERS: [Language; 14] = [
    Language::Capitalised,
    Other(["K", "D", "T", "L", "S"]), // German, Danish, Norwegian, Swedish
    Other(["R", "D", "T", "A", "C"]), // Spanish, Italian
    Other(["R", "D", "T", "F", "C"]), // French
    Other(["R", "D", "T", "B", "C"]), // Portuguese
    Other(["R", "D", "T", "N", "C"]), // Romanian
    Other(["K", "D", "T", "L", "P"]), // Dutch
    Other(["K", "D", "T", "L", "R"]), // Finnish
    Other(["K", "H", "W", "G", "S"]), // Polish
    Other(["K", "D", "V", "S", "J"]), // Czech, Slovak
    Other(["K", "V", "B", "F", "H"]), // Hungarian
    Other(["Ş", "V", "K", "F", "A"]), // Turkish
    Other(["Кр", "Ф", "Л", "С", "К"]), // Russian
    Other(["Кр", "Ф", "Т", "С", "К"]), // Ukrainian
];

impl Language {
    /// `word` with English letters, unless it has a piece that this language lacks.
    pub fn to_english(self, word: &str) -> Option<Cow<'_, str>> {
        let letters = match self {
            Language::English => return Some(word.into()),
            Language::Capitalised => {
                let lowered =
                    |it: char| if "ACDFGH".contains(it) { it.to_ascii_lowercase() } else { it };
                // A pawn's own file is named only for a capture.
                let is_pawns = !matches!(word.as_bytes(), [file, next, ..] if *file == next.to_ascii_uppercase() && file != next && *file != b'B');
                return is_pawns.then(|| word.chars().map(lowered).collect());
            }
            Other(letters) => letters,
        };
        let (mut english, mut rest) = (String::new(), word);
        while let Some(first) = rest.chars().next() {
            let piece =
                letters.iter().zip("KQRBN".chars()).find(|(own, _)| rest.starts_with(**own));
            let (letter, length) = match piece {
                Some((own, letter)) => (letter, own.len()),
                None if first.is_uppercase() && !matches!(first, 'O' | 'О') => return None,
                None if english.is_empty() && "kqrn".contains(first) => return None,
                None => (first, first.len_utf8()),
            };
            english.push(letter);
            rest = &rest[length..];
        }
        Some(english.into())
    }
}

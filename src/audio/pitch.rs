//! Pitches and their names.

/// Semitones above C0.
pub type Key = i32;

pub const OCTAVE: Key = 12;

const C0_HERTZ: f32 = 16.351_598;
const SEMITONE: f32 = 1.059_463_1;

/// A pitch such as `A4`, `G#5` or `Bb2`.
pub fn read(pitch: &str) -> Option<Key> {
    let (key, octave) = split_letter(pitch)?;
    Some(key + OCTAVE * Key::from(digit(octave)?))
}

/// The pitch in octave 0 that `word` begins with, and the rest of the word.
pub fn split_letter(word: &str) -> Option<(Key, &str)> {
    let letter = word.bytes().next().filter(u8::is_ascii_uppercase)?;
    let key = b"C D EF G A B".iter().position(|name| *name == letter)? as Key;
    Some(match word.as_bytes().get(1) {
        Some(b'#') => (key + 1, &word[2..]),
        Some(b'b') => (key - 1, &word[2..]),
        _ => (key, &word[1..]),
    })
}

pub fn digit(word: &str) -> Option<u8> {
    match *word.as_bytes() {
        [digit @ b'0'..=b'9'] => Some(digit - b'0'),
        _ => None,
    }
}

pub fn hertz(key: Key) -> f32 {
    (0..key % OCTAVE).fold(C0_HERTZ * (1 << (key / OCTAVE)) as f32, |hertz, _| hertz * SEMITONE)
}

//! The player's keyboard layout. A key's name is its place, as on a US keyboard.

use super::label;
use crate::store::Names;

/// The one character that a US keyboard prints at `place`. Digits are the same everywhere.
fn usual_letter(place: &str) -> Option<char> {
    let label = label(place).to_lowercase();
    let letter =
        label.parse::<char>().ok().filter(|it| it.is_ascii_graphic() && !it.is_ascii_digit());
    letter.filter(|_| place.len() > 3 && !place.starts_with("Pad"))
}

/// The small letter or the sign that is printed at `place`.
pub fn letter_at(letters: &Names, place: &str) -> Option<char> {
    letters.get(place).and_then(|letter| letter.parse().ok()).or_else(|| usual_letter(place))
}

pub(super) fn place_of(letters: &Names, letter: char) -> Option<String> {
    let usual = format!("Key{}", letter.to_ascii_uppercase());
    let places = letters.keys().cloned().chain([usual]);
    places.into_iter().find(|place| letter_at(letters, place) == Some(letter))
}

/// Notes that the key at `place` types `letter`. Keyboards for other alphabets have the US letters
/// printed too, and those are the ones to show.
pub fn learn(letters: &mut Names, place: &str, letter: char) {
    let letter = letter.to_lowercase().next().filter(|it| ('!'..='ɏ').contains(it));
    let (Some(letter), Some(before)) = (letter, letter_at(letters, place)) else { return };
    // Layouts mostly swap keys, so one key tells of two.
    let other = place_of(letters, letter).map(|other| (other, before));
    for (place, letter) in other.into_iter().chain([(place.to_owned(), letter)]) {
        match usual_letter(&place) == Some(letter) {
            true => letters.remove(&place),
            false => letters.insert(place, letter.into()),
        };
    }
}

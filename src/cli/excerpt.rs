//! Text from outside, made fit for a message of one short line.

/// Up to `most` letters of `text`, with spaces for its control characters.
pub fn excerpt(text: &str, most: usize) -> String {
    let mut letters = text.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    let mut shown = String::from_iter(letters.by_ref().take(most));
    shown.extend(letters.next().map(|_| '…'));
    shown
}

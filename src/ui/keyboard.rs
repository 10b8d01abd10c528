//! Typing, by real keys or by those on the screen.

use super::{Form, Look, Metrics, Rect};
use crate::platform::{Input, TextField};
use crate::text::text;

/// What an input does to the text that is being typed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stroke {
    Letter(char),
    Delete,
    /// A letter's key, whose letter comes next. W, A, S and D write here, and don't move.
    Spent,
}

/// Where the text has no spaces, Space is left to choose.
pub fn stroke(input: &Input, has_spaces: bool) -> Option<Stroke> {
    match input {
        Input::Typed(letter) => Some(Stroke::Letter(*letter)),
        Input::KeyDown { key, .. } => match key.as_str() {
            "Space" if has_spaces => Some(Stroke::Letter(' ')),
            "Backspace" | "Delete" => Some(Stroke::Delete),
            _ => key.starts_with("Key").then_some(Stroke::Spent),
        },
        _ => None,
    }
}

pub fn text_field(name: &'static str, text: &str, Rect { x, y, w, h }: Rect) -> TextField {
    TextField { name, text: text.to_owned(), area: [x, y, w, h] }
}

/// Ends `form` with a key for each letter, in rows from `first_row` down.
pub fn add_letters<A: Copy>(
    form: &mut Form<A>,
    Metrics { unit, target, .. }: Metrics,
    first_row: Rect,
    letters: &str,
    are_capitals: bool,
    action: fn(char) -> A,
) {
    let gap = 2 * unit;
    let across = ((first_row.w + gap) / (target + gap)).clamp(1, 10);
    for (index, letter) in (0..).zip(letters.chars()) {
        let key =
            first_row.moved(0, index / across * (target + gap)).column(index % across, across, gap);
        match if are_capitals { letter.to_ascii_uppercase() } else { letter } {
            ' ' => form.add(action(' '), key, text!("space"), Look::Slot("_".to_owned())),
            letter => form.add(action(letter), key, &letter.to_string(), Look::Button),
        }
        form.end_scrolling(key.bottom() + gap);
    }
}

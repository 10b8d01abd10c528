//! The links of puyop.com. A digit holds two cells as 8 x left + right, from the top row down.

use super::text::{percent_decoded, quoted};
use crate::rules::puyo::{Field, Puyo};

const DIGITS: &[u8; 64] = b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ[]";
const CELLS: &[u8; 7] = b".RGBYP#";
const DIGITS_IN_A_ROW: usize = Field::WIDTH as usize / 2;

/// The address at which puyop.com shows `field`.
pub fn link(field: &Field) -> String {
    let code = |x, y| {
        let letter = field.get(x, y).map_or('.', Puyo::letter);
        CELLS.iter().position(|&cell| char::from(cell) == letter).unwrap_or(0)
    };
    let mut digits = String::new();
    for y in (0..Field::HEIGHT).rev() {
        for x in (0..Field::WIDTH).step_by(2) {
            digits.push(DIGITS[8 * code(x, y) + code(x + 1, y)].into());
        }
    }
    format!("https://www.puyop.com/s/{}", digits.trim_start_matches('0'))
}

pub(super) fn is_link(text: &str) -> bool {
    after_host(text).is_some()
}

/// Reads a whole link, or its digits alone. Any moves after them are passed over.
pub(super) fn read(text: &str) -> Result<Field, String> {
    let text = percent_decoded(text.trim_ascii());
    let code = match after_host(&text) {
        Some(path) => path.strip_prefix("/s/").ok_or("a puyop link has /s/ before its field")?,
        None => &text,
    };
    let digits = code.split(['_', '?', '#']).next().unwrap_or_default().trim_end_matches('/');
    let count = digits.chars().count();
    // The empty cells that start the top row are left out.
    let left_out = count.next_multiple_of(DIGITS_IN_A_ROW) - count;
    let mut letters = "..".repeat(left_out);
    for (place, digit) in (left_out..).zip(digits.chars()) {
        let cells = cells(digit).map_err(|cause| {
            let row = 1 + place / DIGITS_IN_A_ROW;
            format!("row {row} has {}, which {cause}", quoted(&digit.to_string()))
        })?;
        letters.extend(cells.map(char::from));
    }
    let width = Field::WIDTH as usize;
    let rows = (0..letters.len()).step_by(width).map(|start| &letters[start..start + width]);
    Field::from_rows(&Vec::from_iter(rows)).map_err(|error| error.to_string())
}

fn cells(digit: char) -> Result<[u8; 2], &'static str> {
    let value = DIGITS.iter().position(|&known| char::from(known) == digit);
    let value = value.ok_or("is not a puyop digit")?;
    let both = CELLS.get(value / 8).zip(CELLS.get(value % 8));
    both.map(|(&left, &right)| [left, right]).ok_or("holds neither a colour nor a rock")
}

fn after_host(text: &str) -> Option<&str> {
    let after = |text, start: &str| {
        let (head, rest) = str::split_at_checked(text, start.len())?;
        head.eq_ignore_ascii_case(start).then_some(rest)
    };
    let optional = ["https://", "http://", "www."];
    after(optional.iter().fold(text, |text, start| after(text, start).unwrap_or(text)), "puyop.com")
}

//! The links of puyop.com. A digit holds two cells as 8 x left + right, from the top row down.

use super::text::percent_decoded;
use crate::rules::puyo::{Field, FieldError, Puyo};

const DIGITS: &[u8; 64] = b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ[]";
const CELLS: &[u8; 7] = b".RGBYP#";
const DIGITS_IN_A_ROW: usize = Field::WIDTH as usize / 2;

/// Why a puyop link can't be read. Rows count from 1, at the top.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum PuyopError {
    NoField,
    NotADigit(usize, char),
    NotAPuyo(usize, char),
    Rows(FieldError),
}

/// The address at which puyop.com shows `field`.
pub fn link(field: &Field) -> String {
    format!("https://www.puyop.com/s/{}", digits(field))
}

/// The part of that address which holds the field.
pub(super) fn digits(field: &Field) -> String {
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
    digits.trim_start_matches('0').to_owned()
}

pub(super) fn is_link(text: &str) -> bool {
    after_host(text).is_some()
}

/// Reads a whole link, or its digits alone. Any moves after them are passed over.
pub(super) fn read(text: &str) -> Result<Field, PuyopError> {
    let text = percent_decoded(text.trim_ascii());
    let code = match after_host(&text) {
        Some(path) => path.strip_prefix("/s/").ok_or(PuyopError::NoField)?,
        None => &text,
    };
    let digits = code.split(['_', '?', '#']).next().unwrap_or_default().trim_end_matches('/');
    let count = digits.chars().count();
    // The empty cells that start the top row are left out.
    let left_out = count.next_multiple_of(DIGITS_IN_A_ROW) - count;
    let mut letters = "..".repeat(left_out);
    for (place, digit) in (left_out..).zip(digits.chars()) {
        let cells = cells(digit, 1 + place / DIGITS_IN_A_ROW)?;
        letters.extend(cells.map(char::from));
    }
    let width = Field::WIDTH as usize;
    let rows = (0..letters.len()).step_by(width).map(|start| &letters[start..start + width]);
    Field::from_rows(&Vec::from_iter(rows)).map_err(PuyopError::Rows)
}

fn cells(digit: char, row: usize) -> Result<[u8; 2], PuyopError> {
    let value = DIGITS.iter().position(|&known| char::from(known) == digit);
    let value = value.ok_or(PuyopError::NotADigit(row, digit))?;
    let both = CELLS.get(value / 8).zip(CELLS.get(value % 8));
    both.map(|(&left, &right)| [left, right]).ok_or(PuyopError::NotAPuyo(row, digit))
}

fn after_host(text: &str) -> Option<&str> {
    let after = |text, start: &str| {
        let (head, rest) = str::split_at_checked(text, start.len())?;
        head.eq_ignore_ascii_case(start).then_some(rest)
    };
    let optional = ["https://", "http://", "www."];
    after(optional.iter().fold(text, |text, start| after(text, start).unwrap_or(text)), "puyop.com")
}

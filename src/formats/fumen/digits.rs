//! Numbers in base 64, least significant digit first.

use super::error::Flaw;

pub const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

pub fn value_of(letter: char) -> Option<u8> {
    DIGITS.iter().position(|&digit| char::from(digit) == letter).map(|value| value as u8)
}

/// Takes a number of `count` digits off the front.
pub fn take(digits: &mut &[u8], count: usize) -> Result<usize, Flaw> {
    let (number, rest) = digits.split_at_checked(count).ok_or(Flaw::CutShort)?;
    *digits = rest;
    Ok(number.iter().rfold(0, |value, &digit| 64 * value + usize::from(digit)))
}

pub fn push(digits: &mut Vec<u8>, value: usize, count: usize) {
    for place in 0..count {
        digits.push((value >> (6 * place)) as u8 % 64);
    }
}

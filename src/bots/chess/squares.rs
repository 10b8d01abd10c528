//! The geometry of the board. A set of squares has a bit for each, from a1.

use crate::rules::chess::Square;
use crate::rules::chess::attacks::DARK_SQUARES;

pub fn count(set: u64) -> i32 {
    set.count_ones() as i32
}

/// The squares of the same colour.
pub fn colour_of(square: Square) -> u64 {
    if square.bit() & DARK_SQUARES != 0 { DARK_SQUARES } else { !DARK_SQUARES }
}

/// Along files and ranks, from the nearest one.
#[inline]
pub fn steps_from_corner(square: Square) -> i32 {
    let (file, rank) = (square.index() as i32 % 8, square.index() as i32 / 8);
    file.min(7 - file) + rank.min(7 - rank)
}

/// In moves of a king.
pub fn distance(a: Square, b: Square) -> i32 {
    let (a, b) = (a.index() as i32, b.index() as i32);
    (a % 8 - b % 8).abs().max((a / 8 - b / 8).abs())
}

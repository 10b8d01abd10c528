//! Sets of squares, a bit each from a1, and the geometry that the evaluation needs.

use crate::rules::chess::attacks::{DARK_SQUARES, FILE_A, FILE_H, forward};
use crate::rules::chess::{Side, Square};

pub const QUEENSIDE: u64 = 0x0f * FILE_A;

/// The set as it would be for White, of a set for `side`, and the other way about.
#[inline]
pub fn facing(side: Side, set: u64) -> u64 {
    if side == Side::White { set } else { set.swap_bytes() }
}

pub fn count(set: u64) -> i32 {
    set.count_ones() as i32
}

/// Every square in front of the set, up to the edge.
pub fn ahead(side: Side, set: u64) -> u64 {
    let spread = |set: u64, by| set | if side == Side::White { set << by } else { set >> by };
    spread(spread(spread(forward(side, set), 8), 16), 32)
}

pub fn beside(set: u64) -> u64 {
    (set & !FILE_A) >> 1 | (set & !FILE_H) << 1
}

pub fn file_of(square: Square) -> u64 {
    FILE_A << (square.index() % 8)
}

/// The squares of the same colour.
pub fn colour_of(square: Square) -> u64 {
    if square.bit() & DARK_SQUARES != 0 { DARK_SQUARES } else { !DARK_SQUARES }
}

/// The rank as `side` sees it, from 0.
pub fn rank_for(side: Side, square: Square) -> usize {
    (square.index() / 8) ^ (7 * side as usize)
}

pub fn files_from_edge(square: Square) -> usize {
    (square.index() % 8).min(7 - square.index() % 8)
}

/// In moves of a king.
pub fn distance(a: Square, b: Square) -> i32 {
    let (a, b) = (a.index() as i32, b.index() as i32);
    (a % 8 - b % 8).abs().max((a / 8 - b / 8).abs())
}

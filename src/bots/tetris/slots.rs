//! The two shapes of stack that a T can spin into for two or three lines.

use super::board::{Board, WIDTH};
use super::spot::Spot;
use crate::rules::tetris::{Facing, Kind, Spin};

/// The leftmost slot. Each has a roof, so only the columns that have a hole need their bits set.
#[inline(always)]
pub fn find(board: &Board, mut holed_columns: u32) -> Option<Spot> {
    while holed_columns != 0 {
        let x = holed_columns.trailing_zeros() as usize;
        if let Some(slot) = beside(board, x, 1) {
            return Some(slot);
        }
        if let Some(slot) = beside(board, x, -1) {
            return Some(slot);
        }
        holed_columns &= holed_columns - 1;
    }
    None
}

/// A slot under the roof in column `x`, entered from the `side` that is 1 for the right.
///
/// ```text
///  flat    upright
///          #..
///  #..     ...
///  ttt     t#
///  #t#     tt
///          t#
/// ```
#[inline(always)]
fn beside(board: &Board, x: usize, side: isize) -> Option<Spot> {
    let near = x.wrapping_add_signed(side);
    let (far, beyond) = (x.wrapping_add_signed(2 * side), x.wrapping_add_signed(3 * side));
    if far >= WIDTH {
        return None;
    }
    // A wall is a full column.
    let rows = |x: usize, y: i32| {
        board.columns().get(x).map_or(u64::MAX, |&column| u64::from(column) >> y)
    };
    // `y` is the lowest row, which is one below the centre.
    let spot = |facing: Facing, x: usize, y: i32| {
        Some(Spot {
            kind: Kind::T,
            facing: facing as u8,
            x: x as u8,
            y: y as u8 + 1,
            spin: Spin::Full,
        })
    };

    let y = board.height_of(far) - 1;
    if y >= board.height_of(near) && rows(x, y) & 0b111 == 0b101 {
        return spot(Facing::Down, near, y);
    }

    let y = board.height_of(near) - 3;
    let is_upright = y >= 0
        && rows(x, y) & 0b11111 == 0b10000
        && rows(near, y) == 0b101
        && board.height_of(far) <= board.height_of(near)
        && matches!(rows(beyond, y + 3) & 0b11, 0b00 | 0b11)
        && rows(x.wrapping_add_signed(-side), y) & 0b101 != 0;
    if is_upright { spot(if side > 0 { Facing::Right } else { Facing::Left }, x, y) } else { None }
}

//! Endings: how to corner a bare king, and which leads are hard or impossible to win.

use super::squares::{colour_of, count, distance, steps_from_corner};
use crate::rules::chess::attacks::{DARK_SQUARES, FILE_A, FILE_H};
use crate::rules::chess::{Position, Role, Side, Square};

/// The scale of an ending whose lead is worth all that it seems.
pub const FULL_SCALE: i32 = 128;

/// A side's pieces other than pawns, counted in pawns.
#[inline]
fn force(position: &Position, side: Side) -> i32 {
    let all = |role| count(position.pieces(side, role));
    3 * (all(Role::Knight) + all(Role::Bishop)) + 5 * all(Role::Rook) + 9 * all(Role::Queen)
}

/// The worth of a hunt for a bare king, which grows as it is driven to where it can be mated. The
/// network only knows that such a game is won.
pub fn chase(position: &Position, hunter: Side) -> Option<i32> {
    if !position.by_side(hunter.other()).is_power_of_two() || force(position, hunter) < 5 {
        return None;
    }
    let (king, prey) = (position.king(hunter), position.king(hunter.other()));
    let bishops = position.pieces(hunter, Role::Bishop);
    let steps_to_corner = if force(position, hunter) == 6 && count(bishops) == 1 {
        // Bishop and knight mate only in a corner of the bishop's colour.
        let index = prey.index() as i32 ^ if bishops & DARK_SQUARES != 0 { 0 } else { 7 };
        2 * (7 - (7 - index % 8 - index / 8).abs())
    } else {
        steps_from_corner(prey)
    };
    let material = force(position, hunter) + count(position.pieces(hunter, Role::Pawn));
    Some(3000 + 100 * material - 60 * steps_to_corner - 50 * distance(king, prey))
}

/// How much of a lead is left once the known draws are allowed for, out of `FULL_SCALE`.
pub fn prospects(position: &Position, leader: Side) -> i32 {
    let (pawns, bishops) =
        (position.pieces(leader, Role::Pawn), position.pieces(leader, Role::Bishop));
    let ours = force(position, leader);
    if pawns == 0 {
        let has_two_knights_only = ours == 6 && bishops == 0;
        if ours < 5 || has_two_knights_only {
            return 0;
        } else if ours - force(position, leader.other()) < 4 {
            return FULL_SCALE / 6;
        }
    } else if ours == 3 * count(bishops) && (pawns & !FILE_A == 0 || pawns & !FILE_H == 0) {
        // Only a bishop of the corner's colour drives a king from the path of a rook's pawn.
        let corner = Square::new(Square::first(pawns).file(), leader.other().home_rank());
        if bishops & colour_of(corner) == 0 && distance(position.king(leader.other()), corner) < 2 {
            return 0;
        }
    }
    FULL_SCALE
}

/// Whether a side has more than its king and pawns.
pub fn has_officers(position: &Position, side: Side) -> bool {
    !(position.by_side(side) & !position.by_role(Role::Pawn)).is_power_of_two()
}

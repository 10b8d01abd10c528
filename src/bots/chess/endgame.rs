//! Endings: how to corner a bare king, and which leads are hard or impossible to win.

use super::Term;
use super::squares::{QUEENSIDE, colour_of, count, distance, files_from_edge};
use super::tally::Tally;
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

/// For White: a reward for driving a bare king to where it can be mated.
pub fn chase(position: &Position, hunter: Side) -> i32 {
    if !position.by_side(hunter.other()).is_power_of_two() || force(position, hunter) < 5 {
        return 0;
    }
    let (king, prey) = (position.king(hunter), position.king(hunter.other()));
    let bishops = position.pieces(hunter, Role::Bishop);
    let steps_to_corner = if force(position, hunter) == 6 && count(bishops) == 1 {
        // Bishop and knight mate only in a corner of the bishop's colour.
        let index = prey.index() as i32 ^ if bishops & DARK_SQUARES != 0 { 0 } else { 7 };
        2 * (7 - (7 - index % 8 - index / 8).abs())
    } else {
        files_from_edge(prey) as i32 + i32::from(prey.rank().min(7 - prey.rank()))
    };
    let reward = 700 - 30 * steps_to_corner - 25 * distance(king, prey);
    if hunter == Side::White { reward } else { -reward }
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

/// How much of a lead in the ending to believe, out of `FULL_SCALE`.
pub fn scale<T: Tally>(position: &Position, leader: Side, passed: u64) -> T {
    let pawns = position.pieces(leader, Role::Pawn);
    let bishops = position.by_role(Role::Bishop);
    let has_opposite_bishops = count(bishops) == 2
        && count(bishops & DARK_SQUARES) == 1
        && count(bishops & position.by_side(leader)) == 1;
    let kind = match (force(position, leader), force(position, leader.other())) {
        (0, 0) => 0,
        (3, 3) if has_opposite_bishops => 1,
        (3, 3) => 2,
        (5, 5) => 3,
        (ours, theirs) if ours == theirs => 4,
        (ours, theirs) if ours < theirs => 5,
        _ => 6,
    };
    let mut scale = T::default();
    scale.add(Term::ScaleByKind, kind, 1);
    scale.add(Term::ScaleByPawns, count(pawns).min(7) as usize, 1);
    scale.add_each(Term::ScaleByPassed, 0, pawns & passed);
    scale.add_if(Term::ScaleByBothWings, 0, pawns & QUEENSIDE != 0 && pawns & !QUEENSIDE != 0);
    scale.add_if(Term::ScaleByOppositeBishops, 0, has_opposite_bishops);
    scale
}

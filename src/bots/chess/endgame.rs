//! What weights can't say: how to corner a bare king, and which leads are too thin to win.

use super::squares::{count, distance, files_from_edge, rank_for};
use crate::rules::chess::attacks::DARK_SQUARES;
use crate::rules::chess::{Position, Role, Side, Square};

pub const FULL_SCALE: i32 = 16;

/// A side's pieces other than pawns, counted in pawns.
pub fn force(position: &Position, side: Side) -> i32 {
    let all = |role| count(position.pieces(side, role));
    3 * (all(Role::Knight) + all(Role::Bishop)) + 5 * all(Role::Rook) + 9 * all(Role::Queen)
}

/// For the side to move: a reward for driving a bare king to where it can be mated.
pub fn chase(position: &Position) -> i32 {
    let us = position.side_to_move();
    let is_bare = |side| position.by_side(side).is_power_of_two();
    let (hunter, sign) = if is_bare(us.other()) { (us, 1) } else { (us.other(), -1) };
    if !is_bare(hunter.other()) || force(position, hunter) < 5 {
        return 0;
    }
    let [king, prey] = [hunter, hunter.other()].map(|side| position.king(side));
    let bishops = position.pieces(hunter, Role::Bishop);
    let steps_to_corner = if force(position, hunter) == 6 && count(bishops) == 1 {
        // Bishop and knight mate only in a corner of the bishop's colour.
        let index = prey.index() as i32 ^ if bishops & DARK_SQUARES != 0 { 0 } else { 7 };
        2 * (7 - (7 - index % 8 - index / 8).abs())
    } else {
        steps_to_any_corner(prey)
    };
    sign * (700 - 30 * steps_to_corner - 25 * distance(king, prey))
}

fn steps_to_any_corner(square: Square) -> i32 {
    let rank = rank_for(Side::White, square);
    (files_from_edge(square) + rank.min(7 - rank)) as i32
}

/// How much of `score` to believe, out of `FULL_SCALE`.
pub fn scale(position: &Position, score: i32) -> i32 {
    let leader = if score > 0 { position.side_to_move() } else { position.side_to_move().other() };
    let pawns = count(position.pieces(leader, Role::Pawn));
    let (ours, theirs) = (force(position, leader), force(position, leader.other()));
    let bishops = position.by_role(Role::Bishop);
    let has_two_knights_only = ours == 6 && position.pieces(leader, Role::Bishop) == 0;
    if pawns == 0 && (ours < 5 || has_two_knights_only) {
        0
    } else if pawns == 0 && ours - theirs < 4 {
        3
    } else if (ours, theirs) == (3, 3) && count(bishops & DARK_SQUARES) == 1 && count(bishops) == 2
    {
        5 + pawns
    } else if ours == theirs && ours > 0 {
        FULL_SCALE.min(9 + 2 * pawns)
    } else {
        FULL_SCALE
    }
}

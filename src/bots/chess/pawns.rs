//! The evaluation of pawns: their structure, those that are passed, and the king's cover.

use super::Term;
use super::endgame::force;
use super::squares::{ahead, beside, count, distance, rank_for};
use super::terms::Tally;
use crate::rules::chess::attacks::{self, FILE_A, forward};
use crate::rules::chess::{Position, Role, Side, Square};

pub fn structure(position: &Position, side: Side, attacked: u64, tally: &mut impl Tally) {
    let (ours, theirs) =
        (position.pieces(side, Role::Pawn), position.pieces(side.other(), Role::Pawn));
    let (in_front, behind, opposed) =
        (ahead(side, ours), ahead(side.other(), ours), ahead(side.other(), theirs));
    let isolated = ours & !beside(ours | in_front | behind);
    let held_back = forward(side.other(), attacks::pawns(side.other(), theirs));
    let backward = ours & held_back & !beside(ours | in_front) & !isolated;
    tally.add(Term::Doubled, 0, count(ours & behind));
    tally.add(Term::Isolated, 0, count(isolated));
    tally.add(Term::Backward, 0, count(backward));
    tally.add(Term::WeakOnOpenFile, 0, count((isolated | backward) & !opposed));
    tally.add(Term::Supported, 0, count(ours & attacks::pawns(side, ours)));
    for pawn in Square::each(ours & (ours & !FILE_A) >> 1) {
        tally.add(Term::Abreast, rank_for(side, pawn), 1);
    }
    for pawn in Square::each(ours & !(opposed | beside(opposed) | behind)) {
        passed(position, side, pawn, attacked, tally);
    }
}

fn passed(position: &Position, side: Side, pawn: Square, attacked: u64, tally: &mut impl Tally) {
    let (rank, step, path) =
        (rank_for(side, pawn), forward(side, pawn.bit()), ahead(side, pawn.bit()));
    let king = position.king(side);
    let enemy_king = position.king(side.other());
    let urgency = (rank as i32 - 2).max(0);
    tally.add(Term::Passed, rank, 1);
    tally.add(
        Term::PassedFromOwnKing,
        0,
        urgency * (distance(king, Square::first(step)).min(5) - 3),
    );
    let from_enemy = distance(enemy_king, Square::first(step)).min(5) - 3;
    tally.add(Term::PassedFromEnemyKing, 0, urgency * from_enemy);
    if step & position.occupied() != 0 {
        tally.add(Term::PassedBlocked, 0, urgency);
    } else if step & attacked == 0 {
        tally.add(Term::PassedFreeToStep, rank, 1);
    }
    if path & position.occupied() == 0 && force(position, side.other()) == 0 {
        let goal = Square::first(path & !forward(side.other(), path));
        let head_start = i32::from(position.side_to_move() != side);
        let outruns_king = count(path).min(5) < distance(enemy_king, goal) - head_start;
        tally.add(Term::Unstoppable, 0, outruns_king.into());
    }
}

/// On each of three files at the king, how far off each side's nearest pawn is: 0 for none.
pub fn shelter(position: &Position, side: Side, tally: &mut impl Tally) {
    let king = position.king(side);
    let in_front = ahead(side, 0xff << (king.index() & 56));
    let middle = FILE_A << (king.index() % 8).clamp(1, 6);
    let gap = |pawns: u64| {
        let edge = if side == Side::White { pawns.trailing_zeros() } else { pawns.leading_zeros() };
        if pawns == 0 { 0 } else { edge as usize / 8 - rank_for(side, king) }
    };
    for file in [middle >> 1, middle, middle << 1] {
        let ours = gap(position.pieces(side, Role::Pawn) & file & in_front);
        let theirs = gap(position.pieces(side.other(), Role::Pawn) & file & in_front);
        tally.add(Term::Shelter, ours.min(3), 1);
        if theirs <= 3 {
            tally.add(Term::Storm, theirs, 1);
        }
    }
}

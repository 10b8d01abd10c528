//! The evaluation of an attack on the other side's king.

use super::Term;
use super::pieces::{OFFICERS, Reach, king_zone};
use super::squares::{QUEENSIDE, ahead, facing, files_from_edge, rank_for};
use super::tally::{Account, Tally};
use crate::rules::chess::attacks::{self, RANK_1};
use crate::rules::chess::{Position, Role, Side, Square};

/// White's five nearest ranks.
const WHITES_CAMP: u64 = u64::MAX >> 24;

/// How the pawns stand on three files at the other king. It looks at nothing but pawns and kings.
pub fn exposure(position: &Position, side: Side, account: &mut Account<impl Tally>) {
    let them = side.other();
    let king = position.king(them);
    let rank = RANK_1 << (8 * king.rank());
    let pawns =
        |owner| facing(them, position.pieces(owner, Role::Pawn) & (rank | ahead(them, rank)));
    let (cover, storm) = (pawns(them), pawns(side));
    let middle = king.file().clamp(1, 6);
    for file in middle - 1..middle + 2 {
        // The nearest pawn's rank as the king sees it, or 0 for none.
        let nearest =
            |pawns: u64| (pawns & attacks::FILE_A << file).trailing_zeros() as usize / 8 % 8;
        let (cover, storm) = (nearest(cover), nearest(storm));
        let from_edge = files_from_edge(Square::new(file, 0));
        let storm_row = if cover > 0 && storm == cover + 1 { 4 } else { from_edge };
        account.worth.add(Term::Shelter, 6 * from_edge + cover.min(5), 1);
        account.worth.add(Term::Storm, 6 * storm_row + storm.min(5), 1);
        account.danger.add(Term::Cover, cover.min(4), 1);
        if file == king.file() {
            let openness = usize::from(cover == 0) + 2 * usize::from(storm == 0);
            account.worth.add(Term::KingsFile, openness, 1);
        }
    }
    account.danger.add(Term::KingsRank, rank_for(them, king).min(3), 1);
}

#[inline]
pub fn attack(
    position: &Position,
    side: Side,
    [ours, theirs]: [&Reach; 2],
    danger: &mut impl Tally,
) {
    let them = side.other();
    let king = position.king(them);
    let weak = !theirs.all | !theirs.twice & (theirs.by(Role::King) | theirs.by(Role::Queen));
    let safe = !theirs.all | weak & ours.twice;
    let occupied = position.occupied() & !position.pieces(them, Role::Queen);
    let (diagonals, lines) = (attacks::bishop(king, occupied), attacks::rook(king, occupied));
    let checks = [attacks::knight(king), diagonals, lines, diagonals | lines];
    for (officer, role) in OFFICERS.into_iter().enumerate() {
        let checks = checks[officer] & ours.by(role) & !position.by_side(side);
        danger.add_each(Term::SafeCheck, officer, checks & safe);
        danger.add_each(Term::UnsafeCheck, officer, checks & !safe);
    }
    let wing = if king.file() < 4 { QUEENSIDE } else { !QUEENSIDE } & facing(them, WHITES_CAMP);
    danger.add_each(Term::WeakNearKing, 0, theirs.by(Role::King) & weak & ours.all);
    danger.add_each(Term::WeakNearKing, 1, king_zone(position, them) & weak);
    danger.add_each(Term::KingsWing, 0, wing & ours.all);
    danger.add_each(Term::KingsWing, 1, wing & ours.twice);
    danger.add_each(Term::KingsWing, 2, wing & theirs.all);
    danger.add_each(Term::KingsWing, 3, wing & theirs.twice);
    danger.add_if(Term::NoQueen, 0, position.pieces(side, Role::Queen) == 0);
}

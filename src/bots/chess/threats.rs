//! The evaluation of what each side attacks and controls.

use super::Term;
use super::pieces::{OFFICERS, Reach};
use super::squares::{ahead, count, facing};
use super::tally::Tally;
use crate::rules::chess::attacks::{self, RANK_1, forward};
use crate::rules::chess::{Position, Role, Side, Square};

/// The four middle files, from the second rank to the fourth.
const WHITES_SPACE: u64 = 0x3c3c_3c00;

#[inline]
pub fn threats(
    position: &Position,
    side: Side,
    [ours, theirs]: [&Reach; 2],
    tally: &mut impl Tally,
) {
    let (them, empty) = (side.other(), !position.occupied());
    let targets = position.by_side(them) & !position.by_role(Role::King);
    let held = theirs.by(Role::Pawn) | theirs.twice | theirs.all & !ours.twice;
    let officers = targets & !position.by_role(Role::Pawn);
    for attacker in [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
        for target in Square::each(targets & ours.by(attacker)) {
            let victim = position.role_at(target).unwrap_or(Role::Pawn) as usize;
            let is_held = usize::from(held & target.bit() != 0);
            tally.add(Term::Threat, 10 * attacker as usize + 5 * is_held + victim, 1);
        }
    }
    tally.add_each(Term::ThreatByKing, 0, targets & ours.by(Role::King) & !theirs.all);
    tally.add_each(Term::Hanging, 0, targets & ours.all & !theirs.all);
    if position.side_to_move() == side {
        tally.add_each(Term::Hanging, 1, officers & (ours.all & !theirs.all | ours.by(Role::Pawn)));
    }
    tally.add_each(Term::Loose, 0, officers & !theirs.all);

    let pawns = position.pieces(side, Role::Pawn);
    let steps = forward(side, pawns) & empty;
    let pushes = steps | forward(side, steps & facing(side, RANK_1 << 16)) & empty;
    let safe_pushes = pushes & !theirs.by(Role::Pawn) & (ours.all | !theirs.all);
    tally.add_each(Term::ThreatByPush, 0, officers & attacks::pawns(side, safe_pushes));
    tally.add_each(Term::SafePush, 0, safe_pushes);
    tally.add_each(Term::Restricted, 0, ours.twice & theirs.all & !theirs.twice);

    let footholds = !(position.by_side(side) | theirs.by(Role::Pawn) | theirs.twice & !ours.twice);
    for queen in Square::each(position.pieces(them, Role::Queen)) {
        let backed = footholds & ours.twice;
        let approaches = [
            attacks::knight(queen) & footholds,
            attacks::bishop(queen, !empty) & backed,
            attacks::rook(queen, !empty) & backed,
        ];
        for (officer, squares) in approaches.into_iter().enumerate() {
            tally.add_each(Term::HarriesQueen, officer, squares & ours.by(OFFICERS[officer]));
        }
    }

    let room = facing(side, WHITES_SPACE) & ahead(them, pawns) & !theirs.all;
    tally.add(Term::Space, 0, count(room) * count(position.by_side(side)) / 8);
}

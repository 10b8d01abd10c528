//! The evaluation of pawns: their structure, and the races of those that are passed.

use super::Term;
use super::pieces::{Reach, View};
use super::squares::{ahead, beside, count, distance, files_from_edge, rank_for};
use super::tally::Tally;
use crate::rules::chess::attacks::{self, FILE_A, forward};
use crate::rules::chess::{Position, Role, Side, Square};

/// Returns the side's passed pawns. It looks at nothing but pawns and kings.
pub fn structure(position: &Position, side: Side, tally: &mut impl Tally) -> u64 {
    let them = side.other();
    let (ours, theirs) = (position.pieces(side, Role::Pawn), position.pieces(them, Role::Pawn));
    let (in_front, behind, opposed) = (ahead(side, ours), ahead(them, ours), ahead(them, theirs));
    let (supported, guarded) = (attacks::pawns(side, ours), attacks::pawns(them, theirs));
    let isolated = ours & !beside(ours | in_front | behind);
    let backward = ours & forward(them, guarded | theirs) & !beside(ours | in_front) & !isolated;
    let passed = ours & !(opposed | beside(opposed) | behind);
    // Nothing stands on its file, and a neighbour will answer the first pawn that takes it.
    let contested = ahead(them, guarded & !(supported | forward(side, supported)));
    let candidates = ours & !(opposed | behind | passed | contested);

    let view = View::of(position, side);
    view.stand(Role::King, position.king(side), tally);
    tally.add_each(Term::Material, 0, ours);
    tally.add_each(Term::Backward, 0, backward);
    tally.add_each(Term::WeakOnOpenFile, 0, isolated & !opposed);
    tally.add_each(Term::WeakOnOpenFile, 1, backward & !opposed);
    tally.add_each(Term::Doubled, 0, ours & behind);
    tally.add_each(Term::Doubled, 1, isolated & behind);
    for pawn in Square::each(ours) {
        view.stand(Role::Pawn, pawn, tally);
    }
    for pawn in Square::each(isolated) {
        tally.add(Term::Isolated, files_from_edge(pawn), 1);
    }
    for pawn in Square::each(isolated | backward) {
        tally.add(Term::WeakFromEnemyKing, 0, distance(position.king(them), pawn) - 4);
    }
    let abreast = (ours & !FILE_A) >> 1;
    for (term, set) in [
        (Term::Supported, supported),
        (Term::Abreast, abreast),
        (Term::Candidate, candidates),
        (Term::Rammed, forward(them, theirs)),
    ] {
        Square::each(ours & set).for_each(|pawn| tally.add(term, rank_for(side, pawn), 1));
    }
    for pawn in Square::each(passed) {
        let (rank, step) = (rank_for(side, pawn), Square::first(forward(side, pawn.bit())));
        let urgency = (rank as i32 - 2).max(0);
        let steps_from = |side| distance(position.king(side), step).min(6) as usize;
        tally.add(Term::Passed, rank, 1);
        tally.add(Term::PassedOnFile, files_from_edge(pawn), 1);
        tally.add(Term::PassedFromOwnKing, steps_from(side), urgency);
        tally.add(Term::PassedFromEnemyKing, steps_from(them), urgency);
    }
    passed
}

/// What the pieces do for and against the side's passed pawns.
#[inline]
pub fn races(
    position: &Position,
    side: Side,
    [ours, theirs]: [&Reach; 2],
    passed: u64,
    tally: &mut impl Tally,
) {
    let (them, occupied) = (side.other(), position.occupied());
    for pawn in Square::each(passed & position.by_side(side)) {
        let (step, path) = (forward(side, pawn.bit()), ahead(side, pawn.bit()));
        if let Some(advance) = rank_for(side, pawn).checked_sub(3) {
            let is_clear = path & (theirs.all | position.by_side(them)) == 0;
            let rooks_behind = ahead(them, pawn.bit()) & position.pieces(side, Role::Rook);
            tally.add_if(Term::PassedBlocked, advance, step & position.by_side(them) != 0);
            tally.add_if(Term::PassedFreeToStep, advance, step & (occupied | theirs.all) == 0);
            tally.add_if(Term::PassedFreeToRun, advance, is_clear);
            tally.add_if(Term::PassedEscorted, advance, step & ours.all != 0);
            tally.add_if(Term::PassedBeforeRook, 0, rooks_behind != 0);
        }
        if path & occupied == 0 && !has_officers(position, them) {
            let goal = Square::new(pawn.file(), them.home_rank());
            let head_start = i32::from(position.side_to_move() != side);
            let outruns_king =
                count(path).min(5) < distance(position.king(them), goal) - head_start;
            tally.add_if(Term::Unstoppable, 0, outruns_king);
        }
    }
}

/// Whether the side has more than its king and pawns.
pub fn has_officers(position: &Position, side: Side) -> bool {
    !(position.by_side(side) & !position.by_role(Role::Pawn)).is_power_of_two()
}

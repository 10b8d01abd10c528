//! The evaluation of pieces: where they stand, where they reach and what they threaten.

use super::Term;
use super::squares::{ahead, beside, colour_of, count, file_of, files_from_edge, rank_for};
use super::terms::Tally;
use crate::rules::chess::attacks::forward;
use crate::rules::chess::{Position, Role, Side, Square, attacks};

/// The pieces with terms of their own, in the order of their weights.
const OFFICERS: [Role; 4] = [Role::Knight, Role::Bishop, Role::Rook, Role::Queen];

/// The squares that a side attacks.
#[derive(Default)]
pub struct Reach {
    by_role: [u64; 6],
    pub all: u64,
    twice: u64,
    /// The pieces that bear on the enemy king, and on how many squares in all.
    besiegers: i32,
    hits: i32,
}

impl Reach {
    fn include(&mut self, role: Role, squares: u64) {
        self.by_role[role as usize] |= squares;
        self.twice |= self.all & squares;
        self.all |= squares;
    }

    fn by(&self, role: Role) -> u64 {
        self.by_role[role as usize]
    }
}

/// Also fills in `reach`.
pub fn placement(position: &Position, side: Side, reach: &mut Reach, tally: &mut impl Tally) {
    let ours = |role| position.pieces(side, role);
    let (pawns, enemy_pawns) = (ours(Role::Pawn), position.pieces(side.other(), Role::Pawn));
    let king = position.king(side);
    reach.include(Role::Pawn, attacks::pawns(side, pawns));
    reach.include(Role::King, attacks::king(king));
    stand(side, Role::King, king, tally);
    tally.add(Term::Material, 0, count(pawns));
    for pawn in Square::each(pawns) {
        stand(side, Role::Pawn, pawn, tally);
    }

    let guarded = attacks::pawns(side.other(), enemy_pawns);
    let stuck = pawns & forward(side.other(), position.occupied());
    let open = !(guarded | stuck | ours(Role::King));
    let zone = king_zone(position, side.other());
    for (officer, role) in OFFICERS.into_iter().enumerate() {
        // A battery reaches through its own front piece.
        let partners = ours(Role::Queen) | if role == Role::Rook { ours(role) } else { 0 };
        for square in Square::each(ours(role)) {
            let squares = attacks_of(role, square, position.occupied() & !partners);
            reach.include(role, squares);
            stand(side, role, square, tally);
            let (moves, hits) = (count(squares & open), count(squares & zone));
            tally.add(Term::Material, role as usize, 1);
            tally.add(Term::Mobility, officer, moves - [4, 6, 6, 12][officer]);
            tally.add(Term::Cramped, officer, ([3, 4, 4, 6][officer] - moves).max(0));
            tally.add(Term::NearKing, officer, hits);
            reach.besiegers += hits.min(1);
            reach.hits += hits;
        }
    }

    let forward_ranks = if side == Side::White { 0xff_ffff << 24 } else { 0xff_ffff << 16 };
    let outposts = forward_ranks & reach.by(Role::Pawn) & !beside(ahead(side.other(), enemy_pawns));
    let minors = ours(Role::Knight) | ours(Role::Bishop);
    tally.add(Term::Outpost, 0, count(ours(Role::Knight) & outposts));
    tally.add(Term::Outpost, 1, count(ours(Role::Bishop) & outposts));
    tally.add(Term::MinorBehindPawn, 0, count(forward(side, minors) & (pawns | enemy_pawns)));
    tally.add(Term::BishopPair, 0, (count(ours(Role::Bishop)) > 1).into());
    for bishop in Square::each(ours(Role::Bishop)) {
        tally.add(Term::PawnsOnBishopsColour, 0, count(pawns & colour_of(bishop)) - 2);
    }
    for file in Square::each(ours(Role::Rook)).map(file_of).filter(|file| file & pawns == 0) {
        tally.add(Term::RookOnFreeFile, (file & enemy_pawns == 0).into(), 1);
    }
}

/// A file and a rank need 12 weights where a square needs 64, so few games can tune them.
#[inline]
fn stand(side: Side, role: Role, square: Square, tally: &mut impl Tally) {
    tally.add(Term::File, 4 * role as usize + files_from_edge(square), 1);
    tally.add(Term::Rank, 8 * role as usize + rank_for(side, square), 1);
}

pub fn threats(
    position: &Position,
    side: Side,
    ours: &Reach,
    theirs: &Reach,
    tally: &mut impl Tally,
) {
    let enemy = |role| position.pieces(side.other(), role);
    let targets = position.by_side(side.other()) & !enemy(Role::King);
    let officers = targets & !enemy(Role::Pawn);
    let pushes = forward(side, position.pieces(side, Role::Pawn)) & !position.occupied();
    let safe_pushes = pushes & !theirs.by(Role::Pawn) & (ours.all | !theirs.all);
    tally.add(Term::ThreatByPawn, 0, count(officers & ours.by(Role::Pawn)));
    tally.add(Term::ThreatByPush, 0, count(officers & attacks::pawns(side, safe_pushes)));
    tally.add(Term::RookThreatensQueen, 0, count(enemy(Role::Queen) & ours.by(Role::Rook)));
    tally.add(Term::Hanging, 0, count(targets & ours.all & !theirs.all));
    let by_minors = ours.by(Role::Knight) | ours.by(Role::Bishop);
    tally.add(
        Term::ThreatByMinor,
        0,
        count(enemy(Role::Pawn) & by_minors & !theirs.by(Role::Pawn)),
    );
    for role in OFFICERS {
        tally.add(Term::ThreatByMinor, role as usize, count(enemy(role) & by_minors));
    }
}

pub fn king_attack(
    position: &Position,
    side: Side,
    ours: &Reach,
    theirs: &Reach,
    tally: &mut impl Tally,
) {
    let king = position.king(side.other());
    let barely_held =
        !theirs.all | !theirs.twice & (theirs.by(Role::King) | theirs.by(Role::Queen));
    let safe = !position.by_side(side) & (!theirs.all | barely_held & ours.twice);
    let diagonals = attacks::bishop(king, position.occupied());
    let lines = attacks::rook(king, position.occupied());
    let checks = [attacks::knight(king), diagonals, lines, diagonals | lines];
    for (officer, role) in OFFICERS.into_iter().enumerate() {
        tally.add(Term::SafeCheck, officer, (checks[officer] & ours.by(role) & safe != 0).into());
    }
    if position.pieces(side, Role::Queen) != 0 {
        tally.add(Term::Siege, 0, (ours.besiegers - 1) * ours.hits);
        tally.add(Term::WeakNearKing, 0, count(theirs.by(Role::King) & barely_held & ours.all));
    }
}

/// The king's square and those around it, moved in from the side of the board.
fn king_zone(position: &Position, side: Side) -> u64 {
    let king = position.king(side);
    let around = attacks::king(king) | king.bit();
    let zone = if files_from_edge(king) == 0 { around | beside(around) } else { around };
    if rank_for(side, king) == 0 { zone | forward(side, zone) } else { zone }
}

#[inline]
pub fn attacks_of(role: Role, square: Square, occupied: u64) -> u64 {
    match role {
        Role::Knight => attacks::knight(square),
        Role::Bishop => attacks::bishop(square, occupied),
        Role::Rook => attacks::rook(square, occupied),
        _ => attacks::bishop(square, occupied) | attacks::rook(square, occupied),
    }
}

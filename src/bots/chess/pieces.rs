//! The evaluation of pieces: where they stand and where they reach.

use super::Term;
use super::squares::{
    ahead, beside, colour_of, count, distance, facing, file_of, files_from_edge, rank_for,
};
use super::tally::{Account, Tally};
use crate::rules::chess::attacks::{self, forward};
use crate::rules::chess::{Position, Role, Side, Square};

/// The pieces with terms of their own, in the order of their weights.
pub const OFFICERS: [Role; 4] = [Role::Knight, Role::Bishop, Role::Rook, Role::Queen];
/// Where each one's weights for mobility begin.
const MOBILITIES: [usize; 4] = [0, 9, 23, 38];
const MOST_MOVES: i32 = 20;
const CENTRE: u64 = 0x1818 << 24;
const WHITES_OUTPOSTS: u64 = 0xff_ffff << 24;

/// The squares that a side attacks.
#[derive(Default)]
pub struct Reach {
    by_role: [u64; 6],
    pub all: u64,
    pub twice: u64,
}

impl Reach {
    #[inline]
    fn include(&mut self, role: Role, squares: u64) {
        self.by_role[role as usize] |= squares;
        self.twice |= self.all & squares;
        self.all |= squares;
    }

    pub fn by(&self, role: Role) -> u64 {
        self.by_role[role as usize]
    }
}

#[inline]
pub fn placement(position: &Position, side: Side, account: &mut Account<impl Tally>) -> Reach {
    let ours = |role| position.pieces(side, role);
    let (pawns, enemy_pawns) = (ours(Role::Pawn), position.pieces(side.other(), Role::Pawn));
    let (king, occupied) = (position.king(side), position.occupied());
    let mut reach = Reach::default();
    reach.include(Role::Pawn, attacks::pawns(side, pawns));
    reach.include(Role::King, attacks::king(king));

    let stuck = pawns & forward(side.other(), occupied);
    let open = !(attacks::pawns(side.other(), enemy_pawns) | stuck | ours(Role::King));
    let (zone, pinned) = (king_zone(position, side.other()), position.pinned(side));
    let ground = Ground { side, king, view: View::of(position, side), open, zone, pinned };
    // One call for each role, so that each can be compiled for its own.
    ground.cover(position, Role::Knight, &mut reach, account);
    ground.cover(position, Role::Bishop, &mut reach, account);
    ground.cover(position, Role::Rook, &mut reach, account);
    ground.cover(position, Role::Queen, &mut reach, account);

    let worth = &mut account.worth;
    let safe_from_pawns = !beside(ahead(side.other(), enemy_pawns));
    let outposts = facing(side, WHITES_OUTPOSTS) & reach.by(Role::Pawn) & safe_from_pawns;
    let (knights, bishops) = (ours(Role::Knight), ours(Role::Bishop));
    let shields = forward(side.other(), pawns | enemy_pawns);
    worth.add_each(Term::Outpost, 0, knights & outposts);
    worth.add_each(Term::Outpost, 1, bishops & outposts);
    worth.add_each(Term::Outpost, 2, reach.by(Role::Knight) & outposts & !occupied);
    worth.add_each(Term::MinorBehindPawn, 0, (knights | bishops) & shields);
    worth.add_if(Term::BishopPair, 0, count(bishops) > 1);
    worth.add_if(Term::Redundant, 0, count(ours(Role::Rook)) > 1);
    worth.add(Term::Redundant, 1, count(ours(Role::Queen)) * (count(ours(Role::Rook)) - 1));
    worth.add_each(Term::Pinned, 0, pinned & position.by_side(side) & !pawns);
    worth.add_each(Term::OpenToDiscovery, 0, pinned & !position.by_side(side) & !enemy_pawns);
    worth.add_if(Term::LongDiagonal, 0, count(reach.by(Role::Bishop) & CENTRE) > 1);
    worth.add_each(Term::MayCastle, 0, position.castling_rooks() & ours(Role::Rook));
    for colour in Square::each(bishops).map(colour_of) {
        worth.add(Term::PawnsOnBishopsColour, 0, count(pawns & colour) - 2);
        worth.add_each(Term::PawnsOnBishopsColour, 1, stuck & colour);
        worth.add(Term::PawnsOnBishopsColour, 2, count(enemy_pawns & colour) - 2);
    }
    for file in Square::each(ours(Role::Rook)).map(file_of) {
        worth.add_if(Term::RookOnFreeFile, (file & enemy_pawns == 0).into(), file & pawns == 0);
    }
    reach
}

/// What all of a side's pieces are measured against.
struct Ground {
    side: Side,
    king: Square,
    view: View,
    /// The squares that count for mobility.
    open: u64,
    /// Around the other king.
    zone: u64,
    pinned: u64,
}

impl Ground {
    #[inline(always)]
    fn cover(
        &self,
        position: &Position,
        role: Role,
        reach: &mut Reach,
        account: &mut Account<impl Tally>,
    ) {
        let (Account { worth, danger }, officer) = (account, role as usize - 1);
        let ours = |role| position.pieces(self.side, role);
        // A battery reaches through its own front piece.
        let partners = match role {
            Role::Queen => ours(Role::Rook) | ours(Role::Bishop),
            _ => ours(Role::Queen) | ours(role),
        };
        for square in Square::each(ours(role)) {
            let mut squares = attacks_of(role, square, position.occupied() & !partners);
            if self.pinned & square.bit() != 0 {
                squares &= attacks::line(self.king, square);
            }
            reach.include(role, squares);
            self.view.stand(role, square, worth);
            let moves = count(squares & self.open).min(MOST_MOVES) as usize;
            worth.add(Term::Material, role as usize, 1);
            worth.add(Term::Mobility, MOBILITIES[officer] + moves, 1);
            worth.add(Term::WithPawns, officer, count(ours(Role::Pawn)) - 5);
            if role < Role::Rook {
                worth.add(Term::FromOwnKing, officer, distance(self.king, square) - 3);
            } else if role == Role::Queen {
                let prey = position.king(self.side.other());
                worth.add(Term::QueenFromEnemyKing, 0, distance(prey, square) - 5);
            }
            danger.add_if(Term::Besieger, officer, squares & self.zone != 0);
            danger.add_each(Term::NearKing, officer, squares & self.zone);
        }
    }
}

/// The board as a side sees it: from its own end, and mirrored to put its king on the right.
#[derive(Clone, Copy)]
pub struct View(usize);

impl View {
    pub fn of(position: &Position, side: Side) -> View {
        View(56 * side as usize + if position.king(side).file() < 4 { 7 } else { 0 })
    }

    #[inline]
    pub fn stand(self, role: Role, square: Square, tally: &mut impl Tally) {
        tally.add(Term::Square, 64 * role as usize + (square.index() ^ self.0) % 64, 1);
    }
}

#[inline(always)]
pub fn attacks_of(role: Role, square: Square, occupied: u64) -> u64 {
    match role {
        Role::Knight => attacks::knight(square),
        Role::Bishop => attacks::bishop(square, occupied),
        Role::Rook => attacks::rook(square, occupied),
        _ => attacks::bishop(square, occupied) | attacks::rook(square, occupied),
    }
}

/// The king's square and those around it, moved in from the side of the board.
#[inline]
pub fn king_zone(position: &Position, side: Side) -> u64 {
    let king = position.king(side);
    let around = attacks::king(king) | king.bit();
    let zone = if files_from_edge(king) == 0 { around | beside(around) } else { around };
    if rank_for(side, king) == 0 { zone | forward(side, zone) } else { zone }
}

//! What the board alone says of a quiet move, before any search has tried it.

use super::squares::steps_from_corner;
use crate::rules::chess::{Move, Position, Role, Square, attacks};

const CHECK: i32 = 8000;
const THREAT: i32 = 2500;
/// For a piece that leaves a cheaper one's attack, and against one that walks into it.
const ESCAPE: i32 = 8000;
/// For each step toward the centre.
const CENTRE: i32 = 150;

/// The arrays are by the role that moves.
pub struct Instinct {
    checks: [u64; 6],
    /// What the other side attacks with cheaper pieces.
    perils: [u64; 6],
    /// Where it would attack a dearer piece.
    threats: [u64; 6],
}

impl Instinct {
    pub fn new(position: &Position) -> Instinct {
        let them = position.side_to_move().other();
        let (king, occupied) = (position.king(them), position.occupied());
        let (diagonals, lines) = (attacks::bishop(king, occupied), attacks::rook(king, occupied));
        let (pawn, knight) = (attacks::pawn(them, king), attacks::knight(king));
        let from =
            |role, set| Square::each(set).fold(0, |all, at| all | attacks_of(role, at, occupied));
        let reach = |role| from(role, position.pieces(them, role));
        let pawns = attacks::pawns(them, position.pieces(them, Role::Pawn));
        let minors = pawns | reach(Role::Knight) | reach(Role::Bishop);
        let rooks = minors | reach(Role::Rook);
        let officers = position.by_side(them) & !position.by_role(Role::Pawn);
        let towers = position.pieces(them, Role::Rook);
        let by_pawn = attacks::pawns(them, officers) & !pawns;
        let by_knight = from(Role::Knight, towers | position.pieces(them, Role::Queen));
        Instinct {
            checks: [pawn, knight, diagonals, lines, diagonals | lines, 0],
            perils: [0, pawns, pawns, minors, rooks, 0],
            threats: [by_pawn, by_knight, from(Role::Bishop, towers), 0, 0, 0],
        }
    }

    /// Whether the piece checks from its new square, which is quicker to tell than playing the move.
    #[inline]
    pub fn checks(&self, role: Role, chosen: Move) -> bool {
        self.checks[role as usize] & chosen.to().bit() != 0
    }

    /// On the scale of history. `danger` is all that the other side attacks.
    #[inline]
    pub fn merit(&self, role: Role, chosen: Move, danger: u64) -> i32 {
        let (from, to) = (chosen.from(), chosen.to());
        let peril = |square: Square| i32::from(self.perils[role as usize] & square.bit() != 0);
        let progress =
            if role == Role::King { 0 } else { steps_from_corner(to) - steps_from_corner(from) };
        CHECK * i32::from(self.checks(role, chosen) && danger & to.bit() == 0)
            + ESCAPE * (peril(from) - peril(to))
            + CENTRE * progress
            + THREAT * i32::from(self.threats[role as usize] & to.bit() != 0)
    }
}

#[inline]
fn attacks_of(role: Role, square: Square, occupied: u64) -> u64 {
    match role {
        Role::Knight => attacks::knight(square),
        Role::Bishop => attacks::bishop(square, occupied),
        _ => attacks::rook(square, occupied),
    }
}

//! Pieces set out freely, and the checks that make a position of them.

use super::attacks::{self, RANK_1};
use super::{Castling, Piece, Position, Role, Side, Square};

/// What a FEN says, which may be impossible.
pub struct Setup {
    pub board: [Option<Piece>; 64],
    pub side_to_move: Side,
    pub castling: Vec<Castling>,
    pub en_passant: Option<Square>,
    pub halfmove_clock: u16,
    pub fullmove_number: u16,
}

impl Setup {
    /// The position, or the reason that no game could reach it.
    pub fn check(&self) -> Result<Position, String> {
        let mut position = Position::EMPTY;
        for (index, piece) in self.board.iter().enumerate() {
            if let Some(Piece { side, role }) = *piece {
                position.toggle(side, role, Square::from_index(index));
            }
        }
        let blame = |side: Side, fault: &str| Err(format!("{} {fault}", side.name()));
        for side in Side::ALL {
            if let Some(fault) = fault_in_army(&position, side) {
                return blame(side, fault);
            }
        }
        let (us, them) = (self.side_to_move, self.side_to_move.other());
        position.side_to_move = us;
        position.halfmove_clock = self.halfmove_clock;
        position.fullmove_number = self.fullmove_number.max(1);
        position.checkers = position.attackers_of_king(us);
        if position.attackers_of_king(them) != 0 {
            return blame(them, "is in check, but it is the other side's turn");
        }
        if position.checkers.count_ones() > 2 {
            return blame(us, "is in check from more than two pieces");
        }
        for castling in &self.castling {
            let (side, rook) = (castling.side, castling.rook_from().bit());
            if position.king(side) != castling.king_from()
                || position.pieces(side, Role::Rook) & rook == 0
            {
                return blame(side, "has a right to castle, but the king or that rook has moved");
            }
            position.castling_rooks |= rook;
        }
        if let Some(passed) = self.en_passant {
            let path = passed.bit() | attacks::forward(us, passed.bit());
            if passed.rank().abs_diff(them.home_rank()) != 2
                || position.occupied() & path != 0
                || position.pieces(them, Role::Pawn) & attacks::forward(them, passed.bit()) == 0
            {
                return blame(them, "has no pawn that has just passed the en passant square");
            }
            position.offer_en_passant(passed);
        }
        Ok(position)
    }
}

fn fault_in_army(position: &Position, side: Side) -> Option<&'static str> {
    let count = |role| position.pieces(side, role).count_ones();
    let extra = |role, usual| count(role).saturating_sub(usual);
    let promoted = extra(Role::Queen, 1)
        + extra(Role::Rook, 2)
        + extra(Role::Bishop, 2)
        + extra(Role::Knight, 2);
    if count(Role::King) == 0 {
        Some("has no king")
    } else if count(Role::King) > 1 {
        Some("has more than one king")
    } else if position.pieces(side, Role::Pawn) & (RANK_1 | RANK_1 << 56) != 0 {
        Some("has a pawn on the first or last rank")
    } else if count(Role::Pawn) + promoted > 8 {
        Some("has more than eight pawns and promoted pieces")
    } else {
        None
    }
}

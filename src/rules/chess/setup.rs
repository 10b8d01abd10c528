//! Pieces set out freely, and the checks that make a position of them.

use super::attacks::{self, RANK_1};
use super::{Castling, Piece, Position, Role, Side, Square};

/// Why no game could reach a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum SetupFault {
    NoKing,
    ManyKings,
    PawnOnEdge,
    TooManyPieces,
    CheckOutOfTurn,
    TooManyChecks,
}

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
    /// The position, less any right that its board rules out, or why no game could reach it.
    pub fn check(&self) -> Result<Position, (Side, SetupFault)> {
        let mut position = Position::EMPTY;
        for (index, piece) in self.board.iter().enumerate() {
            if let Some(Piece { side, role }) = *piece {
                position.toggle(side, role, Square::from_index(index));
            }
        }
        let blame = |side, fault| Err((side, fault));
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
            return blame(them, SetupFault::CheckOutOfTurn);
        }
        if position.checkers.count_ones() > 2 {
            return blame(us, SetupFault::TooManyChecks);
        }
        for castling in &self.castling {
            let (side, rook) = (castling.side, castling.rook_from().bit());
            if position.king(side) == castling.king_from() {
                position.castling_rooks |= position.pieces(side, Role::Rook) & rook;
            }
        }
        if let Some(passed) = self.en_passant {
            let path = passed.bit() | attacks::forward(us, passed.bit());
            if passed.rank().abs_diff(them.home_rank()) == 2
                && position.occupied() & path == 0
                && position.pieces(them, Role::Pawn) & attacks::forward(them, passed.bit()) != 0
            {
                position.offer_en_passant(passed);
            }
        }
        Ok(position)
    }
}

fn fault_in_army(position: &Position, side: Side) -> Option<SetupFault> {
    let count = |role| position.pieces(side, role).count_ones();
    let extra = |role, usual| count(role).saturating_sub(usual);
    let promoted = extra(Role::Queen, 1)
        + extra(Role::Rook, 2)
        + extra(Role::Bishop, 2)
        + extra(Role::Knight, 2);
    if count(Role::King) == 0 {
        Some(SetupFault::NoKing)
    } else if count(Role::King) > 1 {
        Some(SetupFault::ManyKings)
    } else if position.pieces(side, Role::Pawn) & (RANK_1 | RANK_1 << 56) != 0 {
        Some(SetupFault::PawnOnEdge)
    } else if count(Role::Pawn) + promoted > 8 {
        Some(SetupFault::TooManyPieces)
    } else {
        None
    }
}

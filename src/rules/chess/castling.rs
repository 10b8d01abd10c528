//! The four ways to castle.

use super::{Side, Square};

/// One way to castle.
#[derive(Clone, Copy)]
pub struct Castling {
    pub side: Side,
    pub is_short: bool,
}

impl Castling {
    /// In FEN's order, `KQkq`.
    pub const ALL: [Castling; 4] = [
        Castling { side: Side::White, is_short: true },
        Castling { side: Side::White, is_short: false },
        Castling { side: Side::Black, is_short: true },
        Castling { side: Side::Black, is_short: false },
    ];

    pub const fn letter(self) -> char {
        b"QKqk"[2 * self.side as usize + self.is_short as usize] as char
    }

    const fn on_home_rank(self, short_file: u8, long_file: u8) -> Square {
        Square::new(if self.is_short { short_file } else { long_file }, self.side.home_rank())
    }

    pub const fn king_from(self) -> Square {
        self.on_home_rank(4, 4)
    }

    pub const fn king_to(self) -> Square {
        self.on_home_rank(6, 2)
    }

    pub const fn rook_from(self) -> Square {
        self.on_home_rank(7, 0)
    }

    pub const fn rook_to(self) -> Square {
        self.on_home_rank(5, 3)
    }
}

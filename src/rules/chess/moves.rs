//! A move in 16 bits, and a list of them that needs no heap.

use std::fmt::{self, Write};
use std::ops::{Deref, DerefMut};

use super::{Role, Square};

/// A move, from a position's list of legal ones. It displays as `e2e4` or `e7e8q`.
///
/// The default is a move that is legal nowhere.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Deserialize, serde::Serialize,
)]
pub struct Move(u16);

// The kind of move, in the top four bits. Kinds 1 to 4 promote to the role of that number.
const PLAIN: u16 = 0;
const CASTLING: u16 = 5;
const EN_PASSANT: u16 = 6;
const NULL: u16 = 7;

impl Move {
    /// A side's turn let go. It is never legal, but annotators use it to show a threat.
    pub const NULL: Move = Move(NULL << 12);

    const fn of_kind(from: Square, to: Square, kind: u16) -> Move {
        Move(from.index() as u16 | (to.index() as u16) << 6 | kind << 12)
    }

    pub(super) const fn plain(from: Square, to: Square) -> Move {
        Move::of_kind(from, to, PLAIN)
    }

    pub(super) const fn promoting(from: Square, to: Square, role: Role) -> Move {
        Move::of_kind(from, to, role as u16)
    }

    pub(super) const fn castling(from: Square, to: Square) -> Move {
        Move::of_kind(from, to, CASTLING)
    }

    pub(super) const fn en_passant(from: Square, to: Square) -> Move {
        Move::of_kind(from, to, EN_PASSANT)
    }

    /// Where the piece stood: the king, when castling.
    pub const fn from(self) -> Square {
        Square::from_index(self.0 as usize)
    }

    /// Where the piece lands: the king, when castling.
    pub const fn to(self) -> Square {
        Square::from_index(self.0 as usize >> 6)
    }

    /// What a pawn becomes on the last rank.
    pub const fn promotion(self) -> Option<Role> {
        match self.0 >> 12 {
            kind @ 1..CASTLING => Some(Role::ALL[kind as usize]),
            _ => None,
        }
    }

    /// Whether it promotes or takes en passant, and so gains even on an empty square.
    pub(crate) const fn gains_anyway(self) -> bool {
        !matches!(self.0 >> 12, PLAIN | CASTLING)
    }

    /// Whether a rook moves too.
    pub const fn is_castling(self) -> bool {
        self.0 >> 12 == CASTLING
    }

    /// Whether it takes a pawn that has just passed [`to`](Move::to).
    pub const fn is_en_passant(self) -> bool {
        self.0 >> 12 == EN_PASSANT
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Move::NULL {
            return f.write_str("0000");
        }
        self.from().fmt(f)?;
        self.to().fmt(f)?;
        self.promotion().map_or(Ok(()), |role| f.write_char(role.letter().to_ascii_lowercase()))
    }
}

/// The moves of one position, as a slice.
#[derive(Clone)]
pub struct MoveList {
    /// The richest position known has 218.
    moves: [Move; 256],
    len: u8,
}

impl MoveList {
    pub(crate) const fn new() -> MoveList {
        MoveList { moves: [Move(0); 256], len: 0 }
    }

    pub(super) fn clear(&mut self) {
        self.len = 0;
    }

    pub(super) fn push(&mut self, m: Move) {
        self.moves[usize::from(self.len)] = m;
        self.len = self.len.saturating_add(1);
    }
}

impl Deref for MoveList {
    type Target = [Move];

    fn deref(&self) -> &[Move] {
        &self.moves[..usize::from(self.len)]
    }
}

impl DerefMut for MoveList {
    fn deref_mut(&mut self) -> &mut [Move] {
        &mut self.moves[..usize::from(self.len)]
    }
}

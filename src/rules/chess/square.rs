//! The 64 squares.

use std::fmt::{self, Write};

/// A square of the board. It displays as `e4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

/// Those of a set that are still to come.
struct Squares(u64);

impl Iterator for Squares {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        let first = (self.0 != 0).then_some(Square::first(self.0));
        self.0 &= self.0.wrapping_sub(1);
        first
    }
}

impl Square {
    /// Files and ranks count from 0, at a1, and wrap at 8.
    pub const fn new(file: u8, rank: u8) -> Square {
        Square((rank & 7) << 3 | file & 7)
    }

    /// The square with this [`index`](Square::index), which wraps at 64.
    pub const fn from_index(index: usize) -> Square {
        Square(index as u8 & 63)
    }

    /// From 0 for the a-file to 7.
    pub const fn file(self) -> u8 {
        self.0 & 7
    }

    /// From 0 for White's back rank to 7.
    pub const fn rank(self) -> u8 {
        self.0 >> 3 & 7
    }

    /// From 0 for a1, along each rank, to 63 for h8.
    pub const fn index(self) -> usize {
        // The mask spares every table look-up its bounds check.
        self.0 as usize & 63
    }

    /// The set of this square alone.
    pub const fn bit(self) -> u64 {
        1 << self.index()
    }

    /// The squares of a set, from a1 up.
    #[inline]
    pub fn each(set: u64) -> impl Iterator<Item = Square> {
        Squares(set)
    }

    /// The lowest square of a set that is not empty.
    pub(crate) const fn first(set: u64) -> Square {
        Square::from_index(set.trailing_zeros() as usize)
    }

    pub(crate) const fn file_letter(self) -> char {
        (b'a' + self.file()) as char
    }

    pub(crate) const fn rank_digit(self) -> char {
        (b'1' + self.rank()) as char
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.file_letter())?;
        f.write_char(self.rank_digit())
    }
}

//! A set of the field's cells, as one word a column.

use std::array;
use std::ops::{BitAnd, BitOr, Not};

use crate::rules::tetris::Field;

pub const WIDTH: usize = Field::WIDTH as usize;
pub const WHOLE_COLUMN: u64 = (1 << Field::HEIGHT) - 1;

/// Bit y of word x is the cell (x, y).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cells(pub [u64; WIDTH]);

impl Cells {
    pub fn insert(&mut self, (x, y): (i32, i32)) {
        self.0[x as usize] |= 1 << y;
    }

    /// Column `x`, which is empty beyond the walls.
    pub fn column(&self, x: i32) -> u64 {
        self.0.get(x as usize).copied().unwrap_or(0)
    }

    /// Bit y says whether (x, y + dy) is in the set.
    fn column_from(&self, x: i32, dy: i32) -> u64 {
        // A column's spare high bits are zero, so one rotation serves for up and down.
        self.column(x).rotate_right(dy as u32) & WHOLE_COLUMN
    }

    /// The cells whose neighbour at (dx, dy) is in the set.
    pub fn neighbours_at(&self, dx: i32, dy: i32) -> Cells {
        Cells(array::from_fn(|x| self.column_from(x as i32 + dx, dy)))
    }

    pub fn count(&self) -> u32 {
        self.0.iter().map(|column| column.count_ones()).sum()
    }
}

/// The indices of the bits that are set, lowest first.
pub fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

impl BitAnd for Cells {
    type Output = Cells;

    fn bitand(self, other: Cells) -> Cells {
        Cells(array::from_fn(|x| self.0[x] & other.0[x]))
    }
}

impl BitOr for Cells {
    type Output = Cells;

    fn bitor(self, other: Cells) -> Cells {
        Cells(array::from_fn(|x| self.0[x] | other.0[x]))
    }
}

impl Not for Cells {
    type Output = Cells;

    fn not(self) -> Cells {
        Cells(array::from_fn(|x| self.0[x] ^ WHOLE_COLUMN))
    }
}

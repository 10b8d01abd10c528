//! A set of the field's cells, as one word a column.

use crate::rules::tetris::Field;

pub const WIDTH: usize = Field::WIDTH as usize;
pub const WHOLE_COLUMN: u64 = (1 << Field::HEIGHT) - 1;

/// Bit y of word x is the cell (x, y).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cells(pub [u64; WIDTH]);

impl Cells {
    /// Column `x`, which is empty beyond the walls.
    pub fn column(&self, x: i32) -> u64 {
        self.0.get(x as usize).copied().unwrap_or(0)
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

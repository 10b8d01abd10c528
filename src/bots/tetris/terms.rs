//! The features that the network is told of, and where each one's rows lie.

use crate::bots::network::Feature;

/// A run of rows, of which a position picks one.
#[derive(Clone, Copy)]
pub struct Term {
    start: usize,
    len: usize,
}

impl Term {
    /// The feature for `value`, which a mirror doesn't change. The last serves for any larger.
    #[inline(always)]
    pub fn at(self, value: i32) -> Feature {
        self.mirrored(value, value)
    }

    #[inline(always)]
    pub fn mirrored(self, value: i32, in_mirror: i32) -> Feature {
        let last = self.len - 1;
        [self.start + (value as usize).min(last), self.start + (in_mirror as usize).min(last)]
    }
}

macro_rules! terms {
    ($start:expr; $(#[$doc:meta])* $name:ident: $len:expr, $($rest:tt)*) => {
        $(#[$doc])*
        pub const $name: Term = Term { start: $start, len: $len };
        terms!($name.start + $name.len; $($rest)*);
    };
    ($start:expr;) => {
        pub const FEATURES: usize = $start;
    };
}

terms! { 0;
    AIM: 4,
    /// One for each rule that differs from the Guideline's.
    RULE: 6,
    /// The next piece and the one after it, if they are known.
    NEXT: 2 * 7,
    /// A piece that is left in the bag, once no others are known.
    IN_BAG: 7,
    /// The pieces before the next T or I: up to 5 that are known, or up to 9 that are expected.
    T_WAIT: 6 + 10,
    I_WAIT: 6 + 10,
    /// The piece in hold.
    SPARE: 7,
    /// Difficult clears in a row.
    DIFFICULT: 14,
    STREAK: 12,
    /// The rows of garbage that are coming.
    THREAT: 13,
    /// The highest column, with that garbage.
    HEIGHT: 22,
    /// The same for the middle four.
    MIDDLE_HEIGHT: 22,
    /// The same for the mean, in half rows.
    MEAN_HEIGHT: 38,
    /// The blocks of a board that is low enough for a perfect clear, in twos.
    BLOCKS: 28,
    /// Three columns side by side: where they are, and their two steps of -4 to 4.
    SURFACE: 8 * 9 * 9,
    /// A column, and how far it stands above the lowest.
    RISE: 10 * 13,
    /// The lowest column, and the 0 to 8 rows that are full but for it.
    WELL: 10 * 9,
    HOLES: 16,
    HOLED_ROWS: 13,
    /// The rows that have more than one hole.
    RAGGED_ROWS: 8,
    /// A column's highest hole: whether a block is under it, and four cells on each side.
    HOLE_SHAPE: 2 * 16 * 16,
    /// That hole's column, and the blocks over it.
    COVER: 10 * 6,
    /// The blocks over the highest hole of all.
    TOP_COVER: 8,
    /// A slot for a T: the first or the second, flat or upright, and the 0 to 3 rows it would clear.
    SLOT: 2 * 2 * 4,
    /// The cells that its rows still lack.
    SLOT_GAPS: 10,
}

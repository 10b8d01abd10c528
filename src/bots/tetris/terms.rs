//! The terms of the evaluation, and where each one's weights lie.

/// A run of weights, of which a position picks one or counts the only one.
#[derive(Clone, Copy)]
pub struct Term {
    pub start: usize,
    pub len: usize,
}

impl Term {
    /// The index of its weight for `value`. The last one serves for all that are larger.
    #[inline]
    pub fn at(self, value: i32) -> usize {
        self.start + (value as usize).min(self.len - 1)
    }
}

macro_rules! terms {
    ($($(#[$doc:meta])* $name:ident: $len:expr,)*) => {
        terms!(@from 0; $($(#[$doc])* $name: $len,)*);
        /// Every term with its name, in the order of the weights.
        pub const TERMS: &[(&str, Term)] = &[$((stringify!($name), $name)),*];
    };
    (@from $start:expr; $(#[$doc:meta])* $name:ident: $len:expr, $($rest:tt)*) => {
        $(#[$doc])* pub const $name: Term = Term { start: $start, len: $len };
        terms!(@from $name.start + $name.len; $($rest)*);
    };
    (@from $start:expr;) => { pub const WEIGHT_COUNT: usize = $start; };
}

terms! {
    /// Counts the heights of all columns.
    AREA: 1,
    /// Counts the rows of all steps.
    STEPS: 1,
    /// Counts the rows by which steps exceed 4.
    CLIFFS: 1,
    /// Counts the changes between block and gap along the rows that have a hole.
    RAGGEDNESS: 1,
    /// The highest column, with the garbage that is coming.
    HEIGHT: 21,
    /// The same for the mean of the columns.
    MEAN_HEIGHT: 18,
    /// Counts the rows of garbage that are coming.
    THREAT: 1,
    /// Three columns side by side: their distance from the wall, and their two steps of -4 to 4.
    SURFACE: 4 * 9 * 9,
    /// The lowest column: its distance from the wall, and the 0 to 4 rows that an I would clear.
    WELL: 5 * 5,
    /// Counts the rows that are ready beyond those four.
    DEEP_WELL: 1,
    /// The difference in height of the well's two sides.
    WELL_RIMS: 4,
    /// The rows that have a hole.
    HOLED_ROWS: 12,
    /// Counts the holes.
    HOLES: 1,
    /// Counts the holes that lie open to one side.
    OVERHANGS: 1,
    /// Counts the holes with a block right above.
    ROOFS: 1,
    /// For each column, the blocks over its highest hole.
    COVER: 8,
    /// The same for the highest hole of all.
    TOP_COVER: 8,
    /// A slot for a T: the first or the second, flat or upright, and the 0 to 3 rows it would clear.
    SLOT: 2 * 2 * 4,
    /// The cells that its rows still lack.
    SLOT_GAPS: 10,
    /// How soon the next T comes, with no slot, an unfinished one and a ready one.
    T_WAIT: 3 * 5,
    BACK_TO_BACK: 1,
    STREAK: 6,
    /// The piece in hold.
    SPARE: 7,
}

pub type Weights = [i16; WEIGHT_COUNT];

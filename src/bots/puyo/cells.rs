//! A set of cells, as bits.

use std::ops::{BitAnd, BitOr, BitXor, Not};

/// Sixteen bits a column, from the floor up. Even columns are in one word and odd ones in the
/// other, so that no shift carries between words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
pub struct Cells([u64; 2]);

impl Cells {
    pub const NONE: Cells = Cells([0; 2]);
    pub const FLOOR: Cells = Cells::in_each_column(1);
    pub const VISIBLE: Cells = Cells::in_each_column(0x0fff);
    pub const KEPT: Cells = Cells::in_each_column(0x1fff);
    /// Stops a borrow from reaching the next column.
    const GUARD: Cells = Cells::in_each_column(0x8000);

    const fn in_each_column(rows: u64) -> Cells {
        Cells([rows * 0x0001_0001_0001; 2])
    }

    /// The `rows` of column `x`.
    #[inline(always)]
    pub fn in_column(x: usize, rows: u64) -> Cells {
        let bits = rows << (x / 2 * 16);
        if x.is_multiple_of(2) { Cells([bits, 0]) } else { Cells([0, bits]) }
    }

    #[inline(always)]
    pub fn column(self, x: usize) -> u16 {
        (self.0[x % 2] >> (x / 2 * 16)) as u16
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        self.0[0] | self.0[1] != 0
    }

    #[inline(always)]
    pub fn count(self) -> i32 {
        (self.0[0].count_ones() + self.0[1].count_ones()) as i32
    }

    /// One of the cells, if there are any.
    #[inline(always)]
    pub fn first(self) -> Cells {
        let [even, odd] = self.0;
        Cells([even & even.wrapping_neg(), if even == 0 { odd & odd.wrapping_neg() } else { 0 }])
    }

    /// The (x, y) of [`Cells::first`].
    #[inline(always)]
    pub fn position(self) -> (usize, i32) {
        let word = usize::from(self.0[0] == 0);
        let bit = self.0[word].trailing_zeros();
        (bit as usize / 16 * 2 + word, bit as i32 % 16)
    }

    #[inline(always)]
    pub fn up(self) -> Cells {
        Cells([self.0[0] << 1, self.0[1] << 1])
    }

    #[inline(always)]
    pub fn down(self) -> Cells {
        Cells([self.0[0] >> 1, self.0[1] >> 1])
    }

    #[inline(always)]
    pub fn left(self) -> Cells {
        Cells([self.0[1], self.0[0] >> 16])
    }

    #[inline(always)]
    pub fn right(self) -> Cells {
        Cells([self.0[1] << 16, self.0[0]])
    }

    /// The cells that touch these. Some may lie outside the field.
    #[inline(always)]
    pub fn beside(self) -> Cells {
        self.up() | self.down() | self.left() | self.right()
    }

    /// The cell on top of each column, if none of these is in the air.
    #[inline(always)]
    pub fn tops(self) -> Cells {
        (self.up() | Cells::FLOOR) & !self
    }

    /// In each column, all that is under the lowest of these; or all of it, if it has none.
    #[inline(always)]
    pub fn under_lowest(self) -> Cells {
        let ([even, odd], floor) = ((self | Cells::GUARD).0, Cells::FLOOR.0[0]);
        Cells([even.wrapping_sub(floor), odd.wrapping_sub(floor)]) & !self | Cells::GUARD
    }
}

macro_rules! operator {
    ($name:ident, $method:ident, $sign:tt) => {
        impl $name for Cells {
            type Output = Cells;

            #[inline(always)]
            fn $method(self, other: Cells) -> Cells {
                Cells([self.0[0] $sign other.0[0], self.0[1] $sign other.0[1]])
            }
        }
    };
}

operator!(BitAnd, bitand, &);
operator!(BitOr, bitor, |);
operator!(BitXor, bitxor, ^);

impl Not for Cells {
    type Output = Cells;

    #[inline(always)]
    fn not(self) -> Cells {
        Cells([!self.0[0], !self.0[1]])
    }
}

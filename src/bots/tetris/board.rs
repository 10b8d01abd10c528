//! The stack without its colours: small enough to copy at every node of a search.

use std::array;

use super::cells::{Cells, WIDTH};
use super::spot::Spot;
use crate::rules::tetris::{Field, Piece};

/// For each column, the rows from the floor to its highest block.
pub type Heights = [i32; WIDTH];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    filled: Cells,
}

impl From<&Field> for Board {
    fn from(field: &Field) -> Board {
        let mut filled = Cells::default();
        Cells::ALL.iter().filter(|&(x, y)| !field.is_free(x, y)).for_each(|at| filled.insert(at));
        Board { filled }
    }
}

impl Board {
    pub fn free(&self) -> Cells {
        !self.filled
    }

    /// The cells with no block anywhere above them.
    pub fn uncovered(&self) -> Cells {
        let mut covered = self.filled;
        for rows in [1, 2, 4, 8, 16, 32] {
            covered = covered | Cells(array::from_fn(|x| covered.0[x] >> rows));
        }
        !covered
    }

    pub fn fits(&self, piece: Piece) -> bool {
        let free = self.free();
        piece
            .cells()
            .iter()
            .all(|&(x, y)| (0..Field::HEIGHT).contains(&y) && free.column(x) >> y & 1 == 1)
    }

    pub fn columns(&self) -> &[u64; WIDTH] {
        &self.filled.0
    }

    /// Rows from the floor to the highest block.
    #[inline]
    pub fn height(&self) -> i32 {
        height_of(self.filled.0.iter().fold(0, |rows, column| rows | column))
    }

    /// The same for the four columns that pieces start in.
    #[inline]
    pub fn middle_height(&self) -> i32 {
        let [_, _, _, a, b, c, d, ..] = self.filled.0;
        height_of(a | b | c | d)
    }

    #[inline]
    pub fn heights(&self) -> Heights {
        let mut heights = [0; WIDTH];
        for (height, &column) in heights.iter_mut().zip(&self.filled.0) {
            *height = height_of(column);
        }
        heights
    }

    /// A bit for each row that has a free cell under a block.
    pub fn holed_rows(&self) -> u64 {
        let holes = |column: u64| !column & ((1 << height_of(column)) - 1);
        self.filled.0.iter().fold(0, |rows, &column| rows | holes(column))
    }

    /// The blocks in `count` rows from `y` up.
    pub fn blocks_in_rows(&self, y: i32, count: i32) -> i32 {
        let rows = (1 << count) - 1;
        self.filled.0.iter().fold(0, |all, column| all << 4 | column >> y & rows).count_ones()
            as i32
    }

    /// Whether a block lies over any cell of `spot`, so that no plain drop ends there.
    pub fn has_roof_over(&self, spot: Spot) -> bool {
        let (x, y) = (i32::from(spot.x), i32::from(spot.y));
        spot.shape().cells.iter().any(|&(dx, dy)| self.filled.column(x + dx) >> (y + dy) != 0)
    }

    /// Locks a piece, and returns how many full rows went.
    #[inline]
    pub fn lock(&mut self, spot: Spot) -> u8 {
        for (dx, dy) in spot.shape().cells {
            self.filled.insert((i32::from(spot.x) + dx, i32::from(spot.y) + dy));
        }
        let mut full_rows = self.filled.0.iter().fold(u64::MAX, |rows, column| rows & column);
        let mut lines = 0;
        while full_rows != 0 {
            let below = (1 << full_rows.trailing_zeros()) - 1;
            let close_gap = |rows: u64| (rows & below) | ((rows >> 1) & !below);
            self.filled.0.iter_mut().for_each(|column| *column = close_gap(*column));
            full_rows = close_gap(full_rows);
            lines += 1;
        }
        lines
    }

    /// The board once `spot` has locked.
    #[must_use]
    pub fn after(mut self, spot: Spot) -> Board {
        self.lock(spot);
        self
    }
}

#[inline(always)]
fn height_of(column: u64) -> i32 {
    (2 * column + 1).ilog2() as i32
}

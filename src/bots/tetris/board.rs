//! The stack without its colours: small enough to copy at every node of a search.

use super::cells::{Cells, WHOLE_COLUMN, WIDTH};
use super::spot::Spot;
use crate::rules::tetris::{Field, Piece};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board {
    filled: Cells,
    /// Kept up to date, since finding a word's highest bit is slow on many processors.
    heights: [i16; WIDTH],
}

impl From<&Field> for Board {
    fn from(field: &Field) -> Board {
        let mut board = Board::default();
        for (y, row) in field.rows().iter().enumerate() {
            for (column, cell) in board.filled.0.iter_mut().zip(row) {
                *column |= u64::from(cell.is_some()) << y;
            }
        }
        board.measure();
        board
    }
}

impl Board {
    pub fn free(&self) -> Cells {
        Cells(self.filled.0.map(|column| column ^ WHOLE_COLUMN))
    }

    /// The cells with no block anywhere above them.
    #[inline]
    pub fn uncovered(&self) -> Cells {
        let mut uncovered = Cells::default();
        for (column, height) in uncovered.0.iter_mut().zip(&self.heights) {
            *column = u64::MAX << height & WHOLE_COLUMN;
        }
        uncovered
    }

    pub fn fits(&self, piece: Piece) -> bool {
        let free = self.free();
        let is_free = |&(x, y): &(i32, i32)| free.column(x).unbounded_shr(y as u32) & 1 == 1;
        piece.cells().iter().all(is_free)
    }

    #[inline]
    pub fn columns(&self) -> &[u64; WIDTH] {
        &self.filled.0
    }

    /// Rows from the floor to the highest block of column `x`.
    #[inline]
    pub fn height_of(&self, x: usize) -> i32 {
        self.heights[x].into()
    }

    /// The same for the whole board.
    #[inline]
    pub fn height(&self) -> i32 {
        self.heights.into_iter().fold(0, i16::max).into()
    }

    /// The same for the four columns that pieces start in.
    #[inline]
    pub fn middle_height(&self) -> i32 {
        let [_, _, _, a, b, c, d, ..] = self.heights;
        a.max(b).max(c).max(d).into()
    }

    /// The free cells of column `x` that lie under a block.
    #[inline]
    pub fn holes_of(&self, x: usize) -> u64 {
        !(self.filled.0[x] | u64::MAX << self.heights[x])
    }

    /// A bit for each row that has a hole.
    pub fn holed_rows(&self) -> u64 {
        (0..WIDTH).fold(0, |rows, x| rows | self.holes_of(x))
    }

    /// The blocks in `count` rows from `y` up, which are four at most.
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
    #[inline(always)]
    pub fn lock(&mut self, spot: Spot) -> u8 {
        let (shape, left_wall) = (spot.shape(), WIDTH - usize::from(spot.x));
        let mut full_rows = u64::MAX;
        for (column, cells) in self.filled.0.iter_mut().zip(&shape.columns[left_wall..][..WIDTH]) {
            *column |= cells << spot.y;
            full_rows &= *column;
        }
        for (height, top) in self.heights.iter_mut().zip(&shape.tops[left_wall..][..WIDTH]) {
            *height = (*height).max(top + i16::from(spot.y));
        }
        if full_rows == 0 { 0 } else { self.clear(full_rows) }
    }

    /// Few locks clear a row, so this stays out of the search's inner loop.
    #[inline(never)]
    fn clear(&mut self, mut full_rows: u64) -> u8 {
        let mut lines = 0;
        while full_rows != 0 {
            let below = (1 << full_rows.trailing_zeros()) - 1;
            let close_gap = |rows: u64| (rows & below) | ((rows >> 1) & !below);
            self.filled.0.iter_mut().for_each(|column| *column = close_gap(*column));
            full_rows = close_gap(full_rows);
            lines += 1;
        }
        self.measure();
        lines
    }

    fn measure(&mut self) {
        for (height, column) in self.heights.iter_mut().zip(&self.filled.0) {
            *height = (2 * column + 1).ilog2() as i16;
        }
    }

    /// The board once `spot` has locked.
    #[must_use]
    #[inline]
    pub fn after(mut self, spot: Spot) -> Board {
        self.lock(spot);
        self
    }
}

//! The stack without its colours: small enough to copy at every node of a search.

use std::array;

use super::cells::Cells;
use crate::rules::tetris::{Field, Piece};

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

    /// Rows from the floor to the highest block.
    pub fn height(&self) -> i32 {
        let used_rows = self.filled.0.iter().fold(0, |rows, column| rows | column);
        (u64::BITS - used_rows.leading_zeros()) as i32
    }

    /// The board once `piece` has locked and the full rows have gone.
    #[must_use]
    pub fn after(mut self, piece: Piece) -> Board {
        for cell in piece.cells() {
            self.filled.insert(cell);
        }
        let mut full_rows = self.filled.0.iter().fold(u64::MAX, |rows, column| rows & column);
        while full_rows != 0 {
            let below = (1 << full_rows.trailing_zeros()) - 1;
            let close_gap = |rows: u64| (rows & below) | ((rows >> 1) & !below);
            self.filled = Cells(self.filled.0.map(close_gap));
            full_rows = close_gap(full_rows);
        }
        self
    }
}

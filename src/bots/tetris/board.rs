//! The stack without its colours: one vector, which is cheap to copy at every node of a search.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x16, u32x16};
use serde::{Deserialize, Serialize};

use super::shape::LAST_CENTRE;
use super::spot::Spot;
use crate::rules::tetris::{Field, Piece};

pub const WIDTH: usize = Field::WIDTH as usize;
/// The lanes beyond the field.
const WALLS: [u32; 16] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, !0, !0, !0, !0, !0, !0];

/// Bit y of word x is the cell (x, y), and the last six words are empty.
///
/// It has the lowest 32 rows. Pieces enter at row 20, and only a ladder of kicks takes one higher.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Board([u32; 16]);

/// What is seen of a board from above.
#[derive(Clone, Copy)]
pub struct Outline<S: Simd> {
    /// By column, the rows from the floor to the highest block.
    pub heights: i16x16<S>,
    /// The free cells that lie under a block.
    pub holes: u32x16<S>,
    pub height: i32,
    /// Of the four columns that pieces start in.
    pub middle_height: i32,
}

impl From<&Field> for Board {
    fn from(field: &Field) -> Board {
        let mut board = Board::default();
        for (y, row) in (0..u32::BITS).zip(field.rows()) {
            for (column, cell) in board.0.iter_mut().zip(row) {
                *column |= u32::from(cell.is_some()) << y;
            }
        }
        board
    }
}

impl Board {
    pub fn of(columns: [u32; WIDTH]) -> Board {
        let mut board = Board::default();
        board.0[..WIDTH].copy_from_slice(&columns);
        board
    }

    pub fn fits(&self, piece: Piece) -> bool {
        piece.cells().into_iter().all(|(x, y)| {
            let column = self.columns().get(x as usize).filter(|_| y >= 0);
            column.is_some_and(|column| column.unbounded_shr(y as u32) & 1 == 0)
        })
    }

    #[inline(always)]
    pub fn columns(&self) -> &[u32; WIDTH] {
        self.0.first_chunk().expect("there are sixteen")
    }

    /// Rows from the floor to the highest block of column `x`.
    #[inline(always)]
    pub fn height_of(&self, x: usize) -> i32 {
        (u32::BITS - self.0[x].leading_zeros()) as i32
    }

    /// The same for the whole board.
    #[inline(always)]
    pub fn height(&self) -> i32 {
        let [a, b, c, d, e, f, g, h, i, j] = *self.columns();
        (u32::BITS - (a | b | c | d | e | f | g | h | i | j).leading_zeros()) as i32
    }

    /// The blocks in the rows whose bits are set.
    #[inline(always)]
    pub fn blocks_in(&self, rows: u32) -> i32 {
        self.columns().iter().map(|column| (column & rows).count_ones() as i32).sum()
    }

    /// Whether a block lies over any cell of `spot`, so that no plain drop ends there.
    #[inline(always)]
    pub fn has_roof_over(&self, spot: Spot) -> bool {
        spot.cells().any(|(x, y)| self.height_of(x) > y.into())
    }

    /// Locks a piece, and returns a bit for each row that went.
    pub fn lock(&mut self, spot: Spot) -> u32 {
        dispatch!(Level::baseline(), simd => self.lock_with(simd, spot))
    }

    /// The board once `spot` has locked.
    #[must_use]
    pub fn after(mut self, spot: Spot) -> Board {
        self.lock(spot);
        self
    }

    /// [`Board::lock`], for the search's inner loop.
    #[inline(always)]
    pub fn lock_with<S: Simd>(&mut self, simd: S, spot: Spot) -> u32 {
        let cells =
            &spot.shape().columns.as_slice()[LAST_CENTRE - usize::from(spot.x) % 16..][..16];
        let mut columns =
            self.blocks(simd) | u32x16::from_slice(simd, cells) << (spot.bottom() as u32 % 32);
        let full_rows = in_every_column(columns);
        let mut left = full_rows;
        while left != 0 {
            let below = (1 << left.trailing_zeros()) - 1;
            columns = columns & below | columns >> 1 & !below;
            left = left >> 1 & !below;
        }
        columns.store_array(&mut self.0);
        full_rows
    }

    #[inline(always)]
    pub fn blocks<S: Simd>(&self, simd: S) -> u32x16<S> {
        u32x16::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub fn free<S: Simd>(&self, simd: S) -> u32x16<S> {
        !(self.blocks(simd) | u32x16::load_array_ref(simd, &WALLS))
    }

    #[inline(always)]
    pub fn outline<S: Simd>(&self, simd: S) -> Outline<S> {
        let blocks = self.blocks(simd);
        let mut covered = blocks | blocks >> 1;
        covered |= covered >> 2;
        covered |= covered >> 4;
        covered |= covered >> 8;
        covered |= covered >> 16;
        let (left, right) = covered.count_ones().split();
        let [_, _, _, a, b, c, d, ..] = self.0;
        Outline {
            heights: left.narrow(right).bitcast(),
            holes: covered ^ blocks,
            height: self.height(),
            middle_height: (u32::BITS - (a | b | c | d).leading_zeros()) as i32,
        }
    }
}

impl<S: Simd> Outline<S> {
    /// A bit for each column that has a hole.
    #[inline(always)]
    pub fn holed_columns(&self) -> u32 {
        self.holes.simd_ne(0).to_bitmask() as u32
    }

    /// The same for rows.
    #[inline(always)]
    pub fn holed_rows(&self) -> u32 {
        !in_every_column(!self.holes)
    }
}

/// The rows that are set in all ten.
#[inline(always)]
pub fn in_every_column<S: Simd>(columns: u32x16<S>) -> u32 {
    let (left, right) = (columns | u32x16::load_array_ref(columns.simd, &WALLS)).split();
    let (left, right) = (left & right).split();
    let rows = left & right;
    let rows = rows & rows.rotate_elements_left::<2>();
    (rows & rows.rotate_elements_left::<1>())[0]
}

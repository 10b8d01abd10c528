//! The cells that a perfect clear has yet to fill.

use crate::bots::tetris::board::{Board, WIDTH};
use crate::rules::tetris::Field;

/// The most lines of a perfect clear. Ten columns of them fit in one number.
pub const MAX_ROWS: u32 = 12;
const CELLS: u32 = MAX_ROWS * WIDTH as u32;

/// How many pieces fill the lowest `rows`, if the stack lies within them and any number does.
pub fn pieces_to_fill(board: &Board, rows: u32) -> Option<usize> {
    let gaps = rows as i32 * Field::WIDTH - board.blocks_in(u32::MAX);
    (board.height() <= rows as i32 && gaps > 0 && gaps % 4 == 0).then_some(gaps as usize / 4)
}

/// No piece can lie across two columns that block every row between them, so the gaps on each side
/// have to come in fours.
pub fn is_walled_off(board: &Board, rows: u32) -> bool {
    let (all, mut gaps) = ((1 << rows) - 1, 0);
    board.columns().windows(2).any(|pair| {
        gaps += (all ^ pair[0]).count_ones();
        pair[0] | pair[1] == all && gaps % 4 != 0
    })
}

/// Bit `MAX_ROWS * x + y` is the cell (x, y), and the number of rows lies above them all.
#[derive(Clone, Copy)]
pub struct Gaps(pub u128);

impl Gaps {
    pub fn of(board: &Board, rows: u32) -> Gaps {
        let add = |bits: u128, column: &u32| bits << MAX_ROWS | u128::from(!column % (1 << rows));
        Gaps(board.columns().iter().rfold(rows.into(), add))
    }

    pub fn rows(self) -> u32 {
        (self.0 >> CELLS) as u32
    }

    pub fn cells(self) -> u128 {
        self.0 & ((1 << CELLS) - 1)
    }

    /// How many runs the gaps form in the rows and in the columns. The latter count double, since
    /// a roof is worse than a step.
    pub fn roughness(self) -> u32 {
        let cells = self.cells();
        (cells & !(cells >> MAX_ROWS)).count_ones() + 2 * (cells & !(cells >> 1)).count_ones()
    }

    pub fn board(self) -> Board {
        let all = (1 << self.rows()) - 1;
        Board::of(std::array::from_fn(|x| all & !(self.0 >> (MAX_ROWS * x as u32)) as u32))
    }
}

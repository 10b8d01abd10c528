//! Tic-tac-toe. Cells are numbered 0 to 8, in reading order.
//!
//! ```
//! use quadcade::rules::tictactoe::{Board, Mark, Outcome};
//!
//! let mut board = Board::new(Mark::X);
//! for cell in [0, 3, 1, 4, 2] {
//!     board.play(cell);
//! }
//! assert_eq!(board.outcome(), Some(Outcome::Win { mark: Mark::X, line: [0, 1, 2] }));
//! ```

pub use super::opponent::Mode;

const LINES: [[u8; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// A player, and what they write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Deserialize, serde::Serialize)]
pub enum Mark {
    /// A cross.
    X,
    /// A nought.
    O,
}

impl Mark {
    /// The opponent.
    #[must_use]
    pub fn other(self) -> Mark {
        if self == Mark::X { Mark::O } else { Mark::X }
    }

    /// `X` or `O`.
    pub fn letter(self) -> char {
        if self == Mark::X { 'X' } else { 'O' }
    }
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Three in a row.
    Win {
        /// Whose they are.
        mark: Mark,
        /// Their cells, in rising order.
        line: [usize; 3],
    },
    /// The board is full.
    Draw,
}

/// One round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Deserialize, serde::Serialize)]
pub struct Board {
    /// Each mark's cells, a bit each.
    marks: [u16; 2],
    to_move: Mark,
}

impl Board {
    /// An empty board, on which `first` moves first.
    pub fn new(first: Mark) -> Board {
        Board { marks: [0; 2], to_move: first }
    }

    /// What is written in a cell.
    pub fn cell(&self, cell: usize) -> Option<Mark> {
        let holds = |mark: &Mark| cell < 9 && self.marks[*mark as usize] >> cell & 1 != 0;
        [Mark::X, Mark::O].into_iter().find(holds)
    }

    /// Whose turn it is.
    pub fn to_move(&self) -> Mark {
        self.to_move
    }

    /// Marks a free cell, unless the round is over. A refusal costs no turn.
    pub fn play(&mut self, cell: usize) -> bool {
        let is_allowed = cell < 9 && self.cell(cell).is_none() && self.outcome().is_none();
        if is_allowed {
            self.marks[self.to_move as usize] |= 1 << cell;
            self.to_move = self.to_move.other();
        }
        is_allowed
    }

    /// How the round ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        let mark = self.to_move.other();
        match line_within(self.marks[mark as usize]) {
            Some(line) => Some(Outcome::Win { mark, line: line.map(usize::from) }),
            None => (self.marks[0] | self.marks[1] == 0x1ff).then_some(Outcome::Draw),
        }
    }

    /// Whether `mark` in this cell would make three in a row.
    pub(crate) fn completes_line(&self, mark: Mark, cell: usize) -> bool {
        line_within(self.marks[mark as usize] | 1 << cell).is_some()
    }
}

fn line_within(cells: u16) -> Option<[u8; 3]> {
    LINES.into_iter().find(|[a, b, c]| (1 << a | 1 << b | 1 << c) & !cells == 0)
}

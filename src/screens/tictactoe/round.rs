//! A round's marks in order, and how they are stored.

use crate::rules::tictactoe::{Board, Mark};

pub struct Round {
    pub first: Mark,
    pub board: Board,
    /// As digits from 1.
    cells: String,
}

impl Round {
    pub fn new(first: Mark) -> Round {
        Round { first, board: Board::new(first), cells: String::new() }
    }

    /// Reads what [`Round::unfinished`] wrote.
    pub fn read(text: &str) -> Option<Round> {
        let first = [Mark::X, Mark::O].into_iter().find(|mark| text.starts_with(mark.letter()))?;
        let mut round = Round::new(first);
        let is_sound =
            text.bytes().skip(1).all(|digit| round.play(digit.wrapping_sub(b'1').into()));
        (is_sound && round.board.outcome().is_none()).then_some(round)
    }

    /// The first mark and then the cells, as in `X519`, unless it is over or not begun.
    pub fn unfinished(&self) -> Option<String> {
        let is_under_way = !self.cells.is_empty() && self.board.outcome().is_none();
        is_under_way.then(|| format!("{}{}", self.first.letter(), self.cells))
    }

    /// Says whether the cell was free.
    pub fn play(&mut self, cell: usize) -> bool {
        let is_played = self.board.play(cell);
        self.cells.extend(is_played.then(|| char::from(b'1' + cell as u8)));
        is_played
    }
}

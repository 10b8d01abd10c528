//! A round's marks in order. A move is its cell's number, from 1.

use crate::games::turns;
use crate::rules::tictactoe::{self, Board, Mark};
use crate::rules::versus::Outcome;

pub struct Round {
    pub first: Mark,
    pub board: Board,
    cells: Vec<usize>,
}

impl Round {
    pub fn new(first: Mark) -> Round {
        Round { first, board: Board::new(first), cells: Vec::new() }
    }
}

impl turns::Board for Round {
    fn play(&mut self, line: &str) -> bool {
        let cell = line.parse().unwrap_or(0_usize).wrapping_sub(1);
        self.board.play(cell).then(|| self.cells.push(cell)).is_some()
    }

    fn undo(&mut self) {
        self.cells.pop();
        self.board = Board::new(self.first);
        self.cells.iter().for_each(|&cell| _ = self.board.play(cell));
    }

    fn to_move(&self) -> usize {
        self.board.to_move() as usize
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(match self.board.outcome()? {
            tictactoe::Outcome::Win { mark, .. } => Outcome::Winner(mark as usize),
            tictactoe::Outcome::Draw => Outcome::Draw,
        })
    }
}

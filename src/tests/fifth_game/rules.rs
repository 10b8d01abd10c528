//! Nim: take one to three stones, and whoever takes the last one wins.

use crate::games::turns::Board;
use crate::rules::versus::Outcome;

const STONES: usize = 7;

#[derive(Default)]
pub struct Pile {
    takes: Vec<usize>,
}

impl Pile {
    pub fn left(&self) -> usize {
        STONES - self.takes.iter().sum::<usize>()
    }
}

impl Board for Pile {
    fn play(&mut self, line: &str) -> bool {
        let take = line.parse().ok().filter(|take| (1..=self.left().min(3)).contains(take));
        self.takes.extend(take);
        take.is_some()
    }

    fn undo(&mut self) {
        self.takes.pop();
    }

    fn to_move(&self) -> usize {
        self.takes.len() % 2
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.left() == 0).then(|| Outcome::Winner(1 - self.to_move()))
    }
}

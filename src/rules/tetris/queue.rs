//! The order of the pieces: bags of all seven, each shuffled from the seed.

use super::Kind;
use crate::rules::random::{Random, Seed};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Queue {
    seed: Seed,
    dealt: u64,
}

impl Queue {
    pub fn new(seed: Seed) -> Queue {
        Queue { seed, dealt: 0 }
    }

    /// The piece that comes after `skipped` others.
    pub fn peek(&self, skipped: usize) -> Kind {
        let index = self.dealt + skipped as u64;
        let mut bag = Kind::ALL;
        Random::new(self.seed.branch(index / 7)).shuffle(&mut bag);
        bag[(index % 7) as usize]
    }

    pub fn deal(&mut self) -> Kind {
        let kind = self.peek(0);
        self.dealt += 1;
        kind
    }
}

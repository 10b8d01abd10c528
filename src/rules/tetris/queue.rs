//! The order of the pieces: bags of all seven, each shuffled from the seed.

use super::Kind;
use crate::rules::random::{Random, Seed};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Queue {
    seed: Seed,
    dealt: u64,
    /// Pieces that were put before the bags, the next first.
    pub chosen: Vec<Kind>,
}

impl Queue {
    pub fn new(seed: Seed) -> Queue {
        Queue { seed, dealt: 0, chosen: Vec::new() }
    }

    /// The piece that comes after `skipped` others.
    pub fn peek(&self, skipped: usize) -> Kind {
        let Some(skipped) = skipped.checked_sub(self.chosen.len()) else {
            return self.chosen[skipped];
        };
        let index = self.dealt + skipped as u64;
        let mut bag = Kind::ALL;
        Random::new(self.seed.branch(index / 7)).shuffle(&mut bag);
        bag[(index % 7) as usize]
    }

    pub fn deal(&mut self) -> Kind {
        if !self.chosen.is_empty() {
            return self.chosen.remove(0);
        }
        let kind = self.peek(0);
        self.dealt += 1;
        kind
    }

    /// Pieces that have come out of the bags.
    pub fn dealt(&self) -> u64 {
        self.dealt
    }
}

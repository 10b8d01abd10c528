//! The order of the pairs: a looping list of 128, shuffled from equal numbers of each colour.

use super::{Colour, Pair};
use crate::rules::random::{Random, Seed};

const PAIRS: usize = 128;

/// The pairs that a seed deals.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Queue([Colour; 2 * PAIRS]);

impl Queue {
    /// The list for three, four or five `colours`. Its first two pairs show at most three.
    pub fn new(seed: Seed, colours: u8) -> Queue {
        let mut list =
            std::array::from_fn(|index| Colour::ALL[index % usize::from(colours.clamp(3, 5))]);
        let mut random = Random::new(seed);
        loop {
            random.shuffle(&mut list);
            if (1..4).any(|index| list[..index].contains(&list[index])) {
                return Queue(list);
            }
        }
    }

    /// The pair that comes after `index` others.
    pub fn pair(&self, index: u32) -> Pair {
        let first = 2 * (index as usize % PAIRS);
        Pair { pivot: self.0[first], partner: self.0[first + 1] }
    }
}

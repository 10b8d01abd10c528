//! The order of the pairs: a looping list of 128, shuffled from equal numbers of each colour.

use super::{Colour, Pair};
use crate::rules::random::{Random, Seed};

const PAIRS: usize = 128;

/// The pairs that a seed deals.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Queue {
    list: [Colour; 2 * PAIRS],
    /// Colours that were picked in Practice, and the place from which they stand in for the list's.
    chosen: Vec<Colour>,
    chosen_from: usize,
}

impl Queue {
    /// The list for three, four or five `colours`. Its first two pairs show at most three.
    pub fn new(seed: Seed, colours: u8) -> Queue {
        let mut list =
            std::array::from_fn(|index| Colour::ALL[index % usize::from(colours.clamp(3, 5))]);
        let mut random = Random::new(seed);
        loop {
            random.shuffle(&mut list);
            if (1..4).any(|index| list[..index].contains(&list[index])) {
                return Queue { list, chosen: Vec::new(), chosen_from: 0 };
            }
        }
    }

    /// The pair that comes after `index` others.
    pub fn pair(&self, index: u32) -> Pair {
        let first = 2 * index as usize;
        Pair { pivot: self.colour(first), partner: self.colour(first + 1) }
    }

    fn colour(&self, place: usize) -> Colour {
        let chosen = place.checked_sub(self.chosen_from).and_then(|it| self.chosen.get(it));
        *chosen.unwrap_or(&self.list[place % (2 * PAIRS)])
    }

    /// Deals `colours` from pair `index` on, each pivot before its partner.
    pub(super) fn choose(&mut self, index: u32, colours: &[Colour]) {
        (self.chosen, self.chosen_from) = (colours.to_vec(), 2 * index as usize);
    }

    /// What is left of them from pair `index` on.
    pub(super) fn chosen(&self, index: u32) -> &[Colour] {
        self.chosen.get((2 * index as usize).saturating_sub(self.chosen_from)..).unwrap_or_default()
    }
}

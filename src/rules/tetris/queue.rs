//! The order of the pieces: usually bags of all seven, each shuffled from the seed.

use super::{Kind, Rule, Rules};
use crate::rules::random::{Random, Seed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Randomizer {
    Bag,
    /// Two of each kind.
    DoubleBag,
    Random,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Queue {
    seed: Seed,
    randomizer: Randomizer,
    dealt: u64,
    /// Pieces that were put before the bags, the next first.
    pub chosen: Vec<Kind>,
    /// Whether the last piece to come was one of them.
    pub has_dealt_chosen: bool,
}

impl Queue {
    pub fn new(seed: Seed, rules: &Rules) -> Queue {
        let randomizer = [Randomizer::Bag, Randomizer::DoubleBag, Randomizer::Random]
            [rules[Rule::Randomizer] as usize];
        Queue { seed, randomizer, dealt: 0, chosen: Vec::new(), has_dealt_chosen: false }
    }

    /// The piece that comes after `skipped` others.
    pub fn peek(&self, skipped: usize) -> Kind {
        let Some(skipped) = skipped.checked_sub(self.chosen.len()) else {
            return self.chosen[skipped];
        };
        let index = self.dealt + skipped as u64;
        let size = match self.randomizer {
            Randomizer::Bag => 7,
            Randomizer::DoubleBag => 14,
            Randomizer::Random => {
                return Kind::ALL[Random::new(self.seed.branch(index)).below(7) as usize];
            }
        };
        let mut bags = [Kind::ALL; 2];
        let bag = &mut bags.as_flattened_mut()[..size as usize];
        Random::new(self.seed.branch(index / size)).shuffle(bag);
        bag[(index % size) as usize]
    }

    /// Puts `kinds` next, in place of what is left of the bag.
    pub fn choose(&mut self, kinds: &[Kind]) {
        (self.chosen, self.dealt) = (kinds.to_vec(), self.dealt.next_multiple_of(7));
    }

    /// How many pieces come before a bag begins, after at least `least`.
    pub fn to_end_of_bag(&self, least: usize) -> usize {
        let from_bags = least.saturating_sub(self.chosen.len()) as u64;
        self.chosen.len() + ((self.dealt + from_bags).next_multiple_of(7) - self.dealt) as usize
    }

    /// What the open bag holds once `skipped` more pieces are out, in the order of [`Kind::ALL`].
    pub fn rest_of_bag(&self, skipped: usize) -> Vec<Kind> {
        let Some(from_bags) =
            skipped.checked_sub(self.chosen.len()).filter(|_| self.randomizer == Randomizer::Bag)
        else {
            return Vec::new();
        };
        let left = (7 - (self.dealt + from_bags as u64) % 7) as usize % 7;
        let mut is_left = [false; 7];
        (skipped..skipped + left).for_each(|index| is_left[self.peek(index) as usize] = true);
        Kind::ALL.into_iter().filter(|&kind| is_left[kind as usize]).collect()
    }

    pub fn deal(&mut self) -> Kind {
        self.has_dealt_chosen = !self.chosen.is_empty();
        if self.has_dealt_chosen {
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

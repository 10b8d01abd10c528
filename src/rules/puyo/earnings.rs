//! What a game has earned: points, chains, and the attack that they buy.

use super::Link;
use super::attack::{ALL_CLEAR_ROCKS, Purse, target_points};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Earnings {
    pub score: u64,
    /// Links so far in the chain that is popping.
    pub links: u32,
    pub best_chain: u32,
    pub popped: u32,
    pub has_all_clear: bool,
    /// Rocks made and not yet handed over.
    pub attack: u32,
    purse: Purse,
}

impl Earnings {
    pub fn earn(&mut self, points: u64) {
        self.score += points;
        self.purse.earn(points);
    }

    /// `target` is the points that make a rock, if there is someone to send it to.
    pub fn count_link(&mut self, link: &Link, target: Option<u32>) {
        self.links = link.number;
        self.best_chain = self.best_chain.max(self.links);
        self.popped += link.popped;
        self.earn(link.score());
        let bonus = if std::mem::take(&mut self.has_all_clear) { ALL_CLEAR_ROCKS } else { 0 };
        match target {
            Some(target) => self.attack += self.purse.spend(target) + bonus,
            None => self.score += u64::from(bonus * target_points(0)),
        }
    }

    /// Says whether the chain was an all clear.
    pub fn end_chain(&mut self, is_field_empty: bool) -> bool {
        let is_all_clear = std::mem::take(&mut self.links) > 0 && is_field_empty;
        self.has_all_clear |= is_all_clear;
        is_all_clear
    }
}

//! The five opponents: each a budget, a pace and a manner.

use super::beam::Breadth;

#[derive(Clone, Copy, Debug)]
pub struct Level {
    /// For each pair.
    pub nodes: u32,
    pub breadth: Breadth,
    /// From a pair's entry to the first press.
    pub reaction_ticks: u32,
    /// From one press to the next.
    pub tap_ticks: u32,
    /// From a pair's entry to the earliest soft drop.
    pub dawdle_ticks: u32,
    /// Pairs in a hundred that it just lets fall where they enter, turned any way.
    pub slips: u32,
    /// A chain this long is fired at once. With none, it builds for as long as it can.
    pub links: Option<u32>,
    /// Whether it answers a chain with its own.
    pub counters: bool,
    /// Whether it fires early when the rival could not survive that.
    pub finishes: bool,
}

const fn breadth(width: usize, depth: usize) -> Breadth {
    Breadth { width, depth, ceiling: 9, sees_chains: true }
}

const GLANCE: Breadth = Breadth { sees_chains: false, ..breadth(1, 1) };

#[rustfmt::skip]
const LEVELS: [Level; 5] = [
    Level { nodes: 100, breadth: GLANCE, reaction_ticks: 45, tap_ticks: 20, dawdle_ticks: 240, slips: 50, links: Some(1), counters: false, finishes: false },
    Level { nodes: 200, breadth: breadth(2, 2), reaction_ticks: 38, tap_ticks: 17, dawdle_ticks: 180, slips: 34, links: Some(2), counters: false, finishes: false },
    Level { nodes: 500, breadth: breadth(4, 3), reaction_ticks: 28, tap_ticks: 13, dawdle_ticks: 120, slips: 17, links: Some(3), counters: true, finishes: false },
    Level { nodes: 1_200, breadth: breadth(6, 4), reaction_ticks: 23, tap_ticks: 11, dawdle_ticks: 100, slips: 11, links: Some(4), counters: true, finishes: true },
    Level { nodes: 60_000, breadth: Breadth { ceiling: 11, ..breadth(24, 12) }, reaction_ticks: 12, tap_ticks: 5, dawdle_ticks: 0, slips: 0, links: None, counters: true, finishes: true },
];

impl Level {
    /// Level `number`, or the nearest of 1 to 5.
    pub fn numbered(number: u32) -> Level {
        LEVELS[(number as usize).clamp(1, LEVELS.len()) - 1]
    }

    /// About how long a pair takes, from its entry to the next one's.
    pub fn pair_ticks(&self) -> u32 {
        (self.reaction_ticks + 3 * self.tap_ticks).max(self.dawdle_ticks) + 30
    }
}

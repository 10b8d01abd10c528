//! The five opponents: each a budget, a pace and a manner.

use super::beam::Breadth;
use super::weights::{MATCHING, TUNED};

#[derive(Clone, Copy, Debug)]
pub struct Level {
    pub nodes_a_tick: u32,
    pub breadth: Breadth,
    /// From a pair's entry to the first press.
    pub reaction_ticks: u32,
    /// From one press to the next.
    pub tap_ticks: u32,
    /// From a pair's entry to the earliest soft drop.
    pub dawdle_ticks: u32,
    /// Pairs in a hundred that it just lets fall where they enter, turned any way.
    pub slips: u32,
    /// A chain this long is fired at once.
    pub links: u32,
    /// Whether it answers a chain with its own.
    pub counters: bool,
    /// Whether it fires early when the rival could not survive that.
    pub finishes: bool,
}

const fn breadth(width: usize, depth: usize) -> Breadth {
    Breadth { width, depth, ceiling: 9, weights: &TUNED }
}

const GLANCE: Breadth = Breadth { weights: &MATCHING, ..breadth(1, 1) };

#[rustfmt::skip]
const LEVELS: [Level; 5] = [
    Level { nodes_a_tick: 10, breadth: GLANCE, reaction_ticks: 45, tap_ticks: 20,
            dawdle_ticks: 240, slips: 50, links: 1, counters: false, finishes: false },
    Level { nodes_a_tick: 20, breadth: breadth(4, 2), reaction_ticks: 30, tap_ticks: 14,
            dawdle_ticks: 110, slips: 20, links: 2, counters: false, finishes: false },
    Level { nodes_a_tick: 40, breadth: breadth(6, 3), reaction_ticks: 20, tap_ticks: 10,
            dawdle_ticks: 70, slips: 3, links: 4, counters: true, finishes: false },
    Level { nodes_a_tick: 100, breadth: breadth(8, 5), reaction_ticks: 16, tap_ticks: 8,
            dawdle_ticks: 45, slips: 0, links: 7, counters: true, finishes: true },
    Level { nodes_a_tick: 800, breadth: breadth(16, 9), reaction_ticks: 12, tap_ticks: 6,
            dawdle_ticks: 0, slips: 0, links: 10, counters: true, finishes: true },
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

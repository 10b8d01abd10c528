//! Where rocks fall, and when they come in the Rocks mode.

use super::{Fall, Field, Puyo};
use crate::rules::random::{Random, Seed};

/// Rocks that fall in one turn at most.
pub(super) const MOST_IN_A_TURN: u32 = 30;

impl Field {
    /// Drops whole rows first, and the rest in distinct random columns. Returns those that stay.
    pub fn drop_rocks(&mut self, count: u32, seed: Seed) -> Vec<Fall> {
        let mut columns = [0, 1, 2, 3, 4, 5];
        Random::new(seed).shuffle(&mut columns);
        let land = |(index, x): (u32, i32)| {
            Some(Fall {
                x,
                from: Field::HEIGHT + index as i32 / Field::WIDTH,
                to: self.drop(x, Puyo::Rock)?,
            })
        };
        (0..count).zip(columns.into_iter().cycle()).filter_map(land).collect()
    }
}

/// The Rocks mode's showers, each sooner after the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Showers {
    next_at: u32,
    interval: u32,
}

impl Showers {
    const ROCKS: u32 = 3;
    /// In ticks: 12 s at first, a quarter of a second less each time, and 2 s at the least.
    const FIRST_INTERVAL: u32 = 720;
    const SHORTENING: u32 = 15;
    const SHORTEST_INTERVAL: u32 = 120;

    pub fn new() -> Showers {
        Showers { next_at: Self::FIRST_INTERVAL / 2, interval: Self::FIRST_INTERVAL }
    }

    /// The rocks that come on tick `now`.
    pub fn due(&mut self, now: u32) -> u32 {
        if now < self.next_at {
            return 0;
        }
        self.next_at += self.interval;
        self.interval = (self.interval - Self::SHORTENING).max(Self::SHORTEST_INTERVAL);
        Self::ROCKS
    }
}

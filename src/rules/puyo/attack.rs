//! How points become rocks.

use crate::rules::TICKS_PER_SECOND;

/// Rocks that an all clear adds to the first link of the next chain.
pub(super) const ALL_CLEAR_ROCKS: u32 = 30;

/// The points that make one rock after `ticks` of play. From 96 s it falls every 16 s.
pub fn target_points(ticks: u32) -> u32 {
    const MARGIN: [u32; 11] = [52, 35, 26, 17, 13, 8, 6, 4, 3, 2, 1];
    match (ticks / TICKS_PER_SECOND).checked_sub(96) {
        None => 70,
        Some(seconds) => MARGIN[(seconds as usize / 16).min(MARGIN.len() - 1)],
    }
}

/// Points that have not yet become rocks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Purse(u64);

impl Purse {
    /// Adds points.
    pub fn earn(&mut self, points: u64) {
        self.0 += points;
    }

    /// The rocks that it buys at `target` points each. The remainder stays.
    pub fn spend(&mut self, target: u32) -> u32 {
        let rocks = self.0 / u64::from(target.max(1));
        self.0 %= u64::from(target.max(1));
        rocks as u32
    }
}

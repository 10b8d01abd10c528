//! Turns the time between frames into the ticks that the rules run on.

use crate::rules::{MOMENTS_PER_TICK, TICKS_PER_SECOND};

const TICK_MS: f64 = 1000.0 / TICKS_PER_SECOND as f64;
/// A longer stall is not played out unseen: the game loses that time instead.
const MOST_AT_ONCE: u32 = 15;

#[derive(Clone, Copy, Debug)]
pub struct Ticker {
    origin: f64,
    counted: u32,
}

impl Ticker {
    pub fn starting_at(now: f64) -> Ticker {
        Ticker { origin: now, counted: 0 }
    }

    /// When so many more ticks will have come due.
    pub fn time_of(&self, ticks: u32) -> f64 {
        self.origin + f64::from(self.counted + ticks) * TICK_MS
    }

    /// How far `now` is into its tick.
    pub fn moment(&self, now: f64) -> u8 {
        (((now - self.origin) / TICK_MS).fract() * f64::from(MOMENTS_PER_TICK)) as u8
    }

    /// The ticks that have come due since the last call.
    pub fn advance(&mut self, now: f64) -> u32 {
        let due = (((now - self.origin) / TICK_MS) as u32).saturating_sub(self.counted);
        if due > MOST_AT_ONCE {
            *self = Ticker::starting_at(now);
            return MOST_AT_ONCE;
        }
        self.counted += due;
        due
    }
}

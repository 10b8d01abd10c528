//! The figures that players train by.

use super::Totals;
use crate::rules::TICKS_PER_SECOND;

/// A figure that is worked out from [`Totals`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rate {
    /// Pieces a second.
    Pps,
    /// Keys a piece.
    Kpp,
    /// Finesse faults.
    Faults,
    /// Attack a minute.
    Apm,
    /// Attack a piece.
    App,
    /// Rows of attack and of garbage cleared, in a hundred seconds.
    Vs,
    /// Rows of garbage cleared.
    Dug,
}

impl Rate {
    /// All seven.
    pub const ALL: [Rate; 7] =
        [Rate::Pps, Rate::Kpp, Rate::Faults, Rate::Apm, Rate::App, Rate::Vs, Rate::Dug];
    /// Those that a match is judged by.
    pub const OF_VERSUS: [Rate; 4] = [Rate::Apm, Rate::App, Rate::Vs, Rate::Dug];

    /// Its name in stored data.
    pub fn name(self) -> &'static str {
        ["pps", "kpp", "faults", "apm", "app", "vs", "dug"][self as usize]
    }

    /// Rounded to the nearest. A share of nothing is 0.
    pub fn hundredths(self, totals: Totals) -> u64 {
        let [ticks, pieces, _, presses, faults, attack, garbage] = totals.counts().map(u64::from);
        let second = u64::from(TICKS_PER_SECOND);
        let (count, per) = match self {
            Rate::Pps => (pieces * second, ticks),
            Rate::Kpp => (presses, pieces),
            Rate::Faults => (faults, 1),
            Rate::Apm => (attack * 60 * second, ticks),
            Rate::App => (attack, pieces),
            Rate::Vs => ((attack + garbage) * 100 * second, ticks),
            Rate::Dug => (garbage, 1),
        };
        (100 * count + per / 2).checked_div(per).unwrap_or(0)
    }
}

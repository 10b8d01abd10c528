//! Everything that is chosen before a game starts.

use super::{Handling, Mode, Rules};
use crate::rules::random::Seed;

/// With the presses, all that it takes to play a game again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The way to play.
    pub mode: Mode,
    /// They are [sound](Rules::are_sound).
    pub rules: Rules,
    /// The order of the pieces.
    pub seed: Seed,
    /// The starting level. A game holds it to [`Mode::start_levels`].
    pub level: u32,
    /// Key repeat and soft drop.
    pub handling: Handling,
    /// Whether kicks lift a piece at most 15 times before it reaches a new lowest row.
    pub limits_lifts: bool,
}

impl Setup {
    /// A game from the mode's first level, with the default handling.
    pub fn new(mode: Mode, seed: Seed) -> Setup {
        Setup {
            mode,
            rules: Rules::of(mode),
            seed,
            level: *mode.start_levels().start(),
            handling: Handling::default(),
            limits_lifts: true,
        }
    }
}

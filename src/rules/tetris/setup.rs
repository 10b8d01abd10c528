//! Everything that is chosen before a game starts.

use std::ops::RangeInclusive;

use crate::rules::random::Seed;

/// A set of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// Guideline scoring; 150 lines wins.
    Marathon,
    /// Sega's 1988 scoring, no hold, and a block left in the top row ends the game.
    Classic,
}

impl Mode {
    /// Every mode, in the menu's order.
    pub const ALL: &[Mode] = &[Mode::Marathon, Mode::Classic];

    /// Its name in links and stored data.
    pub fn name(self) -> &'static str {
        match self {
            Mode::Marathon => "marathon",
            Mode::Classic => "classic",
        }
    }

    /// The levels that a game may start at. The first is the default.
    pub fn start_levels(self) -> RangeInclusive<u32> {
        match self {
            Mode::Marathon => 1..=20,
            Mode::Classic => 0..=20,
        }
    }

    /// The lines that win it.
    pub fn goal(self) -> Option<u32> {
        (self == Mode::Marathon).then_some(150)
    }

    /// How many of the coming pieces a player sees.
    pub fn previews(self) -> usize {
        if self == Mode::Classic { 3 } else { 5 }
    }

    /// Whether a wedged T counts as a spin.
    pub fn has_spins(self) -> bool {
        self != Mode::Classic
    }

    /// Whether a piece can be put aside.
    pub fn has_hold(self) -> bool {
        self != Mode::Classic
    }
}

/// How held buttons act.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handling {
    /// Ticks before a held direction repeats.
    pub das: u8,
    /// Ticks between repeats; 0 goes to the wall.
    pub arr: u8,
    /// Soft drop as a multiple of gravity; 0 goes to the floor.
    pub soft_drop: u8,
}

impl Default for Handling {
    fn default() -> Handling {
        Handling { das: 10, arr: 2, soft_drop: 20 }
    }
}

/// With the presses, all that it takes to play a game again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The rules.
    pub mode: Mode,
    /// The order of the pieces.
    pub seed: Seed,
    /// The starting level. A game holds it to [`Mode::start_levels`].
    pub level: u32,
    /// Key repeat and soft drop.
    pub handling: Handling,
}

impl Setup {
    /// A game from the mode's first level, with the default handling.
    pub fn new(mode: Mode, seed: Seed) -> Setup {
        Setup { mode, seed, level: *mode.start_levels().start(), handling: Handling::default() }
    }
}

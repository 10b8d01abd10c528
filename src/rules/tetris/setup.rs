//! Everything that is chosen before a game starts.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::rules::TICKS_PER_SECOND;
use crate::rules::random::Seed;

/// A set of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// Guideline scoring; 150 lines wins.
    Marathon,
    /// Sega's 1988 scoring, no hold, and a block left in the top row ends the game.
    Classic,
    /// 40 lines, against the clock.
    Sprint,
    /// Two minutes, for points.
    Ultra,
    /// Ten rows of ragged garbage to clear, against the clock.
    Dig,
    /// 50 lines for points, with the day's date as the seed.
    Daily,
    /// No goal, and a position that can be edited.
    Practice,
    /// One seat of a match against the computer.
    Computer,
    /// One seat of a match between two people.
    TwoPlayers,
}

impl Mode {
    /// Every mode, in the menu's order.
    pub const ALL: &[Mode] = &[
        Mode::Marathon,
        Mode::Sprint,
        Mode::Ultra,
        Mode::Dig,
        Mode::Daily,
        Mode::Classic,
        Mode::Computer,
        Mode::TwoPlayers,
        Mode::Practice,
    ];

    /// Its name in links and stored data.
    pub fn name(self) -> &'static str {
        match self {
            Mode::Marathon => "marathon",
            Mode::Classic => "classic",
            Mode::Sprint => "sprint",
            Mode::Ultra => "ultra",
            Mode::Dig => "dig",
            Mode::Daily => "daily",
            Mode::Practice => "practice",
            Mode::Computer => "computer",
            Mode::TwoPlayers => "two-players",
        }
    }

    /// The levels that a game may start at: the computer's skill in [`Mode::Computer`], else
    /// speed. The first is the default.
    pub fn start_levels(self) -> RangeInclusive<u32> {
        match self {
            Mode::Classic => 0..=20,
            Mode::Computer => 1..=8,
            _ => 1..=20,
        }
    }

    /// The lines that win it.
    pub fn goal(self) -> Option<u32> {
        match self {
            Mode::Marathon => Some(150),
            Mode::Sprint => Some(40),
            Mode::Daily => Some(50),
            _ => None,
        }
    }

    /// The ticks after which it ends.
    pub fn time_limit(self) -> Option<u32> {
        (self == Mode::Ultra).then_some(120 * TICKS_PER_SECOND)
    }

    /// The rows of garbage that it starts with, and is won by clearing.
    pub fn rows_to_dig(self) -> u32 {
        if self == Mode::Dig { 10 } else { 0 }
    }

    /// Whether the best game is the quickest one, not the one with the most points.
    pub fn is_timed(self) -> bool {
        matches!(self, Mode::Sprint | Mode::Dig)
    }

    /// The seconds in Ultra, or else the lines, from one split to the next.
    pub fn split_every(self) -> u32 {
        match self {
            Mode::Ultra => 30,
            Mode::Dig => 2,
            _ => 10,
        }
    }

    /// Whether every ten lines bring a faster level.
    pub fn has_levels(self) -> bool {
        matches!(self, Mode::Marathon | Mode::Classic | Mode::Daily)
    }

    /// Whether it is one seat of two.
    pub fn is_versus(self) -> bool {
        matches!(self, Mode::Computer | Mode::TwoPlayers)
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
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
    /// Whether kicks lift a piece at most 15 times before it reaches a new lowest row.
    pub limits_lifts: bool,
}

impl Setup {
    /// A game from the mode's first level, with the default handling.
    pub fn new(mode: Mode, seed: Seed) -> Setup {
        Setup {
            mode,
            seed,
            level: *mode.start_levels().start(),
            handling: Handling::default(),
            limits_lifts: true,
        }
    }
}

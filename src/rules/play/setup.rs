//! Everything that is chosen before play begins.

use std::ops::RangeInclusive;

use super::Game;
use crate::rules::random::Seed;
use crate::rules::tetris::Handling;
use crate::rules::{puyo, tetris};

/// A falling-block game and its mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Mode {
    Tetris(tetris::Mode),
    Puyo(puyo::Mode),
}

impl Mode {
    /// The names of the game and of the mode, as links have them.
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Mode::Tetris(mode) => ("tetris", mode.name()),
            Mode::Puyo(mode) => ("puyo", mode.name()),
        }
    }

    /// The levels that it can start at.
    pub fn levels(self) -> RangeInclusive<u32> {
        match self {
            Mode::Tetris(mode) => mode.start_levels(),
            Mode::Puyo(mode) => mode.levels(),
        }
    }

    /// Whether it is a match of two fields.
    pub fn is_versus(self) -> bool {
        match self {
            Mode::Tetris(mode) => mode.is_versus(),
            Mode::Puyo(mode) => mode.is_versus(),
        }
    }

    /// Whether the second field is the computer's.
    pub fn has_computer(self) -> bool {
        matches!(self, Mode::Tetris(tetris::Mode::Computer) | Mode::Puyo(puyo::Mode::Computer))
    }

    /// The people who play: they have the first seats.
    pub fn people(self) -> usize {
        if self.is_versus() && !self.has_computer() { 2 } else { 1 }
    }

    /// Whether the best game is the quickest one, not the one with the most points.
    pub fn is_timed(self) -> bool {
        matches!(self, Mode::Tetris(mode) if mode.is_timed())
    }
}

/// With the actions, all that it takes to play a game again.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The rules.
    pub mode: Mode,
    /// Any text: see [`Seed::from_text`].
    pub seed: String,
    /// Within [`Mode::levels`].
    pub level: u32,
    /// Puyo's colours, within [`puyo::Setup::COLOURS`].
    pub colours: u8,
    /// The people's key repeat and soft drop at the start. The computer has the defaults.
    pub handling: Handling,
}

impl Setup {
    /// The mode with its usual level, colours and handling.
    pub fn new(mode: Mode, seed: &str) -> Setup {
        let level = match mode {
            Mode::Tetris(mode) => tetris::Setup::new(mode, Seed(0)).level,
            Mode::Puyo(mode) => puyo::Setup::new(mode, Seed(0)).level,
        };
        Setup { mode, seed: seed.to_owned(), level, colours: 4, handling: Handling::default() }
    }

    /// The seed of a match's round, counted from 0. Each round has new pieces.
    pub fn seed_of_round(&self, round: u32) -> Seed {
        let seed = Seed::from_text(&self.seed);
        if round == 0 { seed } else { seed.branch(u64::MAX - u64::from(round)) }
    }

    /// One seat's game. Both seats of a round get the same pieces.
    pub(super) fn game(&self, round: u32) -> Game {
        let (seed, level) = (self.seed_of_round(round), self.level);
        match self.mode {
            Mode::Tetris(mode) => Game::Tetris(tetris::Game::new(tetris::Setup {
                level,
                ..tetris::Setup::new(mode, seed)
            })),
            Mode::Puyo(mode) => {
                let usual = puyo::Setup::new(mode, seed);
                Game::Puyo(puyo::Game::new(puyo::Setup { level, colours: self.colours, ..usual }))
            }
        }
    }
}

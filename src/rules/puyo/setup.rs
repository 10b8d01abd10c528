//! Everything that is chosen before a game starts, and the speeds that follow from it.

use std::ops::RangeInclusive;

use super::Field;
use crate::rules::MOMENTS_PER_TICK;
use crate::rules::TICKS_PER_SECOND;
use crate::rules::random::Seed;

/// Ticks that a row takes at each level of a solo game.
const ROW_TICKS: [u32; 15] = [50, 44, 38, 33, 29, 25, 22, 19, 16, 14, 12, 10, 8, 7, 6];
const TOURNAMENT_ROW_TICKS: u32 = 16;

/// A way to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// Speed rises with time, up to a cap.
    Endless,
    /// Rocks drop in ever more often.
    Rocks,
    /// No gravity and no hurry.
    Practice,
    /// One seat of a match against the computer.
    Computer,
    /// One seat of a match between two people.
    TwoPlayers,
}

impl Mode {
    /// Every mode, in the menu's order.
    pub const ALL: &[Mode] =
        &[Mode::Endless, Mode::Rocks, Mode::Computer, Mode::TwoPlayers, Mode::Practice];

    /// Its name in links and stored data.
    pub fn name(self) -> &'static str {
        match self {
            Mode::Endless => "endless",
            Mode::Rocks => "rocks",
            Mode::Practice => "practice",
            Mode::Computer => "computer",
            Mode::TwoPlayers => "two-players",
        }
    }

    /// The levels that it can start at: the computer's skill in [`Mode::Computer`], else speed.
    pub fn levels(self) -> RangeInclusive<u32> {
        match self {
            Mode::Computer => 1..=5,
            _ => 1..=ROW_TICKS.len() as u32,
        }
    }

    /// Whether it is one seat of two.
    pub fn is_versus(self) -> bool {
        matches!(self, Mode::Computer | Mode::TwoPlayers)
    }
}

/// With the presses, and the attacks received, all that it takes to play a game again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The rules.
    pub mode: Mode,
    /// The order of the pairs, and where rocks fall.
    pub seed: Seed,
    /// Within [`Mode::levels`].
    pub level: u32,
    /// Three, four or five.
    pub colours: u8,
    /// What is there at the start. It falls, but pops only after the first pair.
    pub field: Field,
    /// Moments before a held direction repeats.
    pub das: u16,
    /// Moments between repeats; 0 goes to the wall.
    pub arr: u16,
}

impl Setup {
    /// The numbers of colours that a game can have.
    pub const COLOURS: RangeInclusive<u8> = 3..=5;

    /// Four colours on an empty field, at level 1, or at tournament speed for two players.
    pub fn new(mode: Mode, seed: Seed) -> Setup {
        let level = if mode == Mode::TwoPlayers { 9 } else { 1 };
        Setup {
            mode,
            seed,
            level,
            colours: 4,
            field: Field::default(),
            das: 8 * MOMENTS_PER_TICK,
            arr: 2 * MOMENTS_PER_TICK,
        }
    }

    /// The level after `ticks` of play.
    pub(super) fn level_at(&self, ticks: u32) -> u32 {
        let gained = match self.mode {
            Mode::Endless => ticks / (30 * TICKS_PER_SECOND),
            Mode::Rocks => ticks / (60 * TICKS_PER_SECOND),
            Mode::Practice | Mode::Computer | Mode::TwoPlayers => 0,
        };
        self.level.saturating_add(gained).clamp(1, *self.mode.levels().end())
    }

    /// Ticks that a row takes at `level`, unless there is no gravity.
    pub(super) fn row_ticks(&self, level: u32) -> Option<u32> {
        match (self.mode, level) {
            (Mode::Practice, _) => None,
            // The first opponents also leave a newcomer time to think.
            (Mode::Computer, 1) => Some(40),
            (Mode::Computer, 2) => Some(28),
            (Mode::Computer, _) => Some(TOURNAMENT_ROW_TICKS),
            _ => Some(ROW_TICKS[level as usize - 1]),
        }
    }
}

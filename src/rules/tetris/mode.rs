//! The modes of Tetris.

use std::ops::RangeInclusive;

/// A way to play, which has its usual [`Rules`](super::Rules).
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
    /// A top-out only clears the field.
    Zen,
    /// Garbage rises ever faster, and the score is the seconds survived.
    Survival,
    /// Instant gravity, and a lock delay that shrinks; 200 lines wins.
    Master,
    /// Any rules.
    Custom,
    /// No goal, and a position that can be edited.
    Practice,
    /// One seat of a match against the computer.
    Computer,
    /// One seat of a match between two people.
    TwoPlayers,
}

impl Mode {
    /// Every mode.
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
        Mode::Zen,
        Mode::Survival,
        Mode::Master,
        Mode::Custom,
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
            Mode::Zen => "zen",
            Mode::Survival => "survival",
            Mode::Master => "master",
            Mode::Custom => "custom",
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

    /// Whether it is one seat of two.
    pub fn is_versus(self) -> bool {
        matches!(self, Mode::Computer | Mode::TwoPlayers)
    }
}

//! The eight opponents: each a pace and a skill.

use super::aims::Aim;

#[derive(Clone, Copy, Debug)]
pub struct Level {
    pub aim: Aim,
    /// For each piece.
    pub nodes: u32,
    /// The previews that it looks at.
    pub previews: usize,
    /// From a piece's entry to the first press.
    pub reaction_ticks: u32,
    /// From one press to the next.
    pub tap_ticks: u32,
    /// Pieces in a hundred for which it takes one of the next best places.
    pub slips: u32,
}

#[rustfmt::skip]
const LEVELS: [Level; 8] = [
    Level { aim: Aim::Speed, nodes: 100, previews: 0, reaction_ticks: 110, tap_ticks: 20, slips: 35 },
    Level { aim: Aim::Speed, nodes: 200, previews: 1, reaction_ticks: 70, tap_ticks: 14, slips: 15 },
    Level { aim: Aim::Attack, nodes: 300, previews: 1, reaction_ticks: 56, tap_ticks: 11, slips: 16 },
    Level { aim: Aim::Attack, nodes: 500, previews: 2, reaction_ticks: 42, tap_ticks: 8, slips: 6 },
    Level { aim: Aim::Attack, nodes: 1_000, previews: 3, reaction_ticks: 30, tap_ticks: 6, slips: 3 },
    Level { aim: Aim::Attack, nodes: 2_000, previews: 4, reaction_ticks: 22, tap_ticks: 4, slips: 1 },
    Level { aim: Aim::Attack, nodes: 5_000, previews: 5, reaction_ticks: 16, tap_ticks: 3, slips: 0 },
    Level { aim: Aim::Attack, nodes: 40_000, previews: 5, reaction_ticks: 11, tap_ticks: 2, slips: 0 },
];

impl Level {
    pub const HIGHEST: u32 = LEVELS.len() as u32;

    /// Level `number`, or the nearest of 1 to 8.
    pub fn numbered(number: u32) -> Level {
        LEVELS[number.clamp(1, Level::HIGHEST) as usize - 1]
    }
}

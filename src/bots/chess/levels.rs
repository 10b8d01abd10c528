//! The eight levels: how far each looks, and the human faults of the lower ones.

use std::ops::RangeInclusive;

use super::Limits;
use super::evaluation::{OPENING_PHASE, phase};
use super::squares::distance;
use crate::rules::chess::{Move, Position};
use crate::rules::random::Seed;

pub const LEVELS: RangeInclusive<u32> = 1..=8;

/// Depth, nodes, then the manner's `oversight` and `vagueness`.
const SKILLS: [(u8, u32, u8, u8); 8] = [
    (1, 1_000, 55, 110),
    (2, 1_000, 28, 80),
    (3, 1_500, 12, 60),
    (4, 3_000, 4, 45),
    (6, 8_000, 0, 30),
    (64, 25_000, 0, 16),
    (64, 80_000, 0, 8),
    (64, 300_000, 0, 3),
];

#[derive(Clone, Copy)]
pub struct Manner {
    /// The chance in 100 that a move of middling length doesn't come to mind.
    oversight: u8,
    /// The most by which a position is misjudged, in hundredths of a pawn.
    vagueness: u8,
    seed: Seed,
}

impl Manner {
    pub const FLAWLESS: Manner = Manner { oversight: 0, vagueness: 0, seed: Seed(0) };

    /// A move is missed throughout a search or not at all, as a person misses a threat, and one
    /// from across the board is missed most. A way out of check is always found.
    pub fn overlooks(&self, position: &Position, chosen: Move) -> bool {
        if self.oversight == 0 || position.is_check() {
            return false;
        }
        let roll = self.seed.branch((64 * chosen.from().index() + chosen.to().index()) as u64).0;
        let length = distance(chosen.from(), chosen.to()).min(4);
        (roll % 500) < u64::from(self.oversight) * (2 + length as u64)
    }

    /// It shrinks as the board empties, or a won ending would never be finished.
    pub fn misjudgement(&self, position: &Position) -> i32 {
        if self.vagueness == 0 {
            return 0;
        }
        let error = i32::from(self.seed.branch(position.hash()).0 as i8);
        error * i32::from(self.vagueness) * (phase(position) + 4) / (128 * (OPENING_PHASE + 4))
    }
}

pub fn limits(level: u32, position: &Position, seed: Seed) -> Limits {
    let level = level.clamp(*LEVELS.start(), *LEVELS.end());
    let (depth, nodes, oversight, vagueness) = SKILLS[level as usize - 1];
    let manner = Manner { oversight, vagueness, seed };
    // It misses captures of its own too, though only half as often as threats.
    let sharper = Manner { oversight: oversight / 2, ..manner };
    let mut moves = position.legal_moves().to_vec();
    let depth = if moves.len() == 1 { 1 } else { depth.into() };
    moves.retain(|&own| position.captured_by(own).is_none() || !sharper.overlooks(position, own));
    Limits { depth, nodes: nodes.into(), moves, manner }
}

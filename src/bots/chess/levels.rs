//! The eight levels: how far each looks, and the human faults of the lower ones.

use std::ops::RangeInclusive;

use super::limits::{Limits, Manner};
use crate::rules::chess::Position;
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

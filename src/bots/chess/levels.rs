//! The eight levels: how far each looks, and the human faults of the lower ones.

use std::ops::RangeInclusive;

use super::limits::{Limits, Manner};
use crate::rules::chess::Position;
use crate::rules::random::Seed;

pub const LEVELS: RangeInclusive<u32> = 1..=8;

struct Skill {
    depth: u32,
    nodes: u64,
    oversight: u8,
    vagueness: u16,
    /// Roughly, on the scale of Stockfish's `UCI_Elo`.
    rating: u32,
}

#[rustfmt::skip]
const SKILLS: [Skill; 8] = [
    Skill { depth: 1, nodes: 1_000, oversight: 45, vagueness: 240, rating: 600 },
    Skill { depth: 2, nodes: 1_000, oversight: 16, vagueness: 180, rating: 900 },
    Skill { depth: 3, nodes: 1_500, oversight: 8, vagueness: 140, rating: 1200 },
    Skill { depth: 4, nodes: 2_500, oversight: 3, vagueness: 90, rating: 1500 },
    Skill { depth: 5, nodes: 3_000, oversight: 1, vagueness: 65, rating: 1800 },
    Skill { depth: 64, nodes: 9_000, oversight: 0, vagueness: 35, rating: 2100 },
    Skill { depth: 64, nodes: 40_000, oversight: 0, vagueness: 18, rating: 2400 },
    Skill { depth: 64, nodes: 250_000, oversight: 0, vagueness: 5, rating: 2700 },
];

fn skill(level: u32) -> &'static Skill {
    &SKILLS[level.clamp(*LEVELS.start(), *LEVELS.end()) as usize - 1]
}

pub fn rating(level: u32) -> u32 {
    skill(level).rating
}

pub fn limits(level: u32, position: &Position, seed: Seed) -> Limits {
    let &Skill { depth, nodes, oversight, vagueness, .. } = skill(level);
    let manner = Manner { oversight, vagueness, seed };
    // It misses captures of its own too, though only half as often as threats.
    let sharper = Manner { oversight: oversight / 2, ..manner };
    let mut moves = position.legal_moves().to_vec();
    let depth = if moves.len() == 1 { 1 } else { depth };
    moves.retain(|&own| position.captured_by(own).is_none() || !sharper.overlooks(position, own));
    Limits { depth, nodes, moves, manner }
}

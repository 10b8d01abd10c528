//! How far a search may look, and the human faults that it looks with.

use super::squares::{count, distance};
use crate::rules::chess::{Move, Position};
use crate::rules::random::Seed;

pub const MAX_DEPTH: u32 = 64;

pub struct Limits {
    pub depth: u32,
    pub nodes: u64,
    /// The moves to choose from, or none for all of them.
    pub moves: Vec<Move>,
    pub manner: Manner,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits { depth: MAX_DEPTH, nodes: u64::MAX, moves: Vec::new(), manner: Manner::FLAWLESS }
    }
}

#[derive(Clone, Copy)]
pub struct Manner {
    /// The chance in 100 that a move of middling length doesn't come to mind.
    pub(super) oversight: u8,
    /// The most by which a position is misjudged, in hundredths of a pawn.
    pub(super) vagueness: u16,
    pub(super) seed: Seed,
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
        error * i32::from(self.vagueness) * count(position.occupied()) / (128 * 32)
    }
}

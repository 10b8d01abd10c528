//! The evaluation as the search uses it: cached, and corrected by what searching has shown.

use super::evaluation::evaluate;
use crate::rules::chess::{Position, Role};
use crate::rules::random::Seed;

const CACHED: usize = 1 << 14;
const STRUCTURES: usize = 1 << 12;
/// Errors are kept finer than scores, so that small lessons add up.
const GRAIN: i32 = 128;
const MOST_CORRECTION: i32 = 64 * GRAIN;

pub struct Judge {
    /// Part of a position's hash, and its evaluation.
    cache: Vec<(u32, i32)>,
    /// By pawn structure, how far searches have come out above the evaluation.
    errors: Vec<i32>,
}

impl Judge {
    pub fn new() -> Judge {
        Judge { cache: vec![(0, 0); CACHED], errors: vec![0; STRUCTURES] }
    }

    /// It fades as the fifty-move rule nears.
    pub fn score(&mut self, position: &Position) -> i32 {
        let hash = position.hash();
        let (check, cached) = ((hash >> 32) as u32, &mut self.cache[hash as usize % CACHED]);
        if cached.0 != check {
            *cached = (check, evaluate(position).clamp(-20_000, 20_000));
        }
        let faded = cached.1 * (200 - position.halfmove_clock().min(100) as i32) / 200;
        faded + self.errors[structure(position)] / GRAIN
    }

    /// `error` is a search's score less this judge's.
    pub fn correct(&mut self, position: &Position, error: i32, depth: i32) {
        let kept = &mut self.errors[structure(position)];
        let lesson = error.clamp(-100, 100) * (depth + 1).min(12) / 2;
        *kept = (*kept + lesson - *kept / 256).clamp(-MOST_CORRECTION, MOST_CORRECTION);
    }
}

fn structure(position: &Position) -> usize {
    let side = position.side_to_move();
    let pawns = |side| position.pieces(side, Role::Pawn);
    Seed(pawns(side)).branch(pawns(side.other()) + side as u64).0 as usize % STRUCTURES
}

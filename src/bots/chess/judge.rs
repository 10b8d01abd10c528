//! The evaluation as the search uses it: corrected by what searching has shown.

use super::evaluation::Evaluator;
use super::history::{Arrivals, nudge};
use crate::rules::chess::{Position, Role, Side};

const ERROR_BITS: u32 = 15;
/// Errors are kept finer than scores, so that small lessons add up.
const GRAIN: i32 = 100;

pub struct Judge {
    evaluator: Evaluator,
    /// By features of a position, how far searches have come out above the evaluation.
    errors: Box<[i16]>,
}

impl Judge {
    pub fn new() -> Judge {
        Judge { evaluator: Evaluator::new(), errors: vec![0; 1 << ERROR_BITS].into() }
    }

    pub fn evaluate(&mut self, position: &Position) -> i32 {
        self.evaluator.evaluate(position).clamp(-20_000, 20_000)
    }

    /// An evaluation, corrected. It fades as the fifty-move rule nears.
    pub fn adjust(&self, position: &Position, before: Arrivals, evaluation: i32) -> i32 {
        let error: i32 = slots(position, before).iter().map(|&at| i32::from(self.errors[at])).sum();
        evaluation * (200 - position.halfmove_clock().min(100) as i32) / 200 + error / GRAIN
    }

    /// `error` is a search's score less the adjusted evaluation.
    pub fn correct(&mut self, position: &Position, before: Arrivals, error: i32, depth: i32) {
        for slot in slots(position, before) {
            nudge(&mut self.errors[slot], (error * depth).clamp(-2048, 2048));
        }
    }
}

/// The features are the pawns, each side's other pieces, and the last two moves.
#[inline]
fn slots(position: &Position, before: Arrivals) -> [usize; 4] {
    let pieces = |side| position.by_side(side) & !position.by_role(Role::Pawn);
    let moves = (before[0].index() << 16 | before[1].index()) as u64;
    let slot = |feature: u64| {
        (mix(feature) >> (64 - ERROR_BITS)) as usize ^ position.side_to_move() as usize
    };
    [slot(structure(position)), slot(pieces(Side::White)), slot(!pieces(Side::Black)), slot(moves)]
}

#[inline]
fn structure(position: &Position) -> u64 {
    let pawns = |side| position.pieces(side, Role::Pawn);
    mix(mix(pawns(Side::White)).rotate_left(32) ^ pawns(Side::Black))
}

/// Every bit bears on the high ones.
#[inline]
fn mix(bits: u64) -> u64 {
    (bits ^ bits >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

//! An evaluation taken apart, for tuning.

use super::endgame::FULL_SCALE;
use super::evaluation::{OPENING_PHASE, Survey, phase};
use super::tally::{Account, Tally};
use super::{Term, endgame};
use crate::rules::chess::Position;

/// Each weight's term and index, and how often it counts.
type Counts = Vec<(Term, usize, i32)>;

/// The arrays are White's, then Black's.
pub struct Trace {
    pub worth: [Counts; 2],
    pub danger: [Counts; 2],
    pub scale: Counts,
    /// What the sums for the middle game and the ending are multiplied by, out of `WHOLE`.
    pub shares: [i32; 2],
}

impl Trace {
    pub const WHOLE: i32 = OPENING_PHASE * FULL_SCALE;

    /// `None` where the evaluation is more than its weights.
    pub fn of(position: &Position) -> Option<Trace> {
        let (mut summed, mut listed) = (Survey::of_pawns(position), Survey::of_pawns(position));
        summed.add_pieces(position);
        listed.add_pieces(position);
        let (leader, phase) = (summed.leader(), phase(position));
        let prospects = endgame::prospects(position, leader);
        let [white, black]: [Account<Counts>; 2] = listed.accounts;
        (prospects > 0 && endgame::chase(position, leader) == 0).then(|| Trace {
            worth: [white.worth, black.worth],
            danger: [white.danger, black.danger],
            scale: endgame::scale(position, leader, listed.passed),
            shares: [phase * prospects, (OPENING_PHASE - phase) * prospects],
        })
    }
}

impl Tally for Counts {
    fn add(&mut self, term: Term, index: usize, times: i32) {
        if times != 0 {
            self.push((term, index, times));
        }
    }
}

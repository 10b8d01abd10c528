//! What a position is worth with no search: a sum of terms, blended from middle game to ending.

use super::endgame::{self, FULL_SCALE};
use super::pieces::{self, Reach};
use super::squares::count;
use super::terms::{Sum, Tally};
use super::{Term, pawns};
use crate::rules::chess::{Position, Role};

pub const OPENING_PHASE: i32 = 24;

/// For the side to move.
pub fn evaluate(position: &Position) -> i32 {
    let mut sum = Sum::default();
    survey(position, &mut sum);
    let phase = phase(position);
    let score = (sum.middle * phase + sum.ending * (OPENING_PHASE - phase)) / OPENING_PHASE;
    (score + endgame::chase(position)) * endgame::scale(position, score) / FULL_SCALE
}

/// From `OPENING_PHASE` with every piece on the board down to 0 with only pawns.
pub fn phase(position: &Position) -> i32 {
    let all = |role| count(position.by_role(role));
    let phase = all(Role::Knight) + all(Role::Bishop) + 2 * all(Role::Rook) + 4 * all(Role::Queen);
    phase.min(OPENING_PHASE)
}

fn survey(position: &Position, tally: &mut impl Tally) {
    let sides = [position.side_to_move(), position.side_to_move().other()];
    tally.add(Term::Tempo, 0, 1);
    let mut reach = [Reach::default(), Reach::default()];
    for (side, reach) in sides.into_iter().zip(&mut reach) {
        pieces::placement(position, side, reach, tally);
        tally.change_sides();
    }
    for (seat, side) in sides.into_iter().enumerate() {
        let (ours, theirs) = (&reach[seat], &reach[1 - seat]);
        pawns::structure(position, side, theirs.all, tally);
        pawns::shelter(position, side, tally);
        pieces::threats(position, side, ours, theirs, tally);
        pieces::king_attack(position, side, ours, theirs, tally);
        tally.change_sides();
    }
}

/// An evaluation taken apart, for tuning.
#[derive(Default)]
pub struct Trace {
    /// Each weight's term and index, and how often it counts for the side to move.
    pub counts: Vec<(Term, usize, i32)>,
    /// What the sums for the middle game and the ending are multiplied by.
    pub shares: [f32; 2],
}

impl Trace {
    /// `None` where the evaluation is more than its weights.
    pub fn of(position: &Position) -> Option<Trace> {
        let mut trace = Trace::default();
        survey(position, &mut trace);
        let scale = endgame::scale(position, evaluate(position)) as f32 / FULL_SCALE as f32;
        let middle = phase(position) as f32 / OPENING_PHASE as f32;
        trace.shares = [middle * scale, (1.0 - middle) * scale];
        (endgame::chase(position) == 0).then_some(trace)
    }
}

impl Tally for Trace {
    fn add(&mut self, term: Term, index: usize, times: i32) {
        if times != 0 {
            self.counts.push((term, index, times));
        }
    }

    fn change_sides(&mut self) {
        self.counts.iter_mut().for_each(|(_, _, times)| *times = -*times);
    }
}

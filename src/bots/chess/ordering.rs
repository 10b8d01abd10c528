//! The order in which moves are tried: the sooner a good one comes, the less is searched.

use super::exchange::{gain, mover, wins_at_least};
use super::tree::Tree;
use crate::rules::chess::{Move, Position, Role};

const REMEMBERED: i32 = 4_000_000;
const CAPTURE: i32 = 2_000_000;
pub const KILLER: i32 = 1_000_000;
const LOSING_CAPTURE: i32 = -1_000_000;

#[derive(Clone, Copy)]
pub struct Candidate {
    pub chosen: Move,
    /// For an ordinary quiet move, its history.
    pub merit: i32,
    pub is_quiet: bool,
}

impl Tree {
    /// Lists the moves as the candidates of this ply.
    pub fn rank(&mut self, position: &Position, moves: &[Move], best: Option<Move>, ply: usize) {
        let (before, killer) = (self.arrivals_before(ply), self.plies[ply].killer);
        self.plies[ply].candidates.clear();
        for &chosen in moves {
            let gain = gain(position, chosen);
            let merit = if Some(chosen) == best {
                REMEMBERED
            } else if chosen.promotion().is_some_and(|role| role != Role::Queen) {
                LOSING_CAPTURE
            } else if gain > 0 {
                CAPTURE + 8 * gain - mover(position, chosen) as i32
            } else if Some(chosen) == killer {
                KILLER
            } else {
                self.memory.history.merit(position, chosen, before)
            };
            if !self.overlooks(position, chosen, ply) {
                self.plies[ply].candidates.push(Candidate { chosen, merit, is_quiet: gain == 0 });
            }
        }
    }

    /// Takes the best candidate left. Most searches end after a few, so sorting would be waste.
    pub fn next_candidate(&mut self, position: &Position, ply: usize) -> Option<Candidate> {
        let candidates = &mut self.plies[ply].candidates;
        loop {
            let (mut best, mut merit) = (0, candidates.first()?.merit);
            for (index, candidate) in candidates.iter().enumerate() {
                if candidate.merit > merit {
                    (best, merit) = (index, candidate.merit);
                }
            }
            let is_capture = (CAPTURE..REMEMBERED).contains(&merit);
            if !is_capture || wins_at_least(position, candidates[best].chosen, 0) {
                return Some(candidates.swap_remove(best));
            }
            candidates[best].merit = LOSING_CAPTURE + (merit - CAPTURE);
        }
    }

    /// Favours the quiet move that refuted this position over those tried before it.
    pub fn learn(&mut self, position: &Position, refutation: Move, depth: i32, ply: usize) {
        let (before, bonus) = (self.arrivals_before(ply), (140 * depth - 60).min(1200));
        self.plies[ply].killer = Some(refutation);
        self.memory.history.reward(position, refutation, before, bonus);
        for &failed in &self.plies[ply].failed_quiets {
            self.memory.history.reward(position, failed, before, -bonus);
        }
    }
}

impl Candidate {
    pub fn loses_material(&self) -> bool {
        self.merit < LOSING_CAPTURE / 2
    }
}

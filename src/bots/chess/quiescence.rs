//! The search past the last ply, of captures alone, until the position is quiet enough to judge.

use super::exchange::{gain, wins_at_least};
use super::history::Arrival;
use super::ordering::Breadth;
use super::score::{DRAW, INFINITE, MAX_PLY, is_mate, mated_at};
use super::table::{Bound, Entry};
use super::tree::Tree;
use crate::rules::chess::{Move, Position};

/// This search can't pause, so it is cut short before it could hold up a frame.
const MOST_NODES: u64 = 200;
/// What a capture might gain besides the piece.
const POSITIONAL_GAIN: i32 = 160;
/// What an even trade might gain.
const TRADE_GAIN: i32 = 70;

impl Tree {
    pub fn settle(&mut self, position: &Position, window: (i32, i32), ply: usize) -> i32 {
        self.capture(position, window, ply, self.meter.nodes.get() + MOST_NODES)
    }

    fn capture(&mut self, position: &Position, window: (i32, i32), ply: usize, end: u64) -> i32 {
        let ((mut alpha, beta), hash) = (window, position.hash());
        self.meter.count_node();
        let entry = self.memory.table.get(hash);
        if let Some(score) = entry.and_then(|entry| entry.settles(alpha, beta, ply)) {
            return score;
        }
        let (evaluation, standing) = self.appraise(position, entry, ply);
        if ply >= MAX_PLY || self.meter.nodes.get() >= end {
            return standing.unwrap_or(DRAW);
        }
        let is_check = standing.is_none();
        let standing =
            standing.map_or(-INFINITE, |own| entry.map_or(own, |entry| entry.improve(own)));
        let (mut best_score, mut best) = (standing.max(mated_at(ply)), None);
        if standing < beta {
            alpha = alpha.max(standing);
            let breadth = if is_check { Breadth::All } else { Breadth::Captures };
            let (first, before) = (entry.and_then(|entry| entry.best()), self.arrivals_before(ply));
            self.plies[ply].queue.start(position, first, breadth, before);
            while let Some(candidate) = self.plies[ply].queue.next(position, &self.memory.history) {
                let (chosen, is_safe) = (candidate.chosen, !is_mate(best_score));
                if is_safe && (candidate.loses_material() || candidate.is_quiet()) {
                    break;
                }
                if self.overlooks(position, chosen, ply) {
                    continue;
                }
                let next = position.play(chosen);
                if !is_check
                    && !next.is_check()
                    && let Some(hope) = vain_hope(position, chosen, standing, alpha)
                {
                    best_score = best_score.max(hope);
                    continue;
                }
                self.plies[ply].arrival = Arrival::of(position, chosen);
                let score = -self.capture(&next, (-beta, -alpha), ply + 1, end);
                best_score = best_score.max(score);
                if score > alpha {
                    (alpha, best) = (score, Some(chosen));
                }
                if score >= beta {
                    break;
                }
            }
        }
        let bound = if best_score >= beta { Bound::AtLeast } else { Bound::AtMost };
        self.memory.table.put(hash, Entry::new(best, best_score, bound, evaluation, ply));
        best_score
    }
}

/// The most that a capture is likely to score, if that is no more than `alpha`.
fn vain_hope(position: &Position, chosen: Move, standing: i32, alpha: i32) -> Option<i32> {
    let (if_free, if_even) =
        (standing + gain(position, chosen) + POSITIONAL_GAIN, standing + TRADE_GAIN);
    if if_free <= alpha {
        return Some(if_free);
    }
    (if_even <= alpha && !wins_at_least(position, chosen, 1)).then_some(if_even)
}

//! The search past the last ply, of captures alone, until the position is quiet enough to judge.

use super::exchange::gain;
use super::score::{INFINITE, MAX_PLY, is_mate, mated_at};
use super::table::{Bound, Entry};
use super::tree::Tree;
use crate::rules::chess::Position;

/// This search can't pause, so it is cut short before it could hold up a frame.
const MOST_NODES: u64 = 200;
/// What a capture might gain besides the piece.
const POSITIONAL_GAIN: i32 = 160;

impl Tree {
    pub fn settle(&mut self, position: &Position, window: (i32, i32), ply: usize) -> i32 {
        self.capture(position, window, ply, self.meter.nodes.get() + MOST_NODES)
    }

    fn capture(&mut self, position: &Position, window: (i32, i32), ply: usize, end: u64) -> i32 {
        let (mut alpha, beta) = window;
        self.meter.count_node();
        let entry = self.memory.table.get(position.hash());
        if let Some(score) = entry.and_then(|entry| entry.settles(alpha, beta, ply)) {
            return score;
        }
        if ply >= MAX_PLY || self.meter.nodes.get() >= end {
            return self.judge(position);
        }
        let is_check = position.is_check();
        let standing = if is_check { -INFINITE } else { self.judge(position) };
        if standing >= beta {
            return standing;
        }
        alpha = alpha.max(standing);
        let moves = if is_check { position.legal_moves() } else { position.legal_captures() };
        self.rank(position, &moves, entry.and_then(|entry| entry.best), ply);

        let (mut best_score, mut best) = (standing.max(mated_at(ply)), None);
        while let Some(candidate) = self.next_candidate(position, ply) {
            let is_safe = !is_mate(best_score);
            if is_safe && (candidate.loses_material() || is_check && candidate.is_quiet) {
                break;
            }
            let next = position.play(candidate.chosen);
            let hope = standing + gain(position, candidate.chosen) + POSITIONAL_GAIN;
            if !is_check && hope <= alpha && !next.is_check() {
                best_score = best_score.max(hope);
                continue;
            }
            let score = -self.capture(&next, (-beta, -alpha), ply + 1, end);
            best_score = best_score.max(score);
            if score > alpha {
                (alpha, best) = (score, Some(candidate.chosen));
            }
            if score >= beta {
                break;
            }
        }
        let bound = if best_score >= beta { Bound::AtLeast } else { Bound::AtMost };
        self.memory.table.put(position.hash(), Entry::new(best, best_score, bound, 0, ply));
        best_score
    }
}

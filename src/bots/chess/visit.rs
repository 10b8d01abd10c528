//! What happens at a position before and after its moves are searched. None of it can pause.

use std::ops::ControlFlow::{self, Break, Continue};

use super::history::{Arrival, Arrivals, QuietSlots};
use super::node::{Node, Task};
use super::ordering::is_quiet;
use super::score::{DRAW, MAX_PLY, mated_at};
use super::table::{Bound, Entry};
use super::tree::Tree;
use crate::rules::chess::{Move, Position};

/// About what the evaluation gives for having the move.
const TEMPO: i32 = 20;

impl Tree {
    /// Breaks with the score if that can be told with no search of the moves.
    pub fn open(&mut self, position: &Position, mut task: Task) -> ControlFlow<i32, Node> {
        let Task { alpha, beta, ply, .. } = task;
        let hash = position.hash();
        if ply > 0 {
            self.plies[ply].line.clear();
            if self.is_drawn(position, hash) {
                self.meter.count_node();
                return Break(DRAW);
            }
            if task.depth <= 0 || ply >= MAX_PLY || beta <= mated_at(ply) {
                return Break(self.settle(position, (alpha, beta), ply));
            }
        }
        self.meter.count_node();
        let entry = self.memory.table.get(hash);
        if let Some(entry) = entry.filter(|entry| i32::from(entry.depth) >= task.depth)
            && let Some(score) = entry.settles(alpha, beta, ply)
            && !task.is_principal()
            && position.halfmove_clock() < 90
        {
            return Break(score);
        }
        // With no move to try first, a deep search is dear, and the position was of little note.
        let is_new = entry.is_none_or(|entry| entry.best().is_none());
        task.depth -=
            i32::from(task.depth >= 4 && is_new && (task.expects_cut || task.is_principal()));

        let (evaluation, standing) = self.appraise(position, entry, ply);
        let earlier = |ago| ply.checked_sub(ago).and_then(|ply: usize| self.plies[ply].standing);
        let is_improving = standing > earlier(2).or(earlier(4));
        let was_principal = task.is_principal() || entry.is_some_and(|entry| entry.was_principal);
        self.plies[ply].standing = standing;
        self.plies[ply + 1].queue.killer = None;
        self.plies[ply + 1].cuts = 0;
        if let Some(above) = self.plies.get(ply.wrapping_sub(1)).filter(|_| entry.is_none())
            && let (Some(slots), Some(before), Some(now)) = (above.slots, above.standing, standing)
        {
            self.memory.history.note_gain(slots, 2 * TEMPO - now - before);
        }
        let excluded = None;
        let node =
            Node { task, hash, entry, excluded, evaluation, standing, is_improving, was_principal };
        if let Some(score) = node.is_far_ahead() {
            return Break(score);
        }
        if node.is_far_behind() {
            let score = self.settle(position, (alpha, beta), ply);
            if score <= alpha {
                return Break(score);
            }
        }
        Continue(node)
    }

    /// The evaluation as the table keeps it and, unless in check, as the search uses it.
    #[inline]
    pub fn appraise(
        &mut self,
        position: &Position,
        entry: Option<Entry>,
        ply: usize,
    ) -> (i32, Option<i32>) {
        if position.is_check() {
            return (0, None);
        }
        let evaluation = match entry {
            Some(entry) => entry.evaluation.into(),
            None => {
                self.memory.judge.evaluate(position) + self.limits.manner.misjudgement(position)
            }
        };
        (
            evaluation,
            Some(self.memory.judge.adjust(position, self.arrivals_before(ply), evaluation)),
        )
    }

    /// Keeps what the search of a node found. `best` is the move that rose above alpha, if any did.
    pub fn close(&mut self, position: &Position, node: &Node, best: Option<Move>, score: i32) {
        let Task { beta, depth, ply, .. } = node.task;
        let bound = match best {
            None => Bound::AtMost,
            Some(_) if score >= beta => Bound::AtLeast,
            Some(_) => Bound::Exact,
        };
        if let Some(refutation) = best.filter(|_| score >= beta) {
            self.learn(position, refutation, depth + i32::from(score > beta + 60), ply);
        }
        if node.excluded.is_some() {
            return;
        }
        let mut entry = Entry::new(best, score, bound, node.evaluation, ply);
        (entry.depth, entry.was_principal) = (depth as u8, node.was_principal);
        self.memory.table.put(node.hash, entry);
        // What a capture wins says nothing of the evaluation.
        if let Some(standing) = node.standing
            && best.is_none_or(|best| is_quiet(position, best))
            && entry.improve(standing) != standing
        {
            self.memory.judge.correct(position, self.arrivals_before(ply), score - standing, depth);
        }
    }

    /// Favours the move that refuted this position over those tried before it.
    fn learn(&mut self, position: &Position, refutation: Move, depth: i32, ply: usize) {
        let (here, history) = (&mut self.plies[ply], &mut self.memory.history);
        let (bonus, setting) = ((320 * depth - 100).min(2000), &here.queue.setting);
        let is_by_quiet = is_quiet(position, refutation);
        here.cuts += 1;
        if is_by_quiet {
            here.queue.killer = Some(refutation);
        }
        for &tried in &here.tried {
            let by = if tried == refutation { bonus } else { -bonus };
            if !is_quiet(position, tried) {
                history.reward_capture(position, tried, by);
            } else if is_by_quiet {
                history.reward_quiet(QuietSlots::of(position, tried, setting), by);
            }
        }
    }

    /// One repetition is enough: what was best once would be best again.
    fn is_drawn(&self, position: &Position, hash: u64) -> bool {
        let clock = position.halfmove_clock() as usize;
        if clock >= 100 {
            return !position.is_check() || !position.legal_moves().is_empty();
        }
        self.hashes[self.hashes.len().saturating_sub(clock)..].contains(&hash)
    }

    pub fn overlooks(&self, position: &Position, chosen: Move, ply: usize) -> bool {
        match ply {
            0 => !self.limits.moves.is_empty() && !self.limits.moves.contains(&chosen),
            _ => self.limits.manner.overlooks(position, chosen),
        }
    }

    #[inline]
    pub fn arrivals_before(&self, ply: usize) -> Arrivals {
        let ago = |plies| {
            self.plies.get(ply.wrapping_sub(plies)).map_or(Arrival::default(), |ply| ply.arrival)
        };
        [ago(1), ago(2), ago(4)]
    }
}

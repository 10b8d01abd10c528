//! Principal variation search: alpha-beta that spends little on moves that are unlikely to matter.

use std::ops::ControlFlow::{Break, Continue};
use std::rc::Rc;

use super::history::{Arrival, QuietSlots};
use super::meter::Meter;
use super::node::{Node, Task};
use super::ordering::{Breadth, Queue};
use super::pruning::{Prospect, Verdict};
use super::score::{DRAW, INFINITE, MAX_PLY, is_mate, mated_at};
use super::{Limits, Memory};
use crate::rules::chess::{Move, Position};

/// What is kept for each ply of the line being searched.
#[derive(Clone)]
pub struct Ply {
    pub queue: Queue,
    pub tried: Vec<Move>,
    /// The move being searched, or the default for a pass.
    pub arrival: Arrival,
    /// Its history, if it is quiet.
    pub slots: Option<QuietSlots>,
    /// `None` in check.
    pub standing: Option<i32>,
    /// How many of the moves a ply above have been refuted here.
    pub cuts: i32,
    pub line: Vec<Move>,
}

pub struct Tree {
    pub memory: Memory,
    pub meter: Rc<Meter>,
    pub plies: Vec<Ply>,
    /// The game's earlier positions, then those of the line being searched.
    pub hashes: Vec<u64>,
    pub limits: Limits,
    /// The depth asked of the root. No line is extended once it is twice as long.
    pub horizon: usize,
}

impl Tree {
    pub fn new(memory: Memory, meter: Rc<Meter>, hashes: Vec<u64>, limits: Limits) -> Tree {
        let ply = Ply {
            queue: Queue::new(),
            tried: Vec::new(),
            arrival: Arrival::default(),
            standing: None,
            cuts: 0,
            slots: None,
            line: Vec::new(),
        };
        Tree { memory, meter, plies: vec![ply; MAX_PLY + 2], hashes, limits, horizon: 0 }
    }

    /// The position's score, or a bound on it outside the window. `None` once the search must stop.
    pub async fn search(&mut self, position: &Position, task: Task) -> Option<i32> {
        self.meter.pause_if_due().await;
        if self.meter.is_spent() {
            return None;
        }
        // Most positions are settled at once, and need no frame on the heap.
        match self.open(position, task) {
            Break(score) => Some(score),
            Continue(node) => {
                self.hashes.push(node.hash);
                let score = Box::pin(self.expand(position, &node)).await;
                self.hashes.pop();
                score
            }
        }
    }

    /// Tries a pass, sees whether the table's move deserves more depth, and then searches the moves.
    async fn expand(&mut self, position: &Position, node: &Node) -> Option<i32> {
        let task @ Task { alpha, beta, ply, .. } = node.task;
        if let Some(depth) = node.depth_after_pass(position)
            && self.plies[ply - 1].arrival != Arrival::default()
        {
            self.plies[ply].arrival = Arrival::default();
            self.plies[ply].slots = None;
            let below = task.below((alpha, beta), depth, !task.expects_cut);
            let score = -self.search(&position.pass(), below).await?;
            if score >= beta {
                return Some(if is_mate(score) { beta } else { score });
            }
        }
        let may_extend = ply < 2 * self.horizon;
        let mut extension = i32::from(may_extend && node.rests_on_one_move());
        if let Some(test) = node.singularity_test().filter(|_| may_extend) {
            let (others, bar) = (self.try_moves(position, &test, 0).await?, test.task.beta);
            extension = if others < bar {
                1 + i32::from(others < bar - 20 && !task.is_principal())
            } else if bar >= beta {
                // A second move is good enough too, so one of them is sure to hold.
                return Some(bar);
            } else {
                -i32::from(task.expects_cut || node.estimate() >= Some(beta))
            };
        }
        self.try_moves(position, node, extension).await
    }

    /// `extension` is for the table's move.
    async fn try_moves(&mut self, position: &Position, node: &Node, extension: i32) -> Option<i32> {
        let task @ Task { mut alpha, beta, depth, ply, .. } = node.task;
        // The table may have lost the root's best move, which a stopped search relies on.
        let leader = if ply == 0 { self.meter.report.borrow().line.first().copied() } else { None };
        let first = leader.or(node.remembered());
        let before = self.arrivals_before(ply);
        if !self.plies[ply].queue.start(position, first, Breadth::All, before) {
            return Some(if position.is_check() { mated_at(ply) } else { DRAW });
        }
        self.plies[ply].tried.clear();
        let (mut best_score, mut best, mut number) = (-INFINITE, None, 0);
        while let Some(prospect) =
            self.next_prospect(position, node, &mut number, best_score, alpha)
        {
            let (chosen, next) =
                (prospect.candidate.chosen, position.play(prospect.candidate.chosen));
            self.plies[ply].arrival = Arrival::of(position, chosen);
            self.plies[ply].slots = prospect.slots;
            self.plies[ply].tried.push(chosen);
            let extension = if Some(chosen) == first { extension } else { 0 };
            let mut full = depth - 1 + extension;
            // Later moves need only be shown to be worse, and are searched in full if they aren't.
            let cuts = self.plies[ply + 1].cuts;
            let reduction = node.reduction(position, &prospect, next.is_check(), cuts);
            let (mut top, mut trial) =
                (if number == 1 { beta } else { alpha + 1 }, full - reduction);
            let score = loop {
                let expects_cut =
                    trial < full || !task.expects_cut && (top < beta || !task.is_principal());
                let score =
                    -self.search(&next, task.below((alpha, top), trial, expects_cut)).await?;
                if score > alpha && trial < full {
                    // A move that is far the best gets a ply more, and one that is barely so, less.
                    full += i32::from(score > best_score + 40 + 4 * full)
                        - i32::from(score < best_score + 8);
                    if trial < full {
                        trial = full;
                        continue;
                    }
                }
                if score <= alpha || score >= beta || top == beta {
                    break score;
                }
                top = beta;
            };
            best_score = best_score.max(score);
            if score > alpha {
                (alpha, best) = (score, Some(chosen));
                if task.is_principal() {
                    self.extend_line(chosen, score, ply);
                }
                if score >= beta {
                    break;
                }
            }
        }
        if number == 0 {
            return Some(node.standing.filter(|_| node.excluded.is_none()).unwrap_or(alpha));
        }
        self.close(position, node, best, best_score);
        Some(best_score)
    }

    /// The next move that is worth a search. `number` counts those that were considered.
    fn next_prospect(
        &mut self,
        position: &Position,
        node: &Node,
        number: &mut i32,
        best_score: i32,
        alpha: i32,
    ) -> Option<Prospect> {
        let (ply, history) = (node.task.ply, &self.memory.history);
        let may_prune = ply > 0 && !is_mate(best_score);
        loop {
            let queue = &mut self.plies[ply].queue;
            if may_prune
                && (node.has_tried_enough(*number) || node.is_futile(node.task.depth, alpha))
            {
                queue.narrow();
            }
            let candidate = queue.next(position, history)?;
            let chosen = candidate.chosen;
            if Some(chosen) == node.excluded || self.overlooks(position, chosen, ply) {
                continue;
            }
            *number += 1;
            let queue = &mut self.plies[ply].queue;
            let slots =
                candidate.is_quiet().then(|| QuietSlots::of(position, chosen, &queue.setting));
            let history = match slots {
                Some(slots) => history.of_quiet(slots),
                None => history.of_capture(position, chosen),
            };
            let is_exposed = queue.setting.danger & (chosen.from().bit() | chosen.to().bit()) != 0;
            let prospect = Prospect { candidate, history, slots, is_exposed, number: *number };
            if !may_prune {
                return Some(prospect);
            }
            match node.verdict(position, &prospect, alpha) {
                Verdict::Search => return Some(prospect),
                Verdict::Skip => {}
                Verdict::SkipQuiets => queue.narrow(),
            }
        }
    }

    fn extend_line(&mut self, chosen: Move, score: i32, ply: usize) {
        let (above, below) = self.plies.split_at_mut(ply + 1);
        let line = &mut above[ply].line;
        line.clear();
        line.push(chosen);
        line.extend_from_slice(&below[0].line);
        if ply == 0 {
            let mut report = self.meter.report.borrow_mut();
            report.score = score;
            // A score that leaves its window comes with only the start of its line.
            if !report.line.starts_with(line) {
                report.line.clone_from(line);
            }
        }
    }
}

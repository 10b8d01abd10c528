//! Principal variation search: alpha-beta that spends little on moves that are unlikely to matter.

use std::rc::Rc;

use super::endgame::force;
use super::exchange::wins_at_least;
use super::history::Arrival;
use super::meter::Meter;
use super::ordering::Candidate;
use super::pruning::{DEEPEST_PRUNING, Node, checks_directly};
use super::score::{DRAW, INFINITE, MAX_PLY, is_mate, mated_at};
use super::table::{Bound, Entry};
use super::{Limits, Memory};
use crate::rules::chess::{Move, Position};

/// What is kept for each ply of the line being searched.
#[derive(Clone, Default)]
pub struct Ply {
    pub candidates: Vec<Candidate>,
    pub failed_quiets: Vec<Move>,
    pub killer: Option<Move>,
    /// `None` for a pass.
    arrival: Option<Arrival>,
    /// `None` in check.
    standing: Option<i32>,
    line: Vec<Move>,
}

pub struct Tree {
    pub memory: Memory,
    pub meter: Rc<Meter>,
    pub plies: Vec<Ply>,
    /// The game's earlier positions, then those of the line being searched.
    hashes: Vec<u64>,
    limits: Limits,
}

impl Tree {
    pub fn new(memory: Memory, meter: Rc<Meter>, hashes: Vec<u64>, limits: Limits) -> Tree {
        Tree { memory, meter, plies: vec![Ply::default(); MAX_PLY + 2], hashes, limits }
    }

    /// The position's score, or a bound on it outside `window`. `None` once the search must stop.
    pub async fn search(
        &mut self,
        position: &Position,
        window: (i32, i32),
        mut depth: i32,
        ply: usize,
    ) -> Option<i32> {
        let (mut alpha, beta) = window;
        let is_principal = beta - alpha > 1;
        self.meter.count_node();
        let entry = self.memory.table.get(position.hash());
        if let Some(entry) = entry.filter(|entry| !is_principal && i32::from(entry.depth) >= depth)
            && let Some(score) = entry.settles(alpha, beta, ply)
            && position.halfmove_clock() < 90
        {
            return Some(score);
        }
        let remembered = entry.and_then(|entry| entry.best);
        // With no move to try first, a deep search is dear, and the position was of little note.
        depth -= i32::from(depth >= 4 && remembered.is_none());

        let standing = (!position.is_check()).then(|| self.judge(position));
        self.plies[ply].standing = standing;
        self.plies[ply + 1].killer = None;
        let is_improving =
            standing.is_some() && (ply < 2 || standing > self.plies[ply - 2].standing);
        if let Some(standing) = standing.filter(|_| !is_principal && !is_mate(beta)) {
            let estimate = entry.map_or(standing, |entry| entry.improve(standing));
            if depth <= DEEPEST_PRUNING
                && estimate - 85 * depth + 55 * i32::from(is_improving) >= beta
            {
                return Some((estimate + beta) / 2);
            }
            // A position that holds even after a pass will hold after a move, bar zugzwang.
            let may_pass = self.plies[ply - 1].arrival.is_some()
                && force(position, position.side_to_move()) > 0;
            if depth >= 3 && estimate >= beta && may_pass {
                let shallow = depth - 4 - depth / 4 - ((estimate - beta) / 200).min(2);
                self.plies[ply].arrival = None;
                let score = self.descend(position, &position.pass(), window, shallow, ply).await?;
                if score >= beta {
                    return Some(if is_mate(score) { beta } else { score });
                }
            }
        }

        if !self.list_moves(position, remembered, ply) {
            return Some(if position.is_check() { mated_at(ply) } else { DRAW });
        }
        let node = Node { depth, is_principal, is_improving, standing };
        let (mut best_score, mut best, mut tried) = (-INFINITE, None, 0);
        let mut has_quiets = ply > 0;
        self.plies[ply].failed_quiets.clear();
        while let Some(candidate) = self.next_candidate(position, ply) {
            let (chosen, next) = (candidate.chosen, position.play(candidate.chosen));
            let gives_check = next.is_check();
            tried += 1;
            if ply > 0
                && !is_mate(best_score)
                && !gives_check
                && node.is_too_costly(position, candidate)
            {
                continue;
            }
            self.plies[ply].arrival = Some(Arrival::of(position, chosen));
            let extends = gives_check && (depth == 1 || wins_at_least(position, chosen, 0));
            let full = depth - 1 + i32::from(extends);
            // Later moves need only be shown to be worse, and are searched in full if they aren't.
            let mut trial = match tried {
                1 => (window.1, full),
                _ => (alpha + 1, full - node.reduction(candidate, tried, gives_check)),
            };
            let score = loop {
                let score = self.descend(position, &next, (alpha, trial.0), trial.1, ply).await?;
                trial = match trial {
                    (top, reduced) if score > alpha && reduced < full => (top, full),
                    (top, _) if score > alpha && score < beta && top < beta => (beta, full),
                    _ => break score,
                };
            };
            best_score = best_score.max(score);
            if score > alpha {
                (alpha, best) = (score, Some(chosen));
                if is_principal {
                    self.extend_line(chosen, score, ply);
                }
            }
            if score >= beta {
                if candidate.is_quiet {
                    self.learn(position, chosen, depth, ply);
                }
                break;
            }
            if candidate.is_quiet {
                self.plies[ply].failed_quiets.push(chosen);
            }
            if has_quiets && !is_mate(best_score) && node.is_done_with_quiets(tried, alpha) {
                has_quiets = false;
                let is_forcing =
                    |left: &Candidate| !left.is_quiet || checks_directly(position, left.chosen);
                self.plies[ply].candidates.retain(is_forcing);
            }
        }
        if tried == 0 {
            return standing;
        }
        let bound = match best {
            None => Bound::AtMost,
            Some(_) if best_score >= beta => Bound::AtLeast,
            Some(_) => Bound::Exact,
        };
        let entry = Entry::new(best, best_score, bound, depth, ply);
        self.memory.table.put(position.hash(), entry);
        // What a capture wins says nothing of the evaluation.
        if let Some(standing) = standing
            && best.is_none_or(|best| position.captured_by(best).is_none())
        {
            self.memory.judge.correct(position, entry.improve(standing) - standing, depth);
        }
        Some(best_score)
    }

    /// The score of `next` for the side that moves to it from `position`.
    async fn descend(
        &mut self,
        position: &Position,
        next: &Position,
        (alpha, beta): (i32, i32),
        depth: i32,
        ply: usize,
    ) -> Option<i32> {
        self.meter.pause_if_due().await;
        if self.meter.is_spent() {
            return None;
        }
        self.plies[ply + 1].line.clear();
        self.hashes.push(position.hash());
        let score = if self.is_drawn(next) {
            self.meter.count_node();
            DRAW
        } else if depth <= 0 || ply + 1 >= MAX_PLY || alpha >= -mated_at(ply + 1) {
            self.settle(next, (-beta, -alpha), ply + 1)
        } else {
            Box::pin(self.search(next, (-beta, -alpha), depth, ply + 1)).await?
        };
        self.hashes.pop();
        Some(-score)
    }

    /// Says whether there is any legal move.
    fn list_moves(&mut self, position: &Position, remembered: Option<Move>, ply: usize) -> bool {
        let moves = position.legal_moves();
        // The table may have lost the root's best move, which a stopped search relies on.
        let leader = if ply == 0 { self.meter.report.borrow().line.first().copied() } else { None };
        self.rank(position, &moves, leader.or(remembered), ply);
        !moves.is_empty()
    }

    fn extend_line(&mut self, chosen: Move, score: i32, ply: usize) {
        let (above, below) = self.plies.split_at_mut(ply + 1);
        let line = &mut above[ply].line;
        line.clear();
        line.push(chosen);
        line.extend_from_slice(&below[0].line);
        if ply == 0 {
            let mut report = self.meter.report.borrow_mut();
            (report.score, report.line) = (score, line.clone());
        }
    }

    /// One repetition is enough: what was best once would be best again.
    fn is_drawn(&self, position: &Position) -> bool {
        let clock = position.halfmove_clock() as usize;
        if clock >= 100 {
            return !position.is_check() || !position.legal_moves().is_empty();
        }
        self.hashes[self.hashes.len().saturating_sub(clock)..].contains(&position.hash())
    }

    pub fn judge(&mut self, position: &Position) -> i32 {
        self.memory.judge.score(position) + self.limits.manner.misjudgement(position)
    }

    pub fn overlooks(&self, position: &Position, chosen: Move, ply: usize) -> bool {
        match ply {
            0 => !self.limits.moves.is_empty() && !self.limits.moves.contains(&chosen),
            _ => self.limits.manner.overlooks(position, chosen),
        }
    }

    pub fn arrivals_before(&self, ply: usize) -> [Arrival; 2] {
        let ago = |plies| ply.checked_sub(plies).and_then(|ply: usize| self.plies[ply].arrival);
        [ago(1).unwrap_or_default(), ago(2).unwrap_or_default()]
    }
}

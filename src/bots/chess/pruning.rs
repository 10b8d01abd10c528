//! Which positions and moves the search skips, and which it looks at more or less deeply.

use super::endgame::has_officers;
use super::exchange::{gain, wins_at_least};
use super::history::QuietSlots;
use super::node::{Node, Task};
use super::ordering::{Candidate, is_quiet};
use super::score::is_mate;
use super::table::Bound;
use crate::rules::chess::Position;

const DEEPEST_PRUNING: i32 = 8;
const SHALLOWEST_TEST: i32 = 6;
/// Reductions are worked out in parts of a ply.
const PLY: i32 = 256;

/// What to do with a move.
#[derive(PartialEq)]
pub enum Verdict {
    Search,
    Skip,
    /// And every quiet move after it, other than checks.
    SkipQuiets,
}

/// A move, with what the search knows of it before playing it.
#[derive(Clone, Copy)]
pub struct Prospect {
    pub candidate: Candidate,
    pub history: i32,
    pub slots: Option<QuietSlots>,
    /// Whether either of its squares is attacked.
    pub is_exposed: bool,
    /// From 1, in the order of the node's moves.
    pub number: i32,
}

impl Node {
    /// The estimate, where the search may act on it alone.
    fn trusted_estimate(&self) -> Option<i32> {
        self.estimate().filter(|_| !self.task.is_principal() && !is_mate(self.task.beta))
    }

    /// A score, if the lead is more than a search this shallow is likely to overturn.
    pub fn is_far_ahead(&self) -> Option<i32> {
        let (Task { beta, depth, .. }, estimate) = (self.task, self.trusted_estimate()?);
        let margin = (55 * (depth - i32::from(self.is_improving))).max(20);
        (depth <= DEEPEST_PRUNING && estimate - margin >= beta).then_some((estimate + beta) / 2)
    }

    /// Whether only a capture is likely to help.
    pub fn is_far_behind(&self) -> bool {
        let Task { alpha, depth, .. } = self.task;
        depth <= 3 && self.trusted_estimate().is_some_and(|estimate| estimate + 200 * depth < alpha)
    }

    /// How deeply to search a pass. What holds even then will hold after a move, bar zugzwang.
    pub fn depth_after_pass(&self, position: &Position) -> Option<i32> {
        let (Task { beta, depth, .. }, estimate) = (self.task, self.trusted_estimate()?);
        let is_promising = estimate >= beta && self.standing? + 20 * depth >= beta + 100;
        (depth >= 3 && is_promising && has_officers(position, position.side_to_move()))
            .then(|| depth - 4 - depth / 3 - ((estimate - beta) / 200).min(3))
    }

    /// Whether the table's move has been good enough, though the position looks too poor for that.
    /// It stands in for the test below at shallow nodes.
    pub fn rests_on_one_move(&self) -> bool {
        let Task { alpha, depth, expects_cut, .. } = self.task;
        depth < SHALLOWEST_TEST
            && expects_cut
            && self.standing.is_some_and(|standing| standing + 25 <= alpha)
            && self.entry.is_some_and(|entry| entry.bound == Bound::AtLeast)
    }

    /// The search without the table's move that would show it to be the only good one.
    pub fn singularity_test(&self) -> Option<Node> {
        let (Task { depth, ply, .. }, entry) = (self.task, self.entry?);
        let is_reliable = entry.bound != Bound::AtMost && i32::from(entry.depth) >= depth - 3;
        if depth < SHALLOWEST_TEST || ply == 0 || !is_reliable || is_mate(entry.score(ply)) {
            return None;
        }
        let (mut test, beta) = (*self, entry.score(ply) - depth * 3 / 2);
        test.task = Task { alpha: beta - 1, beta, depth: (depth - 1) / 2, ..self.task };
        test.excluded = Some(entry.best()?);
        Some(test)
    }

    /// Whether a quiet move that is searched `depth` plies deep has little chance of reaching `alpha`.
    pub fn is_futile(&self, depth: i32, alpha: i32) -> bool {
        let margin = 90 + 80 * depth;
        depth <= 6 && self.standing.is_some_and(|standing| standing + margin <= alpha)
    }

    /// Whether so many moves have failed that the quiet ones left are not worth trying.
    pub fn has_tried_enough(&self, tried: i32) -> bool {
        let enough = (3 + self.task.depth.pow(2)) / (2 - i32::from(self.is_improving));
        self.standing.is_some() && tried > enough
    }

    /// For a move that is not the first, at a node that has already escaped mate.
    pub fn verdict(&self, position: &Position, prospect: &Prospect, alpha: i32) -> Verdict {
        let (Prospect { candidate, history, number, .. }, depth) = (*prospect, self.task.depth);
        let likely = (depth - lateness(depth, number) / PLY + history / 4096).max(0);
        let price = if candidate.is_quiet_check() {
            20 * likely * likely + 10
        } else if candidate.is_quiet() {
            if self.is_futile(likely, alpha) {
                return Verdict::SkipQuiets;
            } else if depth <= 4 && history < -2000 * depth {
                return Verdict::Skip;
            } else if !prospect.is_exposed {
                return Verdict::Search;
            }
            14 * likely * likely + 10
        } else if candidate.loses_material() {
            let hope = gain(position, candidate.chosen) + 200 + 150 * likely;
            if self.standing.is_some_and(|standing| likely <= 4 && standing + hope <= alpha) {
                return Verdict::Skip;
            }
            90 * depth + history / 64
        } else {
            return Verdict::Search;
        };
        if wins_at_least(position, candidate.chosen, -price) {
            Verdict::Search
        } else {
            Verdict::Skip
        }
    }

    /// How many plies less a late move gets. `cuts` is how many replies have refuted earlier ones.
    pub fn reduction(
        &self,
        position: &Position,
        prospect: &Prospect,
        gives_check: bool,
        cuts: i32,
    ) -> i32 {
        let (Prospect { candidate, history, number, .. }, task) = (*prospect, self.task);
        let is_sound_capture = !candidate.is_quiet() && !candidate.loses_material();
        if task.depth < 3 || number <= 1 + i32::from(task.is_principal()) {
            return 0;
        }
        let remembers_capture = self.remembered().is_some_and(|best| !is_quiet(position, best));
        let part = |holds: bool, size: i32| i32::from(holds) * size;
        let parts = lateness(task.depth, number) - history / 18
            + part(task.expects_cut, PLY * 3 / 2)
            + part(!self.is_improving, PLY * 3 / 4)
            + part(remembers_capture && candidate.is_quiet(), PLY * 3 / 4)
            + part(cuts > 3, PLY / 2)
            - part(task.is_principal(), PLY / 2)
            - part(self.was_principal, PLY * 3 / 4)
            - part(gives_check, PLY)
            - part(candidate.is_killer(), PLY)
            - part(!candidate.is_quiet(), PLY * 3 / 4)
            - part(is_sound_capture, PLY);
        (parts / PLY).clamp(0, task.depth - 2)
    }
}

/// The reduction of an ordinary move, in parts of a ply.
fn lateness(depth: i32, number: i32) -> i32 {
    270 + log2_in_16ths(depth) * log2_in_16ths(number) * 7 / 32
}

/// Straight between the powers of two, which is near enough and needs no floats.
fn log2_in_16ths(number: i32) -> i32 {
    let whole = number.ilog2() as i32;
    16 * whole + ((16 * number) >> whole) - 16
}

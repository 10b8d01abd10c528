//! What a search of one position is asked, and what it knows.

use super::table::Entry;
use crate::rules::chess::Move;

/// What a search of one position is asked.
#[derive(Clone, Copy)]
pub struct Task {
    pub alpha: i32,
    pub beta: i32,
    pub depth: i32,
    pub ply: usize,
    /// Whether some move is expected to reach `beta`.
    pub expects_cut: bool,
}

impl Task {
    pub fn is_principal(&self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The task one ply on that tells this one about scores from `alpha` to `beta`.
    pub fn below(&self, (alpha, beta): (i32, i32), depth: i32, expects_cut: bool) -> Task {
        Task { alpha: -beta, beta: -alpha, depth, ply: self.ply + 1, expects_cut }
    }
}

/// What is known of a position whose moves have to be searched.
#[derive(Clone, Copy)]
pub struct Node {
    pub task: Task,
    pub hash: u64,
    pub entry: Option<Entry>,
    /// A move to leave out, to see how the others fare.
    pub excluded: Option<Move>,
    pub evaluation: i32,
    /// The evaluation, corrected. `None` in check.
    pub standing: Option<i32>,
    /// Whether that is better than a move ago.
    pub is_improving: bool,
    pub was_principal: bool,
}

impl Node {
    pub fn remembered(&self) -> Option<Move> {
        self.entry.and_then(|entry| entry.best())
    }

    /// The best guess at the score.
    pub fn estimate(&self) -> Option<i32> {
        self.standing.map(|standing| self.entry.map_or(standing, |entry| entry.improve(standing)))
    }
}

//! The transposition table: what earlier searches found, by position.

use super::score::is_mate;
use crate::rules::chess::Move;

#[derive(Clone, Copy, PartialEq)]
pub enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy)]
pub struct Entry {
    check: u32,
    pub best: Option<Move>,
    score: i16,
    pub depth: u8,
    bound: Bound,
}

impl Entry {
    pub fn new(best: Option<Move>, score: i32, bound: Bound, depth: i32, ply: usize) -> Entry {
        // A mate is kept as its distance from here, since the position may recur at another ply.
        let score = if is_mate(score) { score + score.signum() * ply as i32 } else { score };
        Entry { check: 0, best, score: score as i16, depth: depth as u8, bound }
    }

    fn score(&self, ply: usize) -> i32 {
        let score = i32::from(self.score);
        if is_mate(score) { score - score.signum() * ply as i32 } else { score }
    }

    /// The score, if it answers a search between these bounds.
    pub fn settles(&self, alpha: i32, beta: i32, ply: usize) -> Option<i32> {
        let score = self.score(ply);
        match self.bound {
            Bound::Exact => Some(score),
            Bound::AtLeast => (score >= beta).then_some(score),
            Bound::AtMost => (score <= alpha).then_some(score),
        }
    }

    /// The estimate, moved inside what is known.
    pub fn improve(&self, estimate: i32) -> i32 {
        let known = self.settles(estimate, estimate, 0);
        known.filter(|&score| !is_mate(score)).unwrap_or(estimate)
    }
}

pub struct Table(Vec<Option<Entry>>);

impl Table {
    pub fn new(kilobytes: usize) -> Table {
        Table(vec![None; (1024 * kilobytes / size_of::<Option<Entry>>()).max(1)])
    }

    fn slot(&self, hash: u64) -> usize {
        (((hash >> 32) * self.0.len() as u64) >> 32) as usize
    }

    pub fn get(&self, hash: u64) -> Option<Entry> {
        self.0[self.slot(hash)].filter(|entry| entry.check == hash as u32)
    }

    pub fn put(&mut self, hash: u64, mut entry: Entry) {
        if let Some(old) = self.get(hash) {
            if old.depth > entry.depth + 3 && entry.bound != Bound::Exact {
                return;
            }
            entry.best = entry.best.or(old.best);
        }
        let slot = self.slot(hash);
        self.0[slot] = Some(Entry { check: hash as u32, ..entry });
    }
}

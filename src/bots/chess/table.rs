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
    check: u16,
    /// The default for none.
    best: Move,
    score: i16,
    /// Before any correction. It means nothing in check.
    pub evaluation: i16,
    pub depth: u8,
    pub bound: Bound,
    /// Whether the position has been on a best line.
    pub was_principal: bool,
    /// Tells apart positions with the same slot and check.
    recheck: u8,
}

impl Entry {
    pub fn new(best: Option<Move>, score: i32, bound: Bound, evaluation: i32, ply: usize) -> Entry {
        // A mate is kept as its distance from here, since the position may recur at another ply.
        let score = if is_mate(score) { score + score.signum() * ply as i32 } else { score };
        let (best, score, evaluation) = (best.unwrap_or_default(), score as i16, evaluation as i16);
        Entry {
            check: 0,
            best,
            score,
            evaluation,
            depth: 0,
            bound,
            was_principal: false,
            recheck: 0,
        }
    }

    pub fn best(&self) -> Option<Move> {
        (self.best != Move::default()).then_some(self.best)
    }

    pub fn score(&self, ply: usize) -> i32 {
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

    #[inline]
    pub fn get(&self, hash: u64) -> Option<Entry> {
        let checks = (hash as u16, (hash >> 16) as u8);
        self.0[self.slot(hash)].filter(|entry| (entry.check, entry.recheck) == checks)
    }

    #[inline]
    pub fn put(&mut self, hash: u64, mut entry: Entry) {
        let slot = self.slot(hash);
        if let Some(old) = self.get(hash) {
            if old.depth > entry.depth + 3 && entry.bound != Bound::Exact {
                return;
            }
            entry.best = entry.best().unwrap_or(old.best);
            entry.was_principal |= old.was_principal;
        } else if let Some(other) = self.0[slot].as_mut().filter(|old| old.depth > entry.depth + 3)
        {
            // A deep entry outlasts a few shallow rivals, but not so many that it could go stale.
            other.depth -= 1;
            return;
        }
        self.0[slot] = Some(Entry { check: hash as u16, recheck: (hash >> 16) as u8, ..entry });
    }
}

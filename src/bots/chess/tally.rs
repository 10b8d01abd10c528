//! How the evaluation's terms are added up.

use super::Term;
use super::terms::Pair;

/// Takes what the evaluation finds. The search sums it and the tuner lists it, so the two agree.
pub trait Tally: Default {
    fn add(&mut self, term: Term, index: usize, times: i32);

    /// Once for each square of the set.
    #[inline(always)]
    fn add_each(&mut self, term: Term, index: usize, set: u64) {
        self.add(term, index, set.count_ones() as i32);
    }

    #[inline(always)]
    fn add_if(&mut self, term: Term, index: usize, holds: bool) {
        self.add(term, index, holds.into());
    }
}

impl Tally for Pair {
    #[inline(always)]
    fn add(&mut self, term: Term, index: usize, times: i32) {
        self.0 += term.weights()[index].0 * times;
    }
}

/// What counts for one side.
#[derive(Clone, Copy, Default)]
pub struct Account<T> {
    pub worth: T,
    /// To the other king. Its parts count for more together than apart.
    pub danger: T,
}

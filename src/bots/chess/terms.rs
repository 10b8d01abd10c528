//! How the evaluation's terms are declared and added up.

use super::Term;

/// Declares `Term`, each with its weights for the middle game and the ending.
macro_rules! terms {
    ($($name:ident: [$(($middle:expr, $ending:expr)),* $(,)?],)*) => {
        use super::terms::Pair;

        #[derive(Clone, Copy, Debug)]
        pub enum Term {
            $($name),*
        }

        impl Term {
            pub const ALL: &[Term] = &[$(Term::$name),*];

            // Each caller names its term, so inlining folds the match away.
            #[inline(always)]
            pub fn weights(self) -> &'static [Pair] {
                match self {
                    $(Term::$name => const { &[$(Pair::new($middle, $ending)),*] }),*
                }
            }
        }
    };
}
pub(super) use terms;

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

/// A value for the middle game and one for the ending, in one number so that one addition does both.
#[derive(Clone, Copy, Default)]
pub struct Pair(i32);

impl Pair {
    pub const fn new(middle: i32, ending: i32) -> Pair {
        Pair((ending << 16) + middle)
    }

    pub fn middle(self) -> i32 {
        (self.0 as i16).into()
    }

    pub fn ending(self) -> i32 {
        (self.0 + 0x8000) >> 16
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

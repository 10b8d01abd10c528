//! How the evaluation's terms are declared and added up.

use super::Term;

/// Declares `Term`, each with its weights for the middle game and the ending.
macro_rules! terms {
    ($($name:ident: $weights:expr,)*) => {
        #[derive(Clone, Copy, Debug)]
        pub enum Term {
            $($name),*
        }

        impl Term {
            pub const ALL: &[Term] = &[$(Term::$name),*];

            #[inline(always)]
            pub fn weights(self) -> &'static [(i16, i16)] {
                const WEIGHTS: &[&[(i16, i16)]] = &[$(&$weights),*];
                WEIGHTS[self as usize]
            }
        }
    };
}
pub(super) use terms;

/// Takes what the evaluation finds. The search sums it and the tuner lists it, so the two agree.
pub trait Tally {
    fn add(&mut self, term: Term, index: usize, times: i32);

    /// From here on, what is added counts for the other side.
    fn change_sides(&mut self);
}

#[derive(Default)]
pub struct Sum {
    pub middle: i32,
    pub ending: i32,
}

impl Tally for Sum {
    #[inline(always)]
    fn add(&mut self, term: Term, index: usize, times: i32) {
        let (middle, ending) = term.weights()[index];
        self.middle += i32::from(middle) * times;
        self.ending += i32::from(ending) * times;
    }

    fn change_sides(&mut self) {
        *self = Sum { middle: -self.middle, ending: -self.ending };
    }
}

//! How the evaluation's terms are declared.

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

/// A value for the middle game and one for the ending, in one number so that one addition does both.
#[derive(Clone, Copy, Default)]
pub struct Pair(pub(super) i32);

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

//! What each fuzzed reader has in common.

use crate::rules::random::Seed;

/// With castling, promotions and a capture in passing at hand.
pub(crate) const BUSY_FEN: &str = "r3k2r/1P4p1/8/8/3pP3/8/1p6/RN2K1NR b KQkq e3 0 12";

/// One kind of outside text, and the code that reads it.
pub struct Reader {
    /// What `scripts/fuzz` calls it.
    pub name: &'static str,
    /// Sound inputs, to be damaged.
    pub samples: fn() -> Vec<Vec<u8>>,
    /// Reads the input and uses what it holds, or gives the refusal. Anything wrong is a panic.
    pub read: fn(&[u8]) -> Result<(), String>,
}

impl Reader {
    /// Whether the input was read. If not, the reason must be one short line.
    pub fn accepts(&self, input: &[u8]) -> bool {
        let Err(cause) = (self.read)(input) else { return true };
        assert!(cause.len() < 600 && !cause.contains(char::is_control), "{cause:?}");
        false
    }
}

pub(crate) fn texts(samples: &[&str]) -> Vec<Vec<u8>> {
    samples.iter().map(|sample| sample.as_bytes().to_vec()).collect()
}

/// The screens are a hundred times slower than a reader, so only some inputs go on to them.
pub(super) fn goes_on_screen(input: &[u8]) -> bool {
    Seed::from_bytes(input).branch(0).0.is_multiple_of(32)
}

pub(super) fn refusal(error: impl ToString) -> String {
    error.to_string()
}

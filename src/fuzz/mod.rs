//! Every reader of outside text, fed damaged samples: briefly by proptest in every test run, and
//! at length by `scripts/fuzz`.

mod chess;
mod fields;
mod links;
// proptest does not build for the browser.
#[cfg(all(test, not(target_arch = "wasm32")))]
mod mutations;
mod patterns;
mod saves;
mod tasks;
mod ttc;

use crate::cli::{TBP_READER, UCI_READER};
use crate::rules::random::Seed;

/// All of them.
pub const READERS: [Reader; 14] = [
    saves::SAVES,
    saves::LOGS,
    links::LINKS,
    links::REPLAYS,
    fields::FUMEN,
    fields::PUYOP,
    patterns::PATTERNS,
    chess::FEN,
    chess::PGN,
    tasks::TASKS,
    ttc::TTC,
    UCI_READER,
    TBP_READER,
    crate::net::fuzz::READER,
];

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
fn goes_on_screen(input: &[u8]) -> bool {
    Seed::from_bytes(input).branch(0).0.is_multiple_of(32)
}

fn refusal(error: impl ToString) -> String {
    error.to_string()
}

//! Every reader of outside text, fed damaged samples: briefly by proptest in every test run, and
//! at length by `scripts/fuzz`.

mod chess;
mod fields;
mod links;
// proptest does not build for the browser.
#[cfg(all(test, not(target_arch = "wasm32")))]
mod mutations;
mod patterns;
pub(crate) mod reader;
mod saves;
mod tasks;
mod ttc;

pub use reader::Reader;

use crate::cli::{TBP_READER, UCI_READER};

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

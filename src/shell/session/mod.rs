//! A match of any game, from its start to its result: the top bar, pausing, questions and saving.

mod input;
mod show;
mod state;

pub use state::{QUIET_MS, Session};

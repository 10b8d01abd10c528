//! Puzzles of chess: the engine plays itself, and a slip that only one line punishes is a puzzle.

mod difficulty;
mod engine;
mod forcing;
mod games;
mod lines;
mod setting;
mod slips;
mod themes;

pub use setting::set;
#[cfg(test)]
pub use themes::theme;

//! Puzzles of Puyo: a chain is built backward, and pairs are lifted off its top.

mod chains;
mod setting;

#[cfg(test)]
pub use setting::play;
pub use setting::set;

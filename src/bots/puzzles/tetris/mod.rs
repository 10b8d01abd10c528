//! Puzzles of Tetris: perfect clears and T-spins are carved out of a stack, and digs are played.

mod carving;
mod clears;
mod digs;
mod painting;
mod setting;
mod spins;

#[cfg(test)]
pub use setting::play;
pub use setting::set;

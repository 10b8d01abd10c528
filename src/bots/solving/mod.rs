//! The presses that play a task's solution, for hints, for showing it, and for going back to a move.

mod press;
pub mod puyo;
pub mod tetris;

pub use press::Press;

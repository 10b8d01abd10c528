//! The games as plain data: no clocks, files, floats or drawing.
//!
//! A falling-block game is a seed and an ordered list of presses and releases, each made between
//! two ticks. The same list gives the same game on every machine.

mod button;
pub mod chess;
pub(crate) mod exercise;
pub(crate) mod live;
mod opponent;
mod order;
pub mod play;
pub mod puyo;
pub mod random;
mod shift;
pub mod tetris;
pub mod tictactoe;
pub mod versus;

pub use button::{Button, Change, Facing, Turn};
pub(crate) use order::highest_first;

/// Ticks in one second of a falling-block game.
pub const TICKS_PER_SECOND: u32 = 60;
/// Presses and key repeat are timed in these. A millisecond is three, and a tenth of a tick five.
pub const MOMENTS_PER_TICK: u16 = 50;

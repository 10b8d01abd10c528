//! A position with a goal, and one way to reach it: what a lesson, a puzzle or a drill sets.

pub mod chess;
pub mod puyo;
mod standing;
pub mod tetris;

pub use standing::{Miss, Standing};

#[derive(Clone, Debug, PartialEq, Eq)]
// There are few at a time.
#[allow(clippy::large_enum_variant)]
pub enum Task {
    Tetris(tetris::Task),
    Puyo(puyo::Task),
    Chess(chess::Task),
}

//! Puzzles, each made from a seed and proved before it is given out.

mod chess;
mod pause;
mod puyo;
mod puzzle;
mod setter;
#[cfg(test)]
mod tests;
mod tetris;
mod theme;

pub use puzzle::Puzzle;
pub use setter::{Order, Setter};
pub use theme::Theme;

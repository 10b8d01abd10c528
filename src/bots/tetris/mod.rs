//! Where a Tetris piece can be put, worked out on bitboards.
//!
//! A piece starts one row below its spawn, and moves left, right, one row down and by quarter
//! turns. Its position is its facing and its *anchor*: the leftmost of its lowest cells. So the
//! positions of one facing are a set of cells, and a move is applied to many of them at once.

mod board;
mod cells;
#[cfg(test)]
mod conformance;
mod perft;
mod placements;
mod reach;
mod shape;
#[cfg(test)]
mod tests;

pub use perft::perft;

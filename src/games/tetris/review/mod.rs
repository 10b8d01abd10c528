//! The review of a game of Tetris: its graph, its costliest placements, and trying one again.

mod graph;
mod layout;
mod page;
mod placement;

pub use page::open;

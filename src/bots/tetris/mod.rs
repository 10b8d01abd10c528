//! The computer's Tetris: an opponent at eight levels, a search for hints and a judge for reviews.
//!
//! A piece starts one row below its spawn, and moves left, right, one row down and by quarter
//! turns. Its position is its facing and its *anchor*: the leftmost of its lowest cells. So the
//! positions of one facing are a set of cells, and a move is applied to many of them at once.

mod aims;
mod board;
mod cells;
#[cfg(test)]
mod conformance;
mod evaluation;
mod judge;
mod levels;
mod perft;
mod placements;
mod player;
mod reach;
mod routes;
mod search;
mod shape;
mod situation;
mod slots;
mod spot;
mod state;
mod terms;
#[cfg(test)]
mod tests;
mod tree;
mod weights;

pub use aims::{Aim, Values};
pub use judge::{Judge, Verdict};
pub use perft::perft;
pub use player::Player;
#[cfg(test)]
pub use routes::buttons_to;
pub use routes::place;
pub use search::Search;
pub use situation::{Hold, Situation};
pub use spot::Placement;
pub use terms::{TERMS, WEIGHT_COUNT};

//! The computer's Tetris: an opponent at eight levels, a search for hints and a judge for reviews.

mod aims;
mod board;
mod choice;
mod conditions;
#[cfg(test)]
mod conformance;
mod evaluation;
mod features;
mod judge;
mod levels;
mod openers;
pub mod perfect;
mod perft;
mod placements;
mod player;
mod reach;
mod rival;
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
mod turns;

pub use aims::Aim;
pub use board::Board;
pub use choice::{Choice, Question};
pub use conditions::Conditions;
pub use evaluation::{BLOCKS, DESIGN, Values};
pub use judge::{Judge, Verdict};
pub use perft::perft;
pub use placements::Placements;
pub use player::Player;
pub use rival::Rival;
pub use routes::{TURNS, buttons_by, buttons_to, place};
pub use search::Search;
pub use shape::centre;
pub use situation::{Hold, Situation};
pub use spot::{Placement, Spot};

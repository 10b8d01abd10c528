//! The computer's Puyo: an opponent at five levels, and a hint. It knows the fields, the falling
//! pair and the two previews, and guesses the rest.

mod beam;
mod board;
mod builder;
mod cells;
mod choice;
mod evaluation;
mod forms;
mod held;
mod judge;
mod levels;
mod player;
mod routes;
mod search;
mod tactics;
#[cfg(test)]
mod tests;
mod triggers;
mod weights;

pub use board::Board;
pub use choice::{Choice, Question, first_in_reach};
pub use forms::{Form, Goal};
pub use held::{Addition, best_trigger};
pub use judge::{Judge, Verdict, held_chain};
pub use player::Player;
pub use routes::Routes;
pub use tactics::Rival;

//! What the coach has in common for every game: an exercise in play, courses, puzzles and drills.

mod board;
mod card;
mod course;
mod course_page;
mod drill;
mod exercise;
mod exercise_match;
mod medal;
mod opening;
mod puzzle;
mod tutor;
mod wording;

pub use board::{Aid, Board};
pub use card::Card;
pub use course::{Course, entries};
pub use exercise::{Exercise, Guide, Series, Tries};
pub use opening::Coach;
pub use wording::press_words;

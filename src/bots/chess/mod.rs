//! The computer's chess: a search that can pause, its evaluation, and eight levels of play.

mod annotator;
mod book;
mod endgame;
mod evaluation;
mod exchange;
mod history;
mod instinct;
mod judge;
mod levels;
mod limits;
mod lines;
mod memory;
mod meter;
mod node;
mod ordering;
mod pruning;
mod question;
mod quiescence;
mod score;
mod search;
mod squares;
mod table;
#[cfg(test)]
mod tests;
mod tree;
mod visit;

pub use annotator::{Annotator, Variation, Verdict, winning_chance};
pub use book::choose as book_move;
pub use evaluation::{BLOCKS, DESIGN, features};
pub use exchange::{gain, wins_at_least, worth};
pub use levels::{LEVELS, limits, rating};
pub use limits::Limits;
pub use lines::{Line, Lines, LinesQuestion};
pub use memory::Memory;
pub use meter::Report;
pub use question::{History, Question};
pub use score::mate_in;
pub use search::Search;

//! The computer's chess: a search that can pause, its evaluation, and eight levels of play.

mod endgame;
mod evaluation;
mod exchange;
mod history;
mod judge;
mod levels;
mod meter;
mod ordering;
mod pawns;
mod pieces;
mod pruning;
mod quiescence;
mod score;
mod search;
mod squares;
mod table;
mod terms;
#[cfg(test)]
mod tests;
mod thinker;
mod tree;
mod weights;

pub use evaluation::Trace;
pub use levels::LEVELS;
pub use score::mate_in;
pub use search::{Limits, Memory, Report, Search};
pub use thinker::Thinker;
pub use weights::Term;

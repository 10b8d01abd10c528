//! The computer's chess: a search that can pause, its evaluation, and eight levels of play.

mod endgame;
mod evaluation;
mod exchange;
mod history;
mod instinct;
mod judge;
mod king;
mod levels;
mod limits;
mod memory;
mod meter;
mod node;
mod ordering;
mod pawns;
mod pieces;
mod pruning;
mod quiescence;
mod score;
mod search;
mod squares;
mod table;
mod tally;
mod terms;
#[cfg(test)]
mod tests;
mod thinker;
mod threats;
mod trace;
mod tree;
mod visit;
mod weights;

pub use endgame::FULL_SCALE;
pub use evaluation::{DANGER_CURVE, DANGER_SLOPE};
pub use levels::LEVELS;
pub use limits::Limits;
pub use memory::Memory;
pub use meter::Report;
pub use score::mate_in;
pub use search::Search;
#[cfg(test)]
pub use tests::score_for_white;
pub use thinker::Thinker;
pub use trace::Trace;
pub use weights::Term;

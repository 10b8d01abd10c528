//! The review of a game: a remark on each move, and the few moves that are most worth a look.

pub mod chess;
mod findings;
mod progress;
pub mod puyo;
pub mod reason;
mod remark;
pub mod tetris;
mod turns;

pub use findings::{Finding, Kind, accuracy, findings, outlook};
pub use progress::{Move, Review, Verdict};
pub use remark::{Mark, Remark};
pub use turns::{Turn, turns};

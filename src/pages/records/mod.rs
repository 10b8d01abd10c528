//! The high scores and the tallies, a mode at a time, and the last ten games.

pub mod chart;
mod latest;
mod page;
mod scores;
mod tables;
mod tallies;

pub use page::RecordsPage;
pub use tables::LATEST;

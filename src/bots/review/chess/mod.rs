//! The review of a move in chess.

mod openings;
mod ply;
mod reasons;
#[cfg(test)]
mod tests;

pub use openings::opening;
pub use ply::Ply;
pub use reasons::is_fork;

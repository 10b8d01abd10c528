//! Perfect clears: whether a queue has one, every way to it, and how many queues have one.

mod budget;
mod counter;
mod gaps;
mod hand;
mod index;
mod inquiry;
mod odds;
mod solutions;
mod solver;
mod survey;
#[cfg(test)]
mod tests;
mod tiler;

pub use counter::{Counter, TooHard};
pub use gaps::{MAX_ROWS, pieces_to_fill};
pub use inquiry::Inquiry;
pub use odds::{Chance, Odds};
pub(super) use solutions::first_line;
pub use solutions::{Laid, Solution};
pub use survey::{Findings, Survey};

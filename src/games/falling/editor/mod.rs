//! The editor of a Practice: one palette that paints cells, spells the queue or fills the hold.

mod brush;
mod edited;
mod layout;
mod show;
mod state;
#[cfg(test)]
pub mod tests;

pub use edited::{EMPTY, Edited, Frame, Kit};
pub use state::Editor;

//! The editor: one palette that paints cells, spells the queue or fills the hold.

mod brush;
mod layout;
mod show;
mod state;
#[cfg(test)]
mod tests;

pub use state::Editor;

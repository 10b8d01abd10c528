//! The review of a placement in Tetris.

mod placement;
mod reasons;
#[cfg(test)]
mod tests;

pub use placement::Placed;

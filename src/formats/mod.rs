//! Text that comes from outside, read into checked values.

mod error;
pub mod fen;
pub(crate) mod json;
pub mod link;
pub mod puyo;
mod puyop;
pub(crate) mod text;

pub use error::NotationError;

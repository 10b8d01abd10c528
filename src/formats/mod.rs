//! Text that comes from outside, read into checked values.

pub(crate) mod json;
pub mod link;
pub mod puyo;
mod puyop;
pub(crate) mod text;

//! Text that comes from outside, read into checked values.

pub(crate) mod json;
pub mod link;
pub(crate) mod text;

//! Text that comes from outside, read into checked values.

mod chess_sites;
pub(crate) mod chess_text;
mod error;
pub mod fen;
pub(crate) mod frames;
pub mod fumen;
pub mod link;
pub mod pattern;
pub mod pgn;
pub mod puyo;
mod puyo_sites;
pub mod replay;
pub mod san;
pub(crate) mod task;
pub(crate) mod text;

pub use error::{NotationError, PgnFault, WordFault};
pub use puyo_sites::SiteError;
pub(crate) mod ttc;

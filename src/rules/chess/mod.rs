//! Chess: positions, their legal moves, and games.
//!
//! A set of squares is a `u64`, in which bit 0 is a1, bit 7 is h1 and bit 63 is h8.
//!
//! ```
//! use quadcade::rules::chess::Position;
//!
//! let start = Position::start();
//! assert_eq!(start.legal_moves().len(), 20);
//! assert_eq!(start.perft(3), 8902);
//! ```

pub(crate) mod attacks;
mod castling;
mod game;
mod generate;
mod moves;
mod piece;
mod position;
mod setup;
mod square;

pub use super::opponent::Mode;
pub(crate) use castling::Castling;
pub use game::{Ending, Game};
pub use moves::{Move, MoveList};
pub use piece::{Piece, Role, Side};
pub use position::Position;
pub(crate) use setup::Setup;
pub use setup::SetupFault;
pub use square::Square;

//! Tetris. x = 0 is the left column, y = 0 the bottom row, and y grows upward.
//!
//! ```
//! use quadcade::rules::random::Seed;
//! use quadcade::rules::tetris::{Button, Game, Mode, Setup};
//!
//! let mut game = Game::new(Setup::new(Mode::Marathon, Seed::from_text("7")));
//! game.press(Button::HardDrop);
//! assert_eq!(game.score(), 38); // 19 rows, 2 points each
//! ```

mod event;
mod field;
mod figures;
mod finesse;
mod game;
pub(crate) mod garbage;
mod gravity;
mod lock;
mod piece;
mod queue;
mod score;
mod setup;
pub(crate) mod srs;

pub use super::{Button, Facing, Turn};
pub use event::{Clear, Event};
pub use field::{Block, Field, FieldError, Row};
pub use figures::Figures;
pub use game::{Game, Status};
pub use piece::{Kind, Matrix, Piece};
pub use setup::{Handling, Mode, Setup};
pub use srs::{Spin, Turned};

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

mod attack;
mod event;
mod field;
mod figures;
mod finesse;
mod game;
pub(crate) mod garbage;
mod gravity;
mod handling;
mod lock;
mod mode;
mod piece;
mod queue;
mod rate;
mod rules;
pub(crate) mod score;
mod setup;
pub(crate) mod srs;

pub use super::{Button, Facing, Turn};
pub(crate) use event::Feat;
pub use event::{Clear, Event};
pub use field::{Block, Field, FieldError, Row};
pub use figures::{Figures, Totals};
pub use finesse::Stroke;
pub use game::{Game, Status};
pub use handling::{Buffering, Handling};
pub use mode::Mode;
pub use piece::{Kind, Matrix, Piece};
pub use rate::Rate;
pub use rules::{Rule, Rules, Values};
pub use setup::Setup;
pub use srs::{Kicks, Spin, Turned};

//! Puyo, by the rules of Tsu. x = 0 is the left column, y = 0 the bottom row, and y grows upward.
//!
//! ```
//! use quadcade::rules::puyo::Field;
//!
//! let mut field = Field::from_rows(&["B.....", "RR....", "RR....", "BBB..."]).unwrap();
//! let chain = field.resolve();
//! assert_eq!((chain.links, chain.score), (2, 360));
//! ```

mod attack;
mod chain;
mod control;
mod earnings;
mod event;
mod field;
mod game;
mod pair;
mod queue;
mod rocks;
mod setup;

pub use attack::{Purse, target_points};
pub use chain::{Chain, Link};
pub(crate) use chain::{chain_power, group_bonus};
pub use event::Event;
pub use field::{Colour, Fall, Field, FieldError, Puyo};
pub use game::Game;
pub use pair::{Pair, Piece, Placement};
pub use queue::Queue;
pub use setup::{Mode, Setup};

//! A whole game of Tetris or Puyo, alone or as a match, and its record.
//!
//! ```
//! use quadcade::rules::play::{Action, Mode, Recording, Setup};
//! use quadcade::rules::{Button, Change, tetris};
//!
//! let mut live = Recording::new(Setup::new(Mode::Tetris(tetris::Mode::Sprint), "7"));
//! live.tick();
//! live.apply(Action::Change(0, Change::Press(Button::HardDrop)));
//! assert_eq!(live.replay().simulate().games(), live.play().games());
//! ```

mod exchange;
mod game;
mod replay;
mod rule_set;
mod setup;
mod state;
mod station;
mod timeline;

pub(crate) use exchange::Exchange;
pub use game::{Event, Game};
pub use replay::{Playback, Recording, Replay, Step};
pub use rule_set::RuleSet;
pub use setup::{Mode, Online, Player, Setup};
pub use state::{Action, Play};
pub(crate) use station::{Act, Attack, MOST_ROUND_TICKS, Station, judge};
pub use timeline::Timeline;

//! What every game shares: the stack of screens; pause, questions and the result; saving; undo;
//! and the address. It names no game.

mod app;
mod autosave;
mod context;
mod dialog;
mod effects;
mod game;
mod history;
mod listing;
mod notices;
mod opening;
mod pads;
mod question;
mod route;
mod screen;
mod session;
mod sound_buttons;
mod stack;
mod ticker;

pub use app::App;
pub use context::Context;
pub use dialog::{Choice, Dialog, Place};
pub use effects::{Effect, Effects, Request};
pub use game::{Demo, Facts, Game, Games, Match, Opened, Outcome, Stake, game_of, title_of};
pub use history::History;
pub use listing::{Group, Lesson, Listing, MenuOption, ModeListing, Records, Values};
pub use question::Question;
pub use route::Route;
pub use screen::Screen;
pub use sound_buttons::{SoundButton, add_settings_row};
pub use ticker::Ticker;

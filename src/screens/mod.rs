//! Everything a player sees: the menu, its pages, and a folder for each game.

mod app;
mod backdrop;
mod catalogue;
mod chess;
mod context;
mod dialog;
mod help;
mod import;
mod menu;
mod notices;
mod page;
mod place;
mod play;
mod puyo;
mod records;
#[cfg(any(test, fuzzing))]
pub mod rig;
mod session;
mod settings;
mod sound_buttons;
mod tetris;
mod ticker;
mod tictactoe;
pub mod titles;

pub use app::App;
pub use context::Request;

use crate::audio::Music;
use crate::platform::Input;
use crate::ui::Painter;
use context::Context;

/// `words` with a full stop, unless they end in a mark already.
fn sentence(words: &str) -> String {
    format!("{words}{}", if words.ends_with(['!', '.']) { "" } else { "." })
}

/// A change of screen.
enum Goto {
    /// Opens a screen that leads back to this one.
    Open(Box<dyn Screen>),

    /// Opens a link's game, which leads back to this screen.
    Play(String),
    /// Opens a game in place of all that lies over the menu.
    Begin(Box<dyn Screen>),
    Back,
}

trait Screen {
    /// Lets time pass until `context.now`.
    fn advance(&mut self, _context: &mut Context) {}

    /// The screen that this one opened has closed.
    fn return_to(&mut self, _context: &mut Context) {}

    /// Does one frame's share of long work.
    fn think(&mut self, _context: &mut Context) {}

    fn handle(&mut self, input: &Input, context: &mut Context) -> Option<Goto>;

    fn draw(&self, painter: &mut Painter, context: &Context);

    /// For `#status`: the screen, the last event and the focused item.
    fn describe(&self, context: &Context) -> String;

    /// For `#board`: the first player's field, a line a row.
    fn board(&self) -> String {
        String::new()
    }

    fn music(&self, _context: &Context) -> Music {
        Music::Paused
    }

    /// Whether it only shows something about the screen under it, which keeps the address.
    fn is_page(&self) -> bool {
        false
    }

    /// Whether it is one of the menu's own two steps.
    fn is_menu(&self) -> bool {
        false
    }

    /// Whether even the mute key is the screen's own just now.
    fn takes_every_key(&self) -> bool {
        false
    }

    /// Whether the next frame would differ from this one with no input.
    fn is_moving(&self, _context: &Context) -> bool {
        false
    }

    /// For a screen that moves in steps, the time of the next one.
    fn still_until(&self) -> f64 {
        0.0
    }
}

#[cfg(test)]
mod tests;

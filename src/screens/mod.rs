//! Everything a player sees: the menu, its pages, and a folder for each game.

mod app;
mod backdrop;
mod dialog;
mod help;
mod menu;
mod notices;
mod page;
mod scores;
mod tetris;
mod ticker;
pub mod titles;

pub use app::App;

use std::rc::Rc;

use crate::platform::Input;
use crate::store::Store;
use crate::ui::{Atlas, Metrics, Painter};

/// What every screen shares.
struct Context {
    /// Milliseconds on a clock that never goes back. During an input, it is that input's time.
    now: f64,
    metrics: Metrics,
    atlas: Rc<Atlas>,
    store: Store,
}

/// A change of screen.
enum Goto {
    /// Opens a screen that leads back to this one.
    Open(Box<dyn Screen>),
    Back,
}

trait Screen {
    /// Lets time pass until `context.now`.
    fn advance(&mut self, _context: &mut Context) {}

    fn handle(&mut self, input: &Input, context: &mut Context) -> Option<Goto>;

    fn draw(&self, painter: &mut Painter, context: &Context);

    /// For `#status`: the screen, the last event and the focused item.
    fn describe(&self, context: &Context) -> String;

    /// For `#board`: the first player's field, a line a row.
    fn board(&self) -> String {
        String::new()
    }

    /// Whether the next frame would differ from this one with no input.
    fn is_moving(&self, _context: &Context) -> bool {
        false
    }
}

#[cfg(test)]
mod tests;

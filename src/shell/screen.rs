//! A screen that is not a match: a page of the menu, a replay or a review.

use super::context::Context;
use super::effects::Effects;
use super::route::Route;
use crate::audio::Music;
use crate::platform::{Input, TextField};
use crate::ui::scenery::Mood;
use crate::ui::{Painter, TopBar};

pub trait Screen {
    /// Lets time pass until `context.now`.
    fn advance(&mut self, _context: &Context, _effects: &mut Effects) {}

    /// Does one frame's share of long work.
    fn think(&mut self, _context: &Context) {}

    /// The keys for going back, and pasted text, come only while it [takes every key](Self::takes_every_key).
    fn handle(&mut self, input: &Input, context: &Context, effects: &mut Effects);

    /// Takes in pasted text, if it has a use for any.
    fn paste(&mut self, _text: &str, _effects: &mut Effects) -> bool {
        false
    }

    fn draw(&self, painter: &mut Painter, context: &Context);

    /// For `#status`: the screen, the last event and the focused item.
    fn describe(&self, context: &Context) -> String;

    /// For `#board`: the first player's field, a line a row.
    fn board(&self) -> String {
        String::new()
    }

    /// The name of the game whose scenery it has, where its route does not say.
    fn game(&self) -> Option<&'static str> {
        None
    }

    fn mood(&self) -> Mood {
        Mood::default()
    }

    /// With no match or room under it, the menu's tune plays instead of a pause.
    fn music(&self, _context: &Context) -> Music {
        Music::Paused
    }

    /// For a screen that has controls at its foot, so that notices go under this.
    fn top_bar(&self, _context: &Context) -> Option<TopBar> {
        None
    }

    /// For the address. With none, it keeps that of the screen under it.
    fn link(&self) -> Option<String> {
        None
    }

    /// For a page whose route left something to chance, which a reload must find again.
    fn own_route(&self) -> Option<Route> {
        None
    }

    /// Whether even the keys for mute and for going back are the screen's own just now.
    fn takes_every_key(&self) -> bool {
        false
    }

    /// The text that is being typed, if it may be in any script.
    fn text_field(&self, _context: &Context) -> Option<TextField> {
        None
    }

    /// Whether the keys for going back are.
    fn takes_back_key(&self) -> bool {
        self.takes_every_key()
    }

    /// Whether the next frame would differ from this one with no input.
    fn is_moving(&self, _context: &Context) -> bool {
        false
    }
}

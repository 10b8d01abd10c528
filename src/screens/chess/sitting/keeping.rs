//! A sitting in storage and in the address.

use super::{Sitting, USUAL_LEVEL};
use crate::formats::link::{Start, chess_link};
use crate::formats::pgn;
use crate::rules::chess::{Mode, Side};
use crate::screens::Context;
use crate::store::SavedGame;

/// The one link for a start, however it was written, so that it finds its saved game.
pub fn link_of(start: &Start<Mode>) -> String {
    let carried = start.game.as_deref().map(chess_link).unwrap_or_default();
    let is_computer = start.mode == Mode::Computer;
    let options = [
        start
            .level
            .filter(|&level| is_computer && level != USUAL_LEVEL)
            .map(|level| format!("level={level}")),
        (is_computer && start.side == Some(Side::Black)).then(|| "side=black".to_owned()),
        start.clock.filter(|&minutes| minutes > 0).map(|minutes| format!("clock={minutes}")),
        carried.split_once('?').map(|(_, game)| game.to_owned()),
    ];
    let query = options.into_iter().flatten().collect::<Vec<_>>().join("&");
    format!("chess/{}{}{query}", start.mode.name(), if query.is_empty() { "" } else { "?" })
}

impl Sitting {
    /// The game that is saved under `start`'s link, or else the one that `start` describes.
    pub fn resume_or_begin(start: Start<Mode>, context: &mut Context) -> Sitting {
        let saved = context.store.resume_game(&link_of(&start));
        Sitting::new(start, Vec::new(), saved, context)
    }

    pub fn is_stored(&self) -> bool {
        self.stored_pgn.is_some()
    }

    /// Whether another window has played on under the same link.
    pub fn is_stale(&self, context: &mut Context) -> bool {
        let saved = context.store.saved_game(&self.link);
        saved.is_some_and(|saved| Some(&saved.pgn) != self.stored_pgn.as_ref())
            && (self.is_stored() || self.start.game.is_none())
    }

    /// Puts a link in the address, so that a reload comes straight back. A finished game is no
    /// longer stored, so its link carries its moves.
    pub fn show_link(&self, context: &mut Context) {
        let link = if self.is_over() { chess_link(self.game()) } else { self.link.clone() };
        context.show_link(link);
    }

    /// Gives this game up for a new one: the same position again, but not the same moves.
    pub fn begin_again(&self, context: &mut Context) -> Sitting {
        if self.is_stored() {
            context.store.keep_game(&self.link, None);
        }
        let mut start = self.start.clone();
        start.game.take_if(|game| !game.moves().is_empty());
        Sitting::resume_or_begin(start, context)
    }

    /// A game that is over, or not begun, has nothing to come back to.
    pub fn save(&mut self, context: &mut Context) {
        let is_begun = !self.played.is_empty() || self.start.game.is_some();
        let saved = (is_begun && !self.is_over()).then(|| SavedGame {
            link: self.link.clone(),
            pgn: pgn::write(&self.record),
            clocks: self.clocks.unwrap_or_default().map(|left| left.ceil() as u32),
            is_counted: self.is_counted,
            ..SavedGame::default()
        });
        self.stored_pgn = saved.as_ref().map(|saved| saved.pgn.clone());
        context.store.keep_game(&self.link, saved);
    }
}

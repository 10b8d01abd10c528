//! The unfinished game that the menu offers to continue.

use super::shelf::Unfinished;
use super::{SavedGame, Store};

impl Store {
    /// `GAME/MODE` of the latest unfinished game whose name starts with `prefix`.
    pub fn latest_unfinished(&self, prefix: &str) -> Option<&str> {
        match self.latest_recorded(prefix) {
            Some(game) => Some(&game.mode),
            None => self.latest_board_game(prefix)?.link.split('?').next(),
        }
    }

    /// The link that resumes the game that [`Store::latest_unfinished`] names. If there is none,
    /// a notice says why.
    pub fn link_to_resume(&mut self, prefix: &str) -> Option<String> {
        let Some(game) = self.latest_recorded(prefix) else {
            return self.latest_board_game(prefix).map(|game| game.link.clone());
        };
        let (name, told) = (game.document(), self.notices.len());
        match self.read_unfinished(&name) {
            Ok(Some(recorded)) => return Some(recorded.link),
            Ok(None) if self.notices.len() > told => {}
            Ok(None) => {
                self.unlist(&name);
                self.notices.push("That game is no longer stored.".to_owned());
            }
            Err(cause) => self.notices.push(format!("Can't open that game: {cause}.")),
        }
        None
    }

    /// Whether `link` would resume a game.
    pub fn has_unfinished(&self, link: &str) -> bool {
        let wanted = Unfinished::new("", link);
        self.shelf().unfinished.iter().any(|game| game.is(&wanted))
            || self.games().all().iter().any(|game| game.link == link)
    }

    /// The order of the latest unfinished game of any kind.
    pub(super) fn latest_order(&self) -> u32 {
        let recorded = self.shelf().unfinished.first().and_then(|game| game.order);
        recorded.max(self.games().all().first().map(|game| game.order)).unwrap_or(0)
    }

    /// A game of Tetris or Puyo, unless a board game is later.
    fn latest_recorded(&self, prefix: &str) -> Option<&Unfinished> {
        let game = self.shelf().unfinished.iter().find(|game| game.mode.starts_with(prefix))?;
        self.latest_board_game(prefix)
            .is_none_or(|other| other.order <= game.order.unwrap_or(0))
            .then_some(game)
    }

    fn latest_board_game(&self, prefix: &str) -> Option<&SavedGame> {
        self.games().all().iter().find(|game| game.link.starts_with(prefix))
    }
}

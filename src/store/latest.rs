//! The unfinished game that the menu offers to continue.

use super::Store;
use super::shelf::Unfinished;

impl Store {
    /// `GAME/MODE` of the latest unfinished game whose name starts with `prefix`.
    pub fn latest_unfinished(&self, prefix: &str) -> Option<&str> {
        match self.latest_recorded(prefix) {
            Some(game) => Some(&game.mode),
            None => self.latest_board_game(prefix)?.split('?').next(),
        }
    }

    /// The link that resumes the game that [`Store::latest_unfinished`] names. If there is none,
    /// a notice says why.
    pub fn link_to_resume(&mut self, prefix: &str) -> Option<String> {
        let Some(game) = self.latest_recorded(prefix) else {
            return self.latest_board_game(prefix).map(str::to_owned);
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

    pub(super) fn put_board_games_first(&mut self) {
        if !self.shelf().unfinished.is_empty() && !self.shelf().is_board_game_latest {
            self.change_shelf(&|shelf| {
                shelf.is_board_game_latest = true;
                Vec::new()
            });
        }
    }

    /// A game of Tetris or Puyo, unless a board game is later.
    fn latest_recorded(&self, prefix: &str) -> Option<&Unfinished> {
        let shelf = self.shelf();
        let gives_way = shelf.is_board_game_latest && self.latest_board_game(prefix).is_some();
        shelf.unfinished.iter().find(|game| game.mode.starts_with(prefix) && !gives_way)
    }

    fn latest_board_game(&self, prefix: &str) -> Option<&str> {
        self.games().all().iter().map(|game| &*game.link).find(|link| link.starts_with(prefix))
    }
}

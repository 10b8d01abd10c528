//! Unfinished games of chess and tic-tac-toe.

use nanoserde::SerJson;
use serde::Deserialize;
use serde_with::As;

use super::document::{self, Document, MAX_TABLES};
use super::json::{self, Whole};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedGame {
    /// The link that began it, and that resumes it.
    pub link: String,
    /// PGN, or for tic-tac-toe the first mark and the cells, as in `X519`. It is checked only when
    /// the game is resumed, since playing through every game is slow.
    pub pgn: String,
    /// Milliseconds left for White and for Black.
    pub clocks: [u32; 2],
    /// It has ended once and been tallied, and was then taken back.
    pub is_counted: bool,
    /// Its place among all unfinished games, the latest highest. The store sets it.
    pub order: u32,
}

/// The most recently played is first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Games(Vec<SavedGame>);

impl Games {
    const MOST: usize = 20;

    pub fn all(&self) -> &[SavedGame] {
        &self.0
    }

    /// Replaces or removes the game that `link` began.
    pub(super) fn set(&mut self, link: &str, game: Option<SavedGame>) {
        self.0.retain(|known| known.link != link);
        if let Some(game) = game {
            self.0.insert(0, game);
        }
        if self.0.len() > Games::MOST {
            // Play by post leaves a game behind with every move, so those go first.
            let by_post = self.0.iter().rposition(|known| known.link.contains("moves="));
            self.0.remove(by_post.filter(|&index| index > 0).unwrap_or(Games::MOST));
        }
    }
}

#[derive(Deserialize, SerJson)]
struct Stored {
    #[serde(skip)]
    version: u32,
    games: Vec<StoredGame>,
}

#[derive(Deserialize, SerJson)]
struct StoredGame {
    link: String,
    #[serde(with = "As::<Whole>")]
    white_ms: u32,
    #[serde(with = "As::<Whole>")]
    black_ms: u32,
    counted: bool,
    pgn: String,
    #[serde(default, with = "As::<Option<Whole>>")]
    order: Option<u32>,
}

impl Document for Games {
    const NAME: &str = "games";
    const VERSION: u32 = 1;

    fn from_json(text: &str) -> Result<Games, String> {
        let Stored { games, .. } = json::read(text)?;
        document::check_count(&games, "games", MAX_TABLES)?;
        let game = |StoredGame { link, white_ms, black_ms, counted, pgn, order }| {
            let order = order.unwrap_or(0);
            SavedGame { link, pgn, clocks: [white_ms, black_ms], is_counted: counted, order }
        };
        Ok(Games(games.into_iter().map(game).collect()))
    }

    fn merge(&mut self, imported: &Self) {
        for game in &imported.0 {
            if self.0.len() < Games::MOST && self.0.iter().all(|known| known.link != game.link) {
                self.0.push(game.clone());
            }
        }
    }

    fn to_json(&self) -> impl SerJson {
        let game = |SavedGame { link, pgn, clocks: [white_ms, black_ms], is_counted, order }| {
            let order = Some(order).filter(|&order| order > 0);
            StoredGame { link, white_ms, black_ms, counted: is_counted, pgn, order }
        };
        Stored { version: Self::VERSION, games: self.0.iter().cloned().map(game).collect() }
    }
}

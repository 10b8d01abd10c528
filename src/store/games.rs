//! Unfinished games of chess and tic-tac-toe.

use nanoserde::SerJson;

use super::document::{self, Document, MAX_TABLES};
use super::latest;
use crate::formats::json::Json;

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

impl Document for Games {
    const NAME: &str = "games";
    const VERSION: u32 = 1;

    fn from_json(json: Json) -> Result<Games, String> {
        let game = |json: Json| {
            let clocks = [json.get("white_ms")?.integer()?, json.get("black_ms")?.integer()?];
            Some(SavedGame {
                link: json.get("link")?.read()?,
                pgn: json.get("pgn")?.read()?,
                clocks,
                is_counted: json.get("counted")?.read()?,
                order: latest::read_order(json),
            })
        };
        let items = document::list(json, "games", MAX_TABLES)?;
        let checked = (1..).zip(items).map(|(place, json): (u32, _)| {
            game(json).ok_or_else(|| format!("game {place} is not valid"))
        });
        checked.collect::<Result<_, _>>().map(Games)
    }

    fn merge(&mut self, imported: &Self) {
        for game in &imported.0 {
            if self.0.len() < Games::MOST && self.0.iter().all(|known| known.link != game.link) {
                self.0.push(game.clone());
            }
        }
    }

    fn json_members(&self) -> String {
        let game =
            |SavedGame { link, pgn, clocks: [white, black], is_counted, order }: &SavedGame| {
                let (link, pgn, order) =
                    (link.serialize_json(), pgn.serialize_json(), latest::write_order(*order));
                format!(
                    "\n{{\"link\":{link},\"white_ms\":{white},\"black_ms\":{black},\"counted\":{is_counted},\"pgn\":{pgn}{order}}}"
                )
            };
        format!("\"games\":[{}]", self.0.iter().map(game).collect::<Vec<_>>().join(","))
    }
}

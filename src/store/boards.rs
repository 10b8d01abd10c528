//! Games of chess and tic-tac-toe that were played in rooms.

use nanoserde::SerJson;
use serde::Deserialize;
use serde_with::As;

use super::date::Date;
use super::document::{self, Document};
use super::error::Damage;
use super::json::{self, Whole};
use crate::formats::text::quoted;
use crate::rules::highest_first;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, SerJson)]
pub struct PastGame {
    /// Its name in links.
    pub game: String,
    /// In seconds since 1970 on the player's own clock.
    #[serde(with = "As::<Whole>")]
    pub time: i64,
    /// The one who began comes first.
    pub players: [String; 2],
    /// `1-0`, `0-1` or `1/2-1/2`.
    pub result: String,
    /// The game as it would be pasted: a PGN, or a link.
    pub text: String,
}

impl PastGame {
    pub fn date(&self) -> Date {
        Date::at(self.time.clamp(0, Date::END - 1))
    }
}

/// The latest is first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, SerJson)]
pub struct Boards {
    #[serde(skip)]
    version: u32,
    pub games: Vec<PastGame>,
}

impl Boards {
    /// Of each game, so many of the latest are kept.
    pub const KEPT: usize = 200;
    /// Room for what imports bring besides.
    const MOST: usize = 5000;

    pub(super) fn add(&mut self, game: PastGame) {
        let alike = self.games.iter().enumerate().filter(|(_, known)| known.game == game.game);
        if let Some((oldest, _)) = alike.skip(Boards::KEPT - 1).last() {
            self.games.remove(oldest);
        }
        self.games.insert(0, game);
    }
}

impl Document for Boards {
    const NAME: &str = "boards";
    const VERSION: u32 = 1;

    fn from_json(text: &str) -> Result<Boards, Damage> {
        let boards: Boards = json::read(text)?;
        document::check_count(&boards.games, "games", Boards::MOST)?;
        // Other text could be a link that connects to a room.
        let is_game = |text: &str| {
            text.starts_with("[Event \"") && text.contains("\"]")
                || text
                    .strip_prefix("tictactoe/two-players")
                    .is_some_and(|rest| !rest.contains('#'))
        };
        if !boards.games.iter().all(|past| is_game(&past.text)) {
            return Err(Damage::Invalid(Some(quoted("text"))));
        }
        Ok(boards)
    }

    fn merge(&mut self, imported: &Self) -> usize {
        let new = Vec::from_iter(
            imported.games.iter().filter(|game| !self.games.contains(game)).cloned(),
        );
        self.games.extend_from_slice(&new);
        highest_first(&mut self.games, |game| game.time);
        new.len()
    }

    fn to_json(&self) -> impl SerJson {
        Boards { version: Self::VERSION, ..self.clone() }
    }
}

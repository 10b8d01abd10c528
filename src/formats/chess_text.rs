//! Chess as it is pasted, dropped or named: a FEN, a PGN game, or a file of many.

use super::pgn::{self, Record, Summary};
use super::{NotationError, fen};
use crate::rules::chess::Game;

pub enum ChessText {
    /// A FEN is a game with no moves.
    One(Box<Record>),
    /// Each is checked when it is picked.
    Many(Vec<Summary>),
}

impl ChessText {
    pub fn read(text: &str) -> Result<ChessText, NotationError> {
        let line = text.trim_start_matches('\u{feff}').trim_ascii();
        let record = if fen::is_meant(line) {
            Record { tags: Vec::new(), game: Game::new(fen::read(line)?) }
        } else {
            let games = pgn::index(text)?;
            let [only] = &games[..] else { return Ok(ChessText::Many(games)) };
            pgn::read_listed(text, only)?
        };
        Ok(ChessText::One(Box::new(record)))
    }
}

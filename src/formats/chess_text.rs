//! Chess as it is pasted, dropped or named: a FEN, a PGN game, a file of many, or an address.

use super::pgn::{self, Record, Summary};
use super::{NotationError, chess_sites, fen};
use crate::rules::chess::Game;

pub enum ChessText {
    /// A FEN is a game with no moves.
    One(Box<Record>),
    /// Each is checked when it is picked.
    Many(Vec<Summary>),
}

impl ChessText {
    /// Whether `text` is meant as chess, sound or not.
    pub fn is_meant(text: &str) -> bool {
        fen::is_meant(text) || chess_sites::read(text).is_some() || pgn::is_meant(text)
    }

    pub fn read(text: &str) -> Result<ChessText, NotationError> {
        let one = |record| ChessText::One(Box::new(record));
        let position = |text: &str| fen::read(text).map(|start| one(Record::of(Game::new(start))));
        if let Some(held) = chess_sites::read(text).transpose()? {
            return if fen::is_meant(&held) { position(&held) } else { pgn::read(&held).map(one) };
        }
        let line = text.trim_start_matches('\u{feff}').trim_ascii();
        // After a position may come moves, or more positions.
        match fen::is_meant(line).then(|| position(line)) {
            Some(read) if read.is_ok() || !line.contains('\n') => return read,
            _ => {}
        }
        let games = pgn::index(text)?;
        let [only] = &games[..] else { return Ok(ChessText::Many(games)) };
        pgn::read_listed(text, only).map(one)
    }
}

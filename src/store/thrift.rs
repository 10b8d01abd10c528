//! Storage that makes room when it is full, by giving up recorded games.

use super::document::{self, Document};
use super::{Scores, Shelf};
use crate::formats::text::decode;
use crate::platform::{STORAGE_IS_FULL, Storage};

pub struct Thrifty {
    /// For writes that must push nothing out.
    pub inner: Box<dyn Storage>,
    /// While it is set, no write is worth a high score's replay.
    pub is_for_game_in_play: bool,
}

/// What a write may push out: each also allows those before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Reach {
    Replays,
    HighScoresReplays,
    UnfinishedGames,
}

impl Thrifty {
    fn with_room(
        &mut self,
        reach: Reach,
        write: &dyn Fn(&mut dyn Storage) -> Result<(), String>,
    ) -> Result<(), String> {
        let storage = self.inner.as_mut();
        let is_full = |written: &Result<(), String>| {
            written.as_ref().is_err_and(|cause| cause.ends_with(STORAGE_IS_FULL))
        };
        let mut written = write(storage);
        let mut removed = Vec::new();
        // The list stays as it is, since there may be no room to write it.
        for name in if is_full(&written) { dispensable(storage, reach) } else { Vec::new() } {
            if is_full(&written)
                && let Some(bytes) = storage.read(&name)?
            {
                storage.remove(&name)?;
                removed.push((name, bytes));
                written = write(storage);
            }
        }
        // They were given up for nothing.
        for (name, bytes) in removed.iter().rev().filter(|_| written.is_err()) {
            let _ = storage.write_quickly(name, &decode(bytes));
        }
        written
    }
}

/// The documents within `reach`: the least wanted first, and of equals the oldest.
fn dispensable(storage: &dyn Storage, reach: Reach) -> Vec<String> {
    let shelf = document::read::<Shelf>(storage).unwrap_or_default();
    let scores = document::read::<Scores>(storage).unwrap_or_default();
    let mut names = Vec::new();
    for kind in [Reach::Replays, Reach::HighScoresReplays].into_iter().filter(|&kind| kind <= reach)
    {
        let games = shelf.finished.iter().rev();
        let games =
            games.filter(|game| game.is_high_score(&scores) == (kind == Reach::HighScoresReplays));
        names.extend(games.map(|game| game.document()));
    }
    if reach == Reach::UnfinishedGames {
        names.extend(shelf.unfinished.iter().rev().map(|game| game.document()));
    }
    names
}

impl Storage for Thrifty {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        self.inner.read(name)
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), String> {
        let reach = match name {
            Scores::NAME => Reach::UnfinishedGames,
            _ if self.is_for_game_in_play => Reach::Replays,
            _ => Reach::HighScoresReplays,
        };
        self.with_room(reach, &|storage| storage.write(name, text))
    }

    fn write_quickly(&mut self, name: &str, text: &str) -> Result<(), String> {
        self.with_room(Reach::Replays, &|storage| storage.write_quickly(name, text))
    }

    fn remove(&mut self, name: &str) -> Result<bool, String> {
        self.inner.remove(name)
    }

    fn set_aside(&mut self, name: &str) -> Result<String, String> {
        self.inner.set_aside(name)
    }

    fn location(&self, name: &str) -> String {
        self.inner.location(name)
    }

    fn check_writable(&mut self) -> Result<(), String> {
        self.with_room(Reach::HighScoresReplays, &|storage| storage.check_writable())
    }
}

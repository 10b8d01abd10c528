//! What is kept between visits. `docs/reference/storage.md` describes the formats.

mod backup;
mod date;
mod document;
mod games;
mod history;
mod json;
mod kept;
mod latest;
mod positions;
mod recordings;
mod results;
mod scores;
mod settings;
mod shelf;
mod thrift;

pub use backup::{Backup, MAX_BACKUP_BYTES};
pub use date::Date;
pub use games::{Games, SavedGame};
pub use history::History;
pub use results::{Results, Tally, Verdict};
pub use scores::{Entry, Scores};
pub use settings::{Channel, Choice, Motion, Settings, ThemeName, TouchScheme};

pub use shelf::{Finished, Shelf};

use crate::formats::pgn::{self, Record};
use crate::platform::Storage;
use document::{Document, Trouble};
use kept::Kept;
use thrift::Thrifty;

/// The stored data, and a copy in memory that play goes on with when storage fails.
pub struct Store {
    storage: Thrifty,
    scores: Scores,
    /// Entries that storage has not yet taken, with their tables' names.
    unsaved: Vec<(String, Entry)>,
    newest: Option<Entry>,
    settings: Kept<Settings>,
    results: Kept<Results>,
    games: Kept<Games>,
    history: Kept<History>,
    shelf: Kept<Shelf>,
    notices: Vec<String>,
    is_known_to_fail: bool,
}

impl Store {
    pub fn open(storage: Box<dyn Storage>) -> Store {
        let mut store = Store {
            storage: Thrifty { inner: storage, is_for_game_in_play: false },
            scores: Scores::default(),
            unsaved: Vec::new(),
            newest: None,
            settings: Kept::default(),
            results: Kept::default(),
            games: Kept::default(),
            history: Kept::default(),
            shelf: Kept::default(),
            notices: Vec::new(),
            is_known_to_fail: false,
        };
        if let Err(cause) = store.reload_scores().and_then(|()| store.storage.check_writable()) {
            store.notices.push(format!("Scores won't be kept: {cause}."));
            store.is_known_to_fail = true;
        }
        if let (Err(cause), false) = (store.reload_the_rest(), store.is_known_to_fail) {
            store.notices.push(format!("Not all will be kept: {cause}."));
        }
        store
    }

    /// The stored scores and results, changing nothing even if they are damaged.
    pub fn peek(storage: &dyn Storage) -> Result<(Scores, Results), String> {
        Ok((Store::peek_at(storage)?, Store::peek_at(storage)?))
    }

    fn peek_at<D: Document>(storage: &dyn Storage) -> Result<D, String> {
        document::read(storage).map_err(|trouble| match trouble {
            Trouble::Damaged(cause) => {
                format!("{} is damaged: {cause}", storage.location(D::NAME))
            }
            Trouble::Untouchable(cause) => format!("can't read the {}: {cause}", D::NAME),
        })
    }

    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    /// Takes in what another window has saved. Trouble is told when there is something to lose.
    pub fn refresh(&mut self) {
        let _ = (self.reload_scores(), self.reload_lists());
    }

    /// The result that was recorded last.
    pub fn newest(&self) -> Option<Entry> {
        self.newest
    }

    /// Whether the player was told at the start that nothing will be kept.
    pub fn is_known_to_fail(&self) -> bool {
        self.is_known_to_fail
    }

    pub fn is_all_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    /// Records a result, in place of `earlier` if it is the same game played on. Returns its
    /// place in the table, from 1, if it is among the best.
    pub fn record(&mut self, table: &str, entry: Entry, earlier: Option<Entry>) -> Option<usize> {
        self.unsaved.retain(|(_, unsaved)| Some(*unsaved) != earlier);
        // Another window may have saved since this one read.
        let reloaded = self.reload_scores();
        if let Some(earlier) = earlier {
            self.scores.remove(table, earlier);
        }
        self.scores.insert(table, entry);
        self.unsaved.push((table.to_owned(), entry));
        self.newest = Some(entry);
        match reloaded.and_then(|()| document::write(&mut self.storage, &self.scores)) {
            Ok(()) => self.unsaved.clear(),
            Err(cause) => self.notices.push(format!("This score won't be kept: {cause}.")),
        }
        // The charts fail with the scores, and one notice is enough.
        let (point, mut unheard) =
            (|entry: Entry| (entry.local_time(), entry.result(table)), Vec::new());
        let notices = if self.unsaved.is_empty() { &mut self.notices } else { &mut unheard };
        self.history.change(&mut self.storage, notices, &|history| {
            history.add(table, point(entry), earlier.map(point))
        });
        self.scores.table(table).iter().position(|known| *known == entry).map(|index| index + 1)
    }

    pub fn history(&self) -> &History {
        &self.history.value
    }

    /// `day` is in days since 1970, by UTC.
    pub fn count_daily(&mut self, day: i64) {
        self.history
            .change(&mut self.storage, &mut self.notices, &|history| history.count_daily(day));
    }

    pub fn settings(&self) -> &Settings {
        &self.settings.value
    }

    pub fn change_settings(&mut self, change: &dyn Fn(&mut Settings)) {
        self.settings.change(&mut self.storage, &mut self.notices, change);
    }

    pub fn results(&self) -> &Results {
        &self.results.value
    }

    /// `local_time` is in seconds since 1970 on the player's own clock.
    pub fn count_result(&mut self, tally: &str, verdict: Verdict, local_time: i64) {
        self.results.change(&mut self.storage, &mut self.notices, &|results| {
            results.add(tally, verdict, local_time)
        });
    }

    pub fn games(&self) -> &Games {
        &self.games.value
    }

    /// The unfinished game that `link` began, in this window or another.
    pub fn saved_game(&mut self, link: &str) -> Option<SavedGame> {
        let _ = self.games.reload(&mut self.storage, &mut self.notices);
        self.games().all().iter().find(|saved| saved.link == link).cloned()
    }

    /// Like [`Store::saved_game`], for chess. If its moves can't be played, the document is set
    /// aside as it is, and the other games are stored again.
    pub fn resume_game(&mut self, link: &str) -> Option<(SavedGame, Record)> {
        let saved = self.saved_game(link)?;
        let damage = match pgn::read(&saved.pgn) {
            Ok(record) => return Some((saved, record)),
            Err(cause) => format!("in one game, {cause}"),
        };
        let storage = &mut self.storage;
        let set_aside = document::set_aside(storage, Games::NAME, Games::NAME, &damage);
        if set_aside.is_ok() {
            let others = self.games().clone();
            self.games.change(&mut self.storage, &mut self.notices, &|games| {
                games.clone_from(&others);
                games.set(link, None);
            });
        }
        self.notices.push(set_aside.unwrap_or_else(|cause| format!("Can't resume: {cause}.")));
        None
    }

    /// Keeps the game that `link` began, or with `None` forgets it.
    pub fn keep_game(&mut self, link: &str, game: Option<SavedGame>) {
        let game =
            game.map(|game| SavedGame { order: self.latest_order().saturating_add(1), ..game });
        self.storage.is_for_game_in_play = true;
        self.games
            .change(&mut self.storage, &mut self.notices, &|games| games.set(link, game.clone()));
        self.storage.is_for_game_in_play = false;
    }

    /// What the player should be told, since the last call.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    /// Reads every one, and gives the first trouble.
    fn reload_lists(&mut self) -> Result<(), String> {
        let (storage, notices) = (&mut self.storage, &mut self.notices);
        (self.results.reload(storage, notices))
            .and(self.games.reload(storage, notices))
            .and(self.history.reload(storage, notices))
            .and(self.shelf.reload(storage, notices))
    }

    fn reload_the_rest(&mut self) -> Result<(), String> {
        self.settings.reload(&mut self.storage, &mut self.notices).and(self.reload_lists())
    }

    /// An error means that what is stored must not be written over.
    fn reload_scores(&mut self) -> Result<(), String> {
        if let Some(stored) = document::read_or_set_aside(&mut self.storage, &mut self.notices)? {
            self.scores = stored;
            for (table, entry) in &self.unsaved {
                self.scores.insert(table, *entry);
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;

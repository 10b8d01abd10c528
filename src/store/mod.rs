//! What is kept between visits. `docs/storage.md` describes the formats.

mod date;
mod document;
mod games;
mod kept;
mod results;
mod scores;
mod settings;

pub use date::Date;
pub use games::{Games, SavedGame};
pub use results::{Results, Tally, Verdict};
pub use scores::{Entry, Scores};
pub use settings::{Channel, Choice, Motion, Settings, ThemeName, TouchScheme};

use crate::platform::Storage;
use document::{Document, Trouble};
use kept::Kept;

/// The stored data, and a copy in memory that play goes on with when storage fails.
pub struct Store {
    storage: Box<dyn Storage>,
    scores: Scores,
    /// Entries that storage has not yet taken, with their tables' names.
    unsaved: Vec<(String, Entry)>,
    newest: Option<Entry>,
    settings: Kept<Settings>,
    results: Kept<Results>,
    games: Kept<Games>,
    notices: Vec<String>,
}

impl Store {
    pub fn open(storage: Box<dyn Storage>) -> Store {
        let mut store = Store {
            storage,
            scores: Scores::default(),
            unsaved: Vec::new(),
            newest: None,
            settings: Kept::default(),
            results: Kept::default(),
            games: Kept::default(),
            notices: Vec::new(),
        };
        if let Err(cause) = store.reload_scores().and_then(|()| store.storage.check_writable()) {
            store.notices.push(format!("Scores won't be kept: {cause}."));
        }
        // Trouble with the rest is told when one is changed.
        let (storage, notices) = (store.storage.as_mut(), &mut store.notices);
        let _ = (
            store.settings.reload(storage, notices),
            store.results.reload(storage, notices),
            store.games.reload(storage, notices),
        );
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
        let _ = self.reload_scores();
        let _ = self.results.reload(self.storage.as_mut(), &mut self.notices);
        let _ = self.games.reload(self.storage.as_mut(), &mut self.notices);
    }

    /// The result that was recorded last.
    pub fn newest(&self) -> Option<Entry> {
        self.newest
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
        match reloaded.and_then(|()| document::write(self.storage.as_mut(), &self.scores)) {
            Ok(()) => self.unsaved.clear(),
            Err(cause) => self.notices.push(format!("This score won't be kept: {cause}.")),
        }
        self.scores.table(table).iter().position(|known| *known == entry).map(|index| index + 1)
    }

    pub fn settings(&self) -> &Settings {
        &self.settings.value
    }

    pub fn change_settings(&mut self, change: &dyn Fn(&mut Settings)) {
        self.settings.change(self.storage.as_mut(), &mut self.notices, change);
    }

    pub fn results(&self) -> &Results {
        &self.results.value
    }

    /// `local_time` is in seconds since 1970 on the player's own clock.
    pub fn count_result(&mut self, tally: &str, verdict: Verdict, local_time: i64) {
        self.results.change(self.storage.as_mut(), &mut self.notices, &|results| {
            results.add(tally, verdict, local_time)
        });
    }

    pub fn games(&self) -> &Games {
        &self.games.value
    }

    /// Keeps the game that `link` began, or with `None` forgets it.
    pub fn keep_game(&mut self, link: &str, game: Option<SavedGame>) {
        self.games.change(self.storage.as_mut(), &mut self.notices, &|games| {
            games.set(link, game.clone())
        });
    }

    /// What the player should be told, since the last call.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    /// An error means that what is stored must not be written over.
    fn reload_scores(&mut self) -> Result<(), String> {
        if let Some(stored) = document::read_or_set_aside(self.storage.as_mut(), &mut self.notices)?
        {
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

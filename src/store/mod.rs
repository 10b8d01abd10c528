//! What is kept between visits. `docs/storage.md` describes the formats.

mod date;
mod document;
mod scores;
mod settings;

pub use date::Date;
pub use scores::{Entry, Scores};
pub use settings::{Channel, Choice, Motion, Settings, ThemeName, TouchScheme};

use crate::platform::Storage;
use document::{Document, Trouble};

/// The stored data, and a copy in memory that play goes on with when storage fails.
pub struct Store {
    storage: Box<dyn Storage>,
    scores: Scores,
    /// Entries that storage has not yet taken, with their tables' names.
    unsaved: Vec<(String, Entry)>,
    newest: Option<Entry>,
    settings: Settings,
    /// Whether storage has missed a change, so that the copy here is the true one.
    settings_are_unsaved: bool,
    notices: Vec<String>,
}

impl Store {
    pub fn open(storage: Box<dyn Storage>) -> Store {
        let mut store = Store {
            storage,
            scores: Scores::default(),
            unsaved: Vec::new(),
            newest: None,
            settings: Settings::default(),
            settings_are_unsaved: false,
            notices: Vec::new(),
        };
        if let Err(cause) = store.reload_scores().and_then(|()| store.storage.check_writable()) {
            store.notices.push(format!("Scores won't be kept: {cause}."));
        }
        // Trouble with these is told when one is changed.
        if let Ok(Some(settings)) =
            document::read_or_set_aside(store.storage.as_mut(), &mut store.notices)
        {
            store.settings = settings;
        }
        store
    }

    /// The stored scores, changing nothing even if they are damaged.
    pub fn peek_scores(storage: &dyn Storage) -> Result<Scores, String> {
        document::read(storage).map_err(|trouble| match trouble {
            Trouble::Damaged(cause) => {
                format!("{} is damaged: {cause}", storage.location(Scores::NAME))
            }
            Trouble::Untouchable(cause) => format!("can't read the scores: {cause}"),
        })
    }

    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    /// Takes in what another window has saved. Trouble is told when there is a score to lose.
    pub fn refresh_scores(&mut self) {
        let _ = self.reload_scores();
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
        &self.settings
    }

    /// Applies `change` to what is stored now, since another window may have changed the rest.
    pub fn change_settings(&mut self, change: &dyn Fn(&mut Settings)) {
        let stored = document::read_or_set_aside(self.storage.as_mut(), &mut self.notices);
        if let (Ok(Some(stored)), false) = (&stored, self.settings_are_unsaved) {
            self.settings.clone_from(stored);
        }
        change(&mut self.settings);
        let written = stored.and_then(|_| document::write(self.storage.as_mut(), &self.settings));
        if let (Err(cause), false) = (&written, self.settings_are_unsaved) {
            self.notices.push(format!("Settings won't be kept: {cause}."));
        }
        self.settings_are_unsaved = written.is_err();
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

//! Reading the store: at the start, and again for what another window has written.

use super::document;
use super::error::{Notice, StoreError};
use super::migration::{self, OldIndex};
use super::replay_index::ReplayIndex;
use super::save::{OpenSave, Save};
use super::state::Store;
use crate::platform::{self, Storage, StorageError, decode};
use document::Document;

impl Store {
    pub fn open(storage: Box<dyn Storage>) -> Store {
        let mut store = Store::new(storage);
        if let Err(cause) =
            store.reload_scores().and_then(|()| Ok(store.storage.check_writable()?))
        {
            // Room can be made, and then each failure is worth telling.
            store.is_known_to_fail = cause != StorageError::Full.into();
            store.notices.push(Notice::NothingKept(cause));
        }
        if let (Err(cause), false) = (store.migrate().and(store.reload()), store.is_known_to_fail) {
            store.notices.push(Notice::NotAllKept(cause));
        }
        // Reading them deletes the old ones.
        store.tickets(platform::local_time().unix_millis);
        store
    }

    /// Takes in what another window has saved, and stores what has waited for room. Trouble is
    /// told when there is something to lose.
    pub fn refresh(&mut self) {
        if self.storage.was_full {
            let _ = self.storage.check_writable();
        }
        let _ = (self.save_scores(), self.reload());
        self.results.catch_up(&mut self.storage);
        self.settings.catch_up(&mut self.storage);
        self.charts.catch_up(&mut self.storage);
        self.training.catch_up(&mut self.storage);
        self.progress.catch_up(&mut self.storage);
        self.boards.catch_up(&mut self.storage);
        self.replay_index.catch_up(&mut self.storage);
    }

    /// Reads every document but the scores, and gives the first trouble.
    fn reload(&mut self) -> Result<(), StoreError> {
        let (storage, notices) = (&mut self.storage, &mut self.notices);
        let (index, others) = (
            self.replay_index.reload(storage, notices),
            (self.settings.reload(storage, notices))
                .and(self.results.reload(storage, notices))
                .and(self.charts.reload(storage, notices))
                .and(self.training.reload(storage, notices))
                .and(self.progress.reload(storage, notices))
                .and(self.boards.reload(storage, notices)),
        );
        let names = self.storage.names()?;
        if index.is_ok() {
            self.mend_replay_index(&names);
        }
        others.and(index).and(self.reload_saves(&names))
    }

    /// An old document goes only once all its games are safe in new ones.
    fn migrate(&mut self) -> Result<(), StoreError> {
        let names = self.storage.names()?.into_iter().filter(|name| migration::is_old(name));
        let mut trouble = Ok(());
        for name in names {
            trouble = trouble.and(self.migrate_document(&name));
        }
        trouble
    }

    fn migrate_document(&mut self, name: &str) -> Result<(), StoreError> {
        let index = self.storage.read(ReplayIndex::NAME)?.unwrap_or_default();
        let index: OldIndex = super::json::read(&decode(&index)).unwrap_or_default();
        let bytes = self.storage.read(name)?.unwrap_or_default();
        let saves = document::checked(&bytes, name, migration::VERSION)
            .and_then(|text| migration::saves_in(name, &text, &index));
        let saves = document::or_set_aside(saves, name, &mut self.storage, &mut self.notices)?;
        let mut saves = saves.unwrap_or_default();
        saves.retain(|save| !self.has_save(save.head.id));
        let mut written = self.put_all(&saves);
        if written == Err(StorageError::Full.into()) {
            // There is no room for the games twice over.
            self.storage.remove(name)?;
            written = self.put_all(&saves);
            if written.is_err() {
                saves.iter().for_each(|save| self.delete_save(save.head.id));
                self.storage.inner.write(name, &decode(&bytes))?;
                written = self.put_all(&saves);
            }
        }
        written?;
        self.storage.remove(name)?;
        Ok(())
    }

    fn put_all(&mut self, saves: &[Save]) -> Result<(), StoreError> {
        let mut written = Ok(());
        for save in saves {
            self.delete_save(save.head.id);
            written = written.and(self.put_save(&mut OpenSave::new(save.clone())));
        }
        written
    }
}

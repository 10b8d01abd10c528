//! Storage that makes room when it is full, by giving up only what nobody would miss.

use super::document;
use super::replay_index::{Finished, ReplayIndex};
use super::save;
use super::scores::Scores;
use crate::platform::{Storage, StorageError, decode};
use crate::rules::highest_first;

pub struct EvictingStorage {
    /// For writes that must push nothing out.
    pub inner: Box<dyn Storage>,
    /// Whether a write has found no room, even so.
    pub was_full: bool,
}

impl EvictingStorage {
    fn with_room(
        &mut self,
        wanted: &str,
        write: impl Fn(&mut dyn Storage) -> Result<(), StorageError>,
    ) -> Result<(), StorageError> {
        let storage = self.inner.as_mut();
        let mut written = write(storage);
        let mut removed = Vec::new();
        let mut spares =
            if written == Err(StorageError::Full) { spare(storage) } else { Vec::new() };
        spares.retain(|names| {
            !names.iter().any(|name| name.split('.').next() == wanted.split('.').next())
        });
        for names in spares {
            if written == Err(StorageError::Full) {
                for name in names {
                    let bytes = storage.read(&name)?;
                    storage.remove(&name)?;
                    removed.extend(bytes.map(|bytes| (name, bytes)));
                }
                written = write(storage);
            }
        }
        // They were given up for nothing.
        for (name, bytes) in removed.iter().rev().filter(|_| written.is_err()) {
            let _ = storage.write_quickly(name, &decode(bytes));
        }
        self.was_full |= written == Err(StorageError::Full);
        written
    }
}

/// The documents of each game that is kept only for a reload, and then each replay that is no high
/// score's. Of each kind, the oldest is first.
fn spare(storage: &dyn Storage) -> Vec<Vec<String>> {
    let mut names = storage.names().unwrap_or_default();
    // A head then comes before its parts.
    highest_first(&mut names, |name| -(name.len() as i64));
    let heads = names.iter().filter_map(|name| save::read_head(storage, save::id_in(name)?).ok());
    let mut unlisted = Vec::from_iter(heads.filter(|head| !head.is_listed));
    highest_first(&mut unlisted, |head| head.order.saturating_neg());
    let documents = |id| names.iter().filter(|name| save::belongs_to(name, id)).cloned().collect();

    let index = document::read::<ReplayIndex>(storage).unwrap_or_default();
    let scores = document::read::<Scores>(storage).unwrap_or_default();
    let is_spare = |game: &&Finished| !game.is_high_score(&scores);
    let replays = index.0.iter().rev().filter(is_spare).map(|game| vec![game.document()]);
    unlisted.iter().map(|head| documents(head.id)).chain(replays).collect()
}

impl Storage for EvictingStorage {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        self.inner.read(name)
    }

    fn names(&self) -> Result<Vec<String>, StorageError> {
        self.inner.names()
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), StorageError> {
        self.with_room(name, |storage| storage.write(name, text))
    }

    fn write_quickly(&mut self, name: &str, text: &str) -> Result<(), StorageError> {
        self.with_room(name, |storage| storage.write_quickly(name, text))
    }

    fn remove(&mut self, name: &str) -> Result<bool, StorageError> {
        self.inner.remove(name)
    }

    fn set_aside(&mut self, name: &str) -> Result<String, StorageError> {
        self.inner.set_aside(name)
    }

    fn location(&self, name: &str) -> String {
        self.inner.location(name)
    }

    fn check_writable(&mut self) -> Result<(), StorageError> {
        let checked = self.inner.check_writable();
        self.was_full = checked == Err(StorageError::Full);
        checked
    }
}

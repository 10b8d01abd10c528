//! A document that is changed in place, with the copy in memory that play goes on with.

use super::document::{self, Document};
use super::error::{Notice, StoreError};
use crate::platform::{Storage, StorageError};

#[derive(Default)]
pub struct Kept<D> {
    pub value: D,
    /// Once storage has missed a change, the copy here is the true one, and this is what was
    /// stored when it was last looked at.
    missed: Option<Result<Option<Vec<u8>>, StorageError>>,
}

impl<D: Document> Kept<D> {
    pub fn is_saved(&self) -> bool {
        self.missed.is_none()
    }

    /// Takes in what is stored now. An error means that it must not be written over.
    pub fn reload(
        &mut self,
        storage: &mut dyn Storage,
        notices: &mut Vec<Notice>,
    ) -> Result<(), StoreError> {
        let Some(stored) = document::read_or_set_aside(storage, notices)? else { return Ok(()) };
        let Some(before) = &mut self.missed else {
            self.value = stored;
            return Ok(());
        };
        // It could not be read before, or it has been written since: it holds what this lacks.
        let now = storage.read(D::NAME);
        if *before != now && now != Ok(None) {
            *before = now;
            self.value.merge(&stored);
        }
        Ok(())
    }

    /// Tries again to store a change that was missed.
    pub fn catch_up(&mut self, storage: &mut dyn Storage) {
        if !self.is_saved() {
            self.change(storage, &mut Vec::new(), &|_| {});
        }
    }

    /// Applies `change` to what is stored now, since another window may have changed the rest.
    /// The first failure in a row is told.
    pub fn change(
        &mut self,
        storage: &mut dyn Storage,
        notices: &mut Vec<Notice>,
        change: &dyn Fn(&mut D),
    ) {
        let reloaded = self.reload(storage, notices);
        change(&mut self.value);
        let written = reloaded.and_then(|()| document::write(storage, &self.value));
        if let (Err(cause), true) = (&written, self.is_saved()) {
            notices.push(Notice::NotKept(D::NAME, cause.clone()));
        }
        self.missed = written.is_err().then(|| storage.read(D::NAME));
    }
}

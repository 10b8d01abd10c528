//! A document that is changed in place, with the copy in memory that play goes on with.

use super::document::{self, Document};
use crate::platform::Storage;

#[derive(Default)]
pub struct Kept<D> {
    pub value: D,
    /// Whether storage has missed a change, so that the copy here is the true one.
    is_unsaved: bool,
}

impl<D: Document> Kept<D> {
    pub fn is_saved(&self) -> bool {
        !self.is_unsaved
    }

    /// Takes in what is stored now. An error means that it must not be written over.
    pub fn reload(
        &mut self,
        storage: &mut dyn Storage,
        notices: &mut Vec<String>,
    ) -> Result<(), String> {
        if let Some(stored) =
            document::read_or_set_aside(storage, notices)?.filter(|_| !self.is_unsaved)
        {
            self.value = stored;
        }
        Ok(())
    }

    /// Applies `change` to what is stored now, since another window may have changed the rest.
    /// The first failure in a row is told.
    pub fn change(
        &mut self,
        storage: &mut dyn Storage,
        notices: &mut Vec<String>,
        change: &dyn Fn(&mut D),
    ) {
        let reloaded = self.reload(storage, notices);
        change(&mut self.value);
        let written = reloaded.and_then(|()| document::write(storage, &self.value));
        if let (Err(cause), false) = (&written, self.is_unsaved) {
            notices.push(format!("Your {} won't be kept: {cause}.", D::NAME));
        }
        self.is_unsaved = written.is_err();
    }
}

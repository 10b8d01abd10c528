//! What a window needs to come back to its room. Each holds a seat's key, so none is exported.

use nanoserde::SerJson;
use serde::Deserialize;

use super::error::StoreError;
use super::state::Store;
use super::{document, json};
use crate::platform::Storage;
use crate::rules::highest_first;

const PREFIX: &str = "room-";
const VERSION: u32 = 1;
const KEPT_MS: i64 = 86_400_000;

#[derive(Clone, Deserialize, SerJson)]
pub struct StoredTicket {
    version: u32,
    pub link: String,
    /// In milliseconds since 1970.
    pub written_at: i64,
    /// A random number for the window that is in the room with it, if one still is.
    pub holder: Option<u64>,
    pub ticket: String,
}

impl StoredTicket {
    pub fn new(link: String, written_at: i64, holder: Option<u64>, ticket: String) -> StoredTicket {
        StoredTicket { version: VERSION, link, written_at, holder, ticket }
    }
}

impl Store {
    pub fn keep_ticket(&mut self, id: &str, ticket: &StoredTicket) -> Result<(), StoreError> {
        Ok(self.storage.write_quickly(&format!("{PREFIX}{id}"), &ticket.serialize_json())?)
    }

    pub fn ticket(&self, id: &str) -> Option<StoredTicket> {
        read(&self.storage, &format!("{PREFIX}{id}")).ok()
    }

    pub fn delete_ticket(&mut self, id: &str) {
        _ = self.storage.remove(&format!("{PREFIX}{id}"));
    }

    /// Each with its id, the latest first. Those that are a day old, or damaged, are deleted.
    pub fn tickets(&mut self, unix_ms: i64) -> Vec<(String, StoredTicket)> {
        let mut tickets = Vec::new();
        for name in self.storage.names().unwrap_or_default() {
            let Some(id) = name.strip_prefix(PREFIX) else { continue };
            match read(&self.storage, &name) {
                Ok(it) if unix_ms.saturating_sub(it.written_at) < KEPT_MS => {
                    tickets.push((id.to_owned(), it))
                }
                Ok(_) | Err(StoreError::Damaged(_)) => _ = self.storage.remove(&name),
                Err(_) => {}
            }
        }
        highest_first(&mut tickets, |(_, ticket)| ticket.written_at);
        tickets
    }
}

fn read(storage: &dyn Storage, name: &str) -> Result<StoredTicket, StoreError> {
    let bytes = storage.read(name)?.ok_or(StoreError::Gone)?;
    Ok(json::read(&document::checked(&bytes, name, VERSION)?)?)
}

//! Documents in localStorage, through quad-storage.

use sapp_jsutils::JsObject;

use super::page;
use crate::platform::{Storage, StorageError};

pub fn open_storage() -> Box<dyn Storage> {
    Box::new(LocalStorage(quad_storage::LocalStorage::default()))
}

struct LocalStorage(quad_storage::LocalStorage);

const PREFIX: &str = "quadcade.";

fn key(name: &str) -> String {
    format!("{PREFIX}{name}")
}

/// quad-storage can't report a failure, so the page's script catches it and is asked afterwards.
fn checked<T>(value: T) -> Result<T, StorageError> {
    match page::quadcade_take_storage_error() {
        0 => Ok(value),
        1 => Err(StorageError::Full),
        _ => Err(StorageError::Blocked),
    }
}

impl Storage for LocalStorage {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        checked(self.0.get(&key(name)).map(String::into_bytes))
    }

    fn names(&self) -> Result<Vec<String>, StorageError> {
        let keys = (0..self.0.len()).filter_map(|index| self.0.key(index));
        checked(keys.filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_owned())).collect())
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), StorageError> {
        self.0.set(&key(name), text);
        checked(())
    }

    fn remove(&mut self, name: &str) -> Result<bool, StorageError> {
        let was_there = self.0.get(&key(name)).is_some();
        self.0.remove(&key(name));
        checked(was_there)
    }

    fn set_aside(&mut self, name: &str) -> Result<String, StorageError> {
        let aside = page::quadcade_set_aside(JsObject::string(&key(name)));
        checked(page::text(aside).unwrap_or_default())
    }

    fn check_writable(&mut self) -> Result<(), StorageError> {
        self.0.set(&key("probe"), "?");
        self.0.remove(&key("probe"));
        checked(())
    }
}

//! Documents in localStorage, through quad-storage.

use sapp_jsutils::JsObject;

use super::page;
use crate::platform::Storage;

pub fn open_storage() -> Box<dyn Storage> {
    Box::new(LocalStorage(quad_storage::LocalStorage::default()))
}

struct LocalStorage(quad_storage::LocalStorage);

fn key(name: &str) -> String {
    format!("quadcade.{name}")
}

/// quad-storage can't report a failure, so the page's script catches it and is asked afterwards.
fn checked<T>(value: T) -> Result<T, String> {
    page::text(page::quadcade_take_storage_error()).map_or(Ok(value), Err)
}

impl Storage for LocalStorage {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        checked(self.0.get(&key(name)).map(String::into_bytes))
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), String> {
        self.0.set(&key(name), text);
        checked(())
    }

    fn remove(&mut self, name: &str) -> Result<bool, String> {
        let was_there = self.0.get(&key(name)).is_some();
        self.0.remove(&key(name));
        checked(was_there)
    }

    fn set_aside(&mut self, name: &str) -> Result<String, String> {
        let aside = page::quadcade_set_aside(JsObject::string(&key(name)));
        checked(page::text(aside).unwrap_or_default())
    }

    fn check_writable(&mut self) -> Result<(), String> {
        self.0.set(&key("probe"), "?");
        self.0.remove(&key("probe"));
        checked(())
    }
}

//! Storage that makes room when it is full, by giving up replays, the oldest first.

use super::document;
use super::shelf::Shelf;
use crate::platform::{STORAGE_IS_FULL, Storage};

pub struct Thrifty(pub Box<dyn Storage>);

impl Thrifty {
    fn with_room(
        &mut self,
        write: &dyn Fn(&mut dyn Storage) -> Result<(), String>,
    ) -> Result<(), String> {
        let storage = self.0.as_mut();
        let is_full = |written: &Result<(), String>| {
            written.as_ref().is_err_and(|cause| cause.ends_with(STORAGE_IS_FULL))
        };
        let mut written = write(storage);
        if is_full(&written) {
            // The list stays as it is, since there may be no room to write it.
            let mut replays = document::read::<Shelf>(storage).unwrap_or_default().finished;
            while let Some(oldest) = replays.pop().filter(|_| is_full(&written)) {
                if storage.remove(&oldest.document())? {
                    written = write(storage);
                }
            }
        }
        written
    }
}

impl Storage for Thrifty {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        self.0.read(name)
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), String> {
        self.with_room(&|storage| storage.write(name, text))
    }

    fn write_quickly(&mut self, name: &str, text: &str) -> Result<(), String> {
        self.with_room(&|storage| storage.write_quickly(name, text))
    }

    fn remove(&mut self, name: &str) -> Result<bool, String> {
        self.0.remove(name)
    }

    fn set_aside(&mut self, name: &str) -> Result<String, String> {
        self.0.set_aside(name)
    }

    fn location(&self, name: &str) -> String {
        self.0.location(name)
    }

    fn check_writable(&mut self) -> Result<(), String> {
        self.with_room(&|storage| storage.check_writable())
    }
}

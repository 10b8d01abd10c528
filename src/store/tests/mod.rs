mod backup;
mod board_games;
mod recordings;
mod scores;
mod settings;

use super::Store;
use crate::platform::MemoryStorage;

fn open(storage: &MemoryStorage) -> Store {
    Store::open(Box::new(storage.clone()))
}

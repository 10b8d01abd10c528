mod backup;
mod board_games;
mod recordings;
mod scores;
mod settings;

use super::Store;
use crate::platform::MemoryStorage;

/// What a document says, whatever its spacing and the order of its members.
fn meaning(json: impl AsRef<[u8]>) -> serde_json::Value {
    serde_json::from_slice(json.as_ref()).unwrap()
}

fn open(storage: &MemoryStorage) -> Store {
    Store::open(Box::new(storage.clone()))
}

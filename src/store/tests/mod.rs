mod backup;
mod charts;
mod replays;
mod results;
mod saves;
mod scores;
mod settings;

use super::{Save, SaveHead, SaveId, Store};
use crate::platform::MemoryStorage;

/// What a document says, whatever its spacing and the order of its members.
fn meaning(json: impl AsRef<[u8]>) -> serde_json::Value {
    serde_json::from_slice(json.as_ref()).unwrap()
}

fn open(storage: &MemoryStorage) -> Store {
    Store::open(Box::new(storage.clone()))
}

fn notices(store: &mut Store) -> Vec<String> {
    store.take_notices().iter().map(ToString::to_string).collect()
}

fn used(storage: &MemoryStorage) -> usize {
    storage.documents.borrow().values().map(Vec::len).sum()
}

/// Saves an unfinished game.
fn begin(store: &mut Store, log: &str) -> SaveId {
    let head =
        SaveHead { mode: "chess/computer".to_owned(), is_listed: true, ..SaveHead::default() };
    let mut game = store.new_save(Save { head, log: log.to_owned() });
    store.keep_save(&mut game);
    game.save.head.id
}

fn add_to(store: &mut Store, id: SaveId, lines: &str) {
    let mut game = store.open_save(id).unwrap();
    game.save.log += lines;
    store.keep_save(&mut game);
}

/// Those of the unfinished games, in alphabetical order.
fn logs(store: &Store) -> Vec<String> {
    let mut logs =
        Vec::from_iter(store.unfinished().map(|head| store.open_save(head.id).unwrap().save.log));
    logs.sort();
    logs
}

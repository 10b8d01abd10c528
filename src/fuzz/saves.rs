//! An input is a document's name on its first line, and then what is stored under it. The other
//! documents are sound.

use super::{Reader, goes_on_screen};
use crate::formats::text::decode;
use crate::platform::{Input, MemoryStorage};
use crate::screens::rig::Rig;
use crate::store::{Backup, Entry, Store, Verdict};

pub const SAVES: Reader = Reader { name: "saves", samples, read };

/// The game that the list of replays has.
const UNFINISHED: &str = "game-1256772172";
const DOCUMENTS: [(&str, &str); 9] = [
    ("scores", include_str!("../../tests/fixtures/scores-v1.json")),
    ("settings", include_str!("../../tests/fixtures/settings-v1.json")),
    ("results", include_str!("../../tests/fixtures/results-v1.json")),
    ("games", include_str!("../../tests/fixtures/games-v1.json")),
    ("charts", include_str!("../../tests/fixtures/charts-v1.json")),
    ("replays", include_str!("../../tests/fixtures/replays-v1.json")),
    ("positions", include_str!("../../tests/fixtures/positions-v1.json")),
    (UNFINISHED, include_str!("../../tests/fixtures/game-v1.json")),
    ("backup", include_str!("../../tests/fixtures/backup-v1.json")),
];

fn samples() -> Vec<Vec<u8>> {
    DOCUMENTS.map(|(name, text)| format!("{name}\n{text}").into_bytes()).to_vec()
}

fn read(bytes: &[u8]) -> Result<(), String> {
    let (name, document) = DOCUMENTS
        .iter()
        .find_map(|(name, _)| Some((*name, bytes.strip_prefix(format!("{name}\n").as_bytes())?)))
        .ok_or("there is no such document")?;
    let storage = MemoryStorage::default();
    for (sound, text) in DOCUMENTS.into_iter().filter(|(sound, _)| *sound != "backup") {
        let bytes = if sound == name { document } else { text.as_bytes() };
        storage.documents.borrow_mut().insert(sound.to_owned(), bytes.to_vec());
    }
    let mut store = Store::open(Box::new(storage.clone()));
    if name == "backup" {
        store.import(&Backup::read(&decode(document))?)?;
    }
    store.link_to_resume("");
    let exported = store.export();
    let refusal = store.take_notices().pop();

    // Whatever was read can be played on from, and carried elsewhere.
    let backup = Backup::read(&exported).unwrap();
    Store::open(Box::new(MemoryStorage::default())).import(&backup).unwrap();
    store.record("tetris/sprint", Entry::default(), None);
    store.count_result("chess/computer?level=3", Verdict::Won, 0);
    store.count_daily(20_813);
    if refusal.is_none() && goes_on_screen(bytes) {
        look_around(storage);
    }
    refusal.map_or(Ok(()), Err)
}

fn look_around(storage: MemoryStorage) {
    let mut rig = Rig::with(storage);
    rig.tap("Enter");
    rig.look();
    for (page, keys, times) in [("High scores", "ArrowRight", 16), ("Settings", "ArrowDown", 1)] {
        rig.send([Input::Link(String::new())]);
        rig.click(page);
        for _ in 0..times {
            rig.tap(keys);
            rig.look();
        }
    }
    for link in
        ["tetris/sprint", "tetris/practice", "puyo/practice", "chess/computer?level=3&clock=5"]
    {
        rig.send([Input::Link(link.to_owned())]);
        rig.now += 2000.0;
        rig.tap("KeyA Space");
        rig.look();
    }
}

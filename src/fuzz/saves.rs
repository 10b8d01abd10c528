//! An input is a document's name on its first line, and then what is stored under it. The other
//! documents are sound.

use super::reader::{Reader, goes_on_screen, refusal};
use crate::platform::{Input, MemoryStorage, decode};
use crate::rig::Rig;
use crate::store::{Backup, Entry, Save, SaveHead, Store, Verdict};

pub const SAVES: Reader = Reader { name: "saves", samples, read };
pub const LOGS: Reader = Reader { name: "logs", samples: logs, read: read_log };

const BACKUP: &str = include_str!("../../tests/fixtures/backup-v2.json");
const DOCUMENTS: [(&str, &str); 14] = [
    ("scores", include_str!("../../tests/fixtures/scores-v1.json")),
    ("settings", include_str!("../../tests/fixtures/settings-v1.json")),
    ("results", include_str!("../../tests/fixtures/results-v1.json")),
    ("games", include_str!("../../tests/fixtures/games-v1.json")),
    ("charts", include_str!("../../tests/fixtures/charts-v1.json")),
    ("replays", include_str!("../../tests/fixtures/replays-v1.json")),
    ("positions", include_str!("../../tests/fixtures/positions-v1.json")),
    ("game-1256772172", include_str!("../../tests/fixtures/game-v1.json")),
    ("save-7", include_str!("../../tests/fixtures/save-v1.json")),
    (
        "boards",
        r#"{"version":1,"games":[{"game":"chess","time":1,"players":["a","b"],"result":"1-0","text":"[Event \"?\"] 1. e4 1-0"}]}"#,
    ),
    ("skills", include_str!("../../tests/fixtures/skills-v1.json")),
    (
        "room-7",
        r#"{"version":1,"link":"room/0","written_at":9000000000000,"holder":7,"ticket":"AAAA"}"#,
    ),
    ("backup", include_str!("../../tests/fixtures/backup-v1.json")),
    ("backup", BACKUP),
];
const PUYO_EDITS: &str = "puyo/practice?seed=7\ndeal 7\npaint R 0,0 1,3\ndrag R 2,12\nqueue GBP\nsettle\n\
    play d 90\nrestart\nclear\nundo\nnumbers\ngoal gtr 5\n";
const ANALYSIS_LOG: &str = "chess/analysis\npgn \"1. e4 {a} (1. d4) e5\"\nmove 2 d7d5\npromote 4\nmark 4 3\n\
    comment 1 b }\ndelete 3\nstart 0 7k/P7/8/8/8/8/8/K7 w\nundo\nundo\nredo\n";
const EXERCISE_LOGS: [&str; 3] = [
    "tetris/learn?lesson=cheese\n0 ---- \n1 h--- Ts1.4 Lw8.3\n",
    "puyo/learn?lesson=key\n0 -s-! 2n 1n\n",
    "chess/learn?lesson=ladder\n2 --r- Rb6+ Kf7\n",
];
/// A longer game is sound, but would take all the time.
const MOST_LOG_BYTES: usize = 4000;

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
        store.import(&Backup::read(&decode(document)).map_err(refusal)?).map_err(refusal)?;
    }
    let exported = store.export();
    let notice = store.take_notices().pop();

    // Whatever was read can be played on from, and carried elsewhere.
    let backup = Backup::read(&exported).unwrap();
    Store::open(Box::new(MemoryStorage::default())).import(&backup).unwrap();
    store.record("tetris/sprint", Entry::default(), None);
    store.count_result("chess/computer?level=3", Verdict::Won, 0);
    store.count_daily(20_813);
    store.tickets(0);
    store.past_games().iter().for_each(|past| _ = past.date());
    if notice.is_none() && goes_on_screen(bytes) {
        look_around(storage);
    }
    notice.map_or(Ok(()), |notice| Err(refusal(notice)))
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
    for link in [
        "games",
        "drills",
        "tetris/drills?drill=1",
        "puyo/drills?drill=2",
        "chess/drills?drill=3",
        "tetris/sprint",
        "tetris/practice",
        "puyo/practice",
        "chess/computer?level=3&clock=5",
    ] {
        rig.send([Input::Link(link.to_owned())]);
        rig.now += 2000.0;
        rig.tap("KeyA Space");
        rig.look();
    }
}

/// The log of a game of each kind, and of the steps that those lack.
fn logs() -> Vec<Vec<u8>> {
    let mut store = Store::open(Box::new(MemoryStorage::default()));
    store.import(&Backup::read(BACKUP).unwrap()).unwrap();
    let stored = store.unfinished().map(|head| store.open_save(head.id).unwrap().save.log);
    stored
        .chain([PUYO_EDITS, ANALYSIS_LOG].into_iter().chain(EXERCISE_LOGS).map(str::to_owned))
        .map(String::into_bytes)
        .collect()
}

fn read_log(bytes: &[u8]) -> Result<(), String> {
    let (log, mut rig) = (decode(&bytes[..bytes.len().min(MOST_LOG_BYTES)]), Rig::new());
    let mode = log.chars().take_while(|&it| it.is_ascii_graphic() && it != '?').take(20).collect();
    let store = &mut rig.app.context.store;
    let mut game = store
        .new_save(Save { head: SaveHead { mode, is_listed: true, ..SaveHead::default() }, log });
    store.keep_save(&mut game);
    rig.send([Input::Link("games".to_owned())]);
    for keys in ["Enter", "Enter KeyU Space", "KeyY KeyP"] {
        rig.tap(keys);
        rig.now += 100.0;
        rig.look();
    }
    if rig.app.status().contains("Can't") { Err(rig.app.status()) } else { Ok(()) }
}

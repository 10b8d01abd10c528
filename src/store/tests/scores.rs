use super::{meaning, notices, open};
use crate::platform::{MAX_DOCUMENT_BYTES, MemoryStorage};
use crate::rules::random::{Random, Seed};
use crate::store::{Entry, Store, document};

const MARATHON: &str = "tetris/marathon";
const VERSION_1: &str = include_str!("../../../tests/fixtures/scores-v1.json");

fn scoring(score: u64) -> Entry {
    Entry { score, ..Entry::default() }
}

fn marathon_scores(store: &Store) -> Vec<u64> {
    store.scores().table(MARATHON).iter().map(|entry| entry.score).collect()
}

#[test]
fn the_ten_best_are_there_in_order_after_a_restart() {
    let storage = MemoryStorage::default();
    let mut store = open(&storage);
    let places = [50, 10, 120, 30, 70, 90, 20, 110, 40, 60, 5, 100]
        .map(|score| store.record(MARATHON, scoring(score), None));
    assert_eq!(places[..3], [Some(1), Some(2), Some(1)]);
    assert_eq!(places[10..], [None, Some(3)]);
    assert_eq!(marathon_scores(&open(&storage)), [120, 110, 100, 90, 70, 60, 50, 40, 30, 20]);
    assert_eq!(open(&storage).scores().table("tetris/classic"), []);
}

#[test]
fn of_equal_scores_the_earlier_stays_ahead() {
    let mut store = open(&MemoryStorage::default());
    store.record(MARATHON, scoring(7), None);
    assert_eq!(store.record(MARATHON, Entry { time: 1, ..scoring(7) }, None), Some(2));
}

#[test]
fn a_game_played_on_has_one_entry() {
    let storage = MemoryStorage::default();
    let mut store = open(&storage);
    store.record(MARATHON, scoring(100), None);
    store.record(MARATHON, scoring(250), Some(scoring(100)));
    assert_eq!(marathon_scores(&open(&storage)), [250]);
}

#[test]
fn a_game_played_on_leaves_an_equal_game_its_entry() {
    let storage = MemoryStorage::default();
    let mut store = open(&storage);
    store.record(MARATHON, scoring(100), None);
    store.record(MARATHON, Entry { game: Some(2), ..scoring(100) }, None);
    store.record(MARATHON, scoring(250), Some(scoring(100)));
    let store = open(&storage);
    assert_eq!(marathon_scores(&store), [250, 100]);
    assert_eq!(store.charts().results(MARATHON).len(), 2);
}

#[test]
fn two_windows_keep_each_others_scores() {
    let storage = MemoryStorage::default();
    let (mut first, mut second) = (open(&storage), open(&storage));
    first.record(MARATHON, scoring(1), None);
    second.record(MARATHON, scoring(2), None);
    first.record(MARATHON, scoring(3), None);
    assert_eq!(marathon_scores(&open(&storage)), [3, 2, 1]);
}

#[test]
fn version_1_opens_whole_with_local_dates_and_is_written_back_the_same() {
    let storage = MemoryStorage::holding("scores", VERSION_1);
    let mut store = open(&storage);
    assert_eq!(notices(&mut store), [""; 0]);
    let dates: Vec<_> =
        store.scores().table(MARATHON).iter().map(|entry| entry.date().to_string()).collect();
    // Both games ended on 25 December in UTC.
    assert_eq!(dates, ["2026-12-26", "2026-12-24"]);
    document::write(&mut store.storage, &store.scores).unwrap();
    assert_eq!(meaning(storage.bytes("scores").unwrap()), meaning(VERSION_1));
}

#[test]
fn a_file_saved_again_by_an_editor_reads_the_same() {
    let edited = format!("\u{feff}{}\r\n\r\n", VERSION_1.replace(',', " ,\r\n\t"));
    let utf16: Vec<u8> = edited.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let respelled = VERSION_1.replace("5120", "\"5120\"").replace(":150,", ":150.0,");
    let clean = open(&MemoryStorage::holding("scores", VERSION_1));
    assert_eq!(open(&MemoryStorage::holding("scores", edited)).scores(), clean.scores());
    assert_eq!(open(&MemoryStorage::holding("scores", respelled)).scores(), clean.scores());
    assert_eq!(open(&MemoryStorage::holding("scores", utf16)).scores(), clean.scores());
}

#[test]
fn a_damaged_save_is_set_aside_whole_and_the_player_is_told_why() {
    let cases = [
        (VERSION_1[..100].to_owned(), "it is cut short"),
        (String::new(), "it is empty"),
        ("[]".to_owned(), "it has no format version"),
        (VERSION_1.replace("5120", "-1"), "\"tables[0].entries[1].score\" is not valid"),
        (VERSION_1.replace("\"score\":5120,", ""), "\"tables[0].entries[1]\" has no score"),
        (VERSION_1.replace(":150,", ":4294967446,"), "lines\" is not valid"),
        (VERSION_1.replace("1798200000", "1798200000000"), "time\" is not valid"),
        (" ".repeat(MAX_DOCUMENT_BYTES + 1), "it is over 4 MB"),
    ];
    for (damaged, cause) in cases {
        let storage = MemoryStorage::holding("scores", damaged.clone());
        let mut store = open(&storage);
        let told = notices(&mut store);
        assert!(told.len() == 1 && told[0].contains(cause), "{told:?}");
        store.record(MARATHON, scoring(9), None);
        assert_eq!(storage.bytes("scores.damaged"), Some(damaged.into_bytes()));
        assert_eq!(marathon_scores(&open(&storage)), [9]);
    }
}

#[test]
fn a_damaged_save_that_cannot_be_moved_is_not_written_over() {
    let storage = MemoryStorage::holding("scores", "{");
    storage.is_full.set(true);
    let mut store = open(&storage);
    store.record(MARATHON, scoring(9), None);
    assert!(notices(&mut store)[0].contains("can't be set aside: storage is full"));
    assert_eq!(storage.bytes("scores").unwrap(), b"{");
}

#[test]
fn a_newer_versions_save_is_left_untouched() {
    let newer = r#"{"version":2,"anything":"else"}"#;
    let storage = MemoryStorage::holding("scores", newer);
    let mut store = open(&storage);
    assert!(notices(&mut store)[0].contains("newer version"));
    assert_eq!(store.record(MARATHON, scoring(9), None), Some(1));
    assert_eq!(storage.bytes("scores.damaged"), None);
    assert_eq!(storage.bytes("scores").unwrap(), newer.as_bytes());
}

#[test]
fn with_full_storage_play_goes_on_and_a_later_save_catches_up() {
    let storage = MemoryStorage::default();
    storage.is_full.set(true);
    let mut store = open(&storage);
    assert_eq!(notices(&mut store), ["Scores won't be kept: storage is full."]);
    store.record(MARATHON, scoring(1), None);
    store.record(MARATHON, scoring(2), None);
    assert_eq!((marathon_scores(&store), store.has_saved_scores()), (vec![2, 1], false));
    storage.is_full.set(false);
    store.record(MARATHON, scoring(3), None);
    assert_eq!((marathon_scores(&open(&storage)), store.has_saved_scores()), (vec![3, 2, 1], true));
}

#[test]
fn a_mutated_save_is_either_read_or_set_aside() {
    let mut random = Random::new(Seed(1));
    for _ in 0..3000 {
        let mut bytes = VERSION_1.as_bytes().to_vec();
        for _ in 0..=random.below(3) {
            let index = random.below(bytes.len() as u32) as usize;
            bytes[index] = b"{}[]\",:\\-9e. \0\xff"[random.below(15) as usize];
        }
        let storage = MemoryStorage::holding("scores", bytes.clone());
        open(&storage);
        assert_eq!(storage.bytes("scores").or(storage.bytes("scores.damaged")), Some(bytes));
    }
}

#[test]
fn a_table_too_many_is_refused_and_the_rest_stay() {
    let entry = r#"{"score":1,"level":1,"ticks":1,"time":1,"utc_offset":0}"#;
    let tables =
        Vec::from_iter((0..1000).map(|it| format!(r#"{{"mode":"{it}","entries":[{entry}]}}"#)));
    let storage = MemoryStorage::holding(
        "scores",
        format!(r#"{{"version":1,"tables":[{}]}}"#, tables.join(",")),
    );
    let mut store = open(&storage);
    assert_eq!(store.record("tetris/custom", Entry::default(), None), None);
    assert!(notices(&mut store)[0].contains("over 1000 tables"));
    assert_eq!(open(&storage).scores().tables().count(), 1000);
}

use super::open;
use crate::platform::MemoryStorage;
use crate::store::{Backup, Entry, Verdict};

const BACKUP: &str = include_str!("../../../tests/fixtures/backup-v1.json");

fn import(storage: &MemoryStorage, text: &str) -> Result<(), String> {
    open(storage).import(&Backup::read(text)?)
}

#[test]
fn a_backup_of_version_1_opens_whole_and_is_written_back_the_same() {
    let storage = MemoryStorage::default();
    import(&storage, BACKUP).unwrap();
    let mut store = open(&storage);
    assert_eq!(store.replay_of(&store.shelf().finished[0]).unwrap().ticks(), 3239);
    assert_eq!(store.export(), BACKUP.replace('\r', ""));
}

#[test]
fn an_import_merges_and_a_second_adds_nothing() {
    let storage = MemoryStorage::default();
    let mut store = open(&storage);
    let own = Entry { score: 7, ticks: 3000, time: 1_798_200_000, ..Entry::default() };
    store.record("tetris/sprint", own, None);
    store.count_result("chess/computer?level=3", Verdict::Drawn, 5);
    store.count_daily(20_813);

    import(&storage, BACKUP).unwrap();
    let once = open(&storage).export();
    import(&storage, BACKUP).unwrap();
    let mut store = open(&storage);
    assert_eq!(store.export(), once);
    assert_eq!(store.scores().table("tetris/sprint"), [own]);
    assert!(!store.scores().table("tetris/marathon").is_empty());
    assert!(
        store
            .history()
            .results("tetris/sprint")
            .iter()
            .map(|result| result.1)
            .eq([4100, 3000, 3239])
    );
    assert_eq!(store.results().tally("chess/computer?level=3").counts, [2, 1, 5]);
    assert_eq!(store.history().streak(20_813), 4);
}

#[test]
fn a_bad_backup_changes_nothing_and_names_its_cause() {
    for (bad, cause) in [
        (BACKUP[..BACKUP.len() - 9].to_owned(), "cut short"),
        (BACKUP.replacen("\"version\":1", "\"version\":2", 1), "newer version"),
        (BACKUP.replace("\"charts\":{\"version\":1", "\"charts\":{\"version\":2"), "newer version"),
        (BACKUP.replace("[4,7,3]", "[4,7]"), "in its results, tally"),
        (BACKUP.replace("replay/01", "replay/10"), "altered"),
        ("{\"version\":1}".to_owned(), "not a backup"),
    ] {
        let storage = MemoryStorage::default();
        let error = import(&storage, &bad).unwrap_err();
        assert!(error.contains(cause) && storage.documents.borrow().is_empty(), "{error}");
    }
}

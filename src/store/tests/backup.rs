use super::{add_to, begin, logs, meaning, notices, open};
use crate::platform::MemoryStorage;
use crate::store::{Backup, Entry, Imported, SettingsImport, Verdict};

const BACKUP: &str = include_str!("../../../tests/fixtures/backup-v1.json");

fn import(storage: &MemoryStorage, text: &str) -> Result<Imported, String> {
    Backup::read(text)
        .and_then(|backup| open(storage).import(&backup))
        .map_err(|cause| cause.to_string())
}

#[test]
fn a_backup_of_version_1_opens_whole() {
    let storage = MemoryStorage::default();
    let imported = import(&storage, BACKUP).unwrap();
    assert_eq!(
        imported.to_string(),
        "Imported 4 high scores, 1 replay, 3 unfinished games, 21 wins, draws and losses, 2 points on the charts, the settings."
    );
    let mut store = open(&storage);
    assert_eq!(store.replay_of(&store.replays()[0]).unwrap().ticks(), 3239);
    let [ours, theirs] =
        [&store.export(), BACKUP].map(|text| meaning(text)["quadcade_backup"].take());
    for name in ["scores", "charts"] {
        assert_eq!(ours[name], theirs[name]);
    }
    assert_eq!(store.results().tally("tictactoe/two-players").counts, [4, 7, 3]);
}

#[test]
fn a_backup_of_version_2_opens_whole_and_is_written_back_the_same() {
    let (storage, backup) =
        (MemoryStorage::default(), include_str!("../../../tests/fixtures/backup-v2.json"));
    import(&storage, backup).unwrap();
    let mut expected = meaning(backup);
    // Which device counts from here on is not carried over.
    expected["quadcade_backup"]["results"]["device"] = 0.into();
    expected["quadcade_backup"]["totals"]["device"] = 0.into();
    assert_eq!(meaning(open(&storage).export()), expected);
}

#[test]
fn of_two_copies_of_a_game_the_longer_is_kept_and_if_they_differ_both() {
    let [here, there] = [0; 2].map(|_| MemoryStorage::default());
    let id = begin(&mut open(&here), "1 ");
    assert_eq!(import(&there, &open(&here).export()).unwrap().games, 1);
    add_to(&mut open(&there), id, "2 ");
    assert_eq!(import(&there, &open(&here).export()), Ok(Imported::default()));
    assert_eq!(import(&here, &open(&there).export()).unwrap().advanced, 1);

    add_to(&mut open(&here), id, "here");
    add_to(&mut open(&there), id, "there");
    for _ in 0..2 {
        import(&here, &open(&there).export()).unwrap();
        import(&there, &open(&here).export()).unwrap();
        assert_eq!(
            [&here, &there].map(|storage| logs(&open(storage))),
            [["1 2 here", "1 2 there"]; 2]
        );
    }
}

#[test]
fn settings_that_have_been_changed_are_replaced_only_by_choice() {
    let storage = MemoryStorage::default();
    open(&storage).change_settings(&|settings| settings.handling.das = 150);
    assert!(matches!(import(&storage, BACKUP).unwrap().settings, SettingsImport::Offered(_)));
    assert_eq!(open(&storage).settings().handling.das, 150);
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
    assert_eq!(import(&storage, BACKUP), Ok(Imported::default()));
    let mut store = open(&storage);
    assert_eq!(store.export(), once);
    assert_eq!(store.scores().table("tetris/sprint"), [own]);
    assert!(!store.scores().table("tetris/marathon").is_empty());
    assert!(
        store
            .charts()
            .results("tetris/sprint")
            .iter()
            .map(|result| result.1)
            .eq([4100, 3000, 3239])
    );
    assert_eq!(store.results().tally("chess/computer?level=3").counts, [2, 1, 5]);
    assert_eq!(store.charts().streak(20_813), 4);
}

#[test]
fn a_bad_backup_changes_nothing_and_names_its_cause() {
    for (bad, cause) in [
        (BACKUP[..BACKUP.len() - 9].to_owned(), "cut short"),
        (BACKUP.replacen("\"version\":1", "\"version\":3", 1), "newer version"),
        (BACKUP.replace("\"charts\":{\"version\":1", "\"charts\":{\"version\":2"), "newer version"),
        (
            BACKUP.replace("[4,7,3]", "[4,7]"),
            "results is damaged: \"tallies[1].counts\" is not valid",
        ),
        (BACKUP.replace("replay/01", "replay/10"), "altered"),
        ("{\"version\":1}".to_owned(), "not a backup"),
    ] {
        let storage = MemoryStorage::default();
        let error = import(&storage, &bad).unwrap_err();
        assert!(error.contains(cause) && storage.documents.borrow().is_empty(), "{error}");
    }
}

fn backup_of(name: &str, members: &str) -> String {
    format!(r#"{{"version":1,"quadcade_backup":{{"{name}":{{"version":1,{members}}}}}}}"#)
}

fn list(count: usize, item: impl Fn(usize) -> String) -> String {
    Vec::from_iter((0..count).map(item)).join(",")
}

#[test]
fn a_backup_past_a_limit_or_that_would_merge_past_one_changes_nothing() {
    let entry = r#"{"score":1,"level":1,"ticks":1,"time":1,"utc_offset":0}"#;
    let tables = |count, name: &str| {
        let tables =
            list(count, |index| format!(r#"{{"mode":"{name}{index}","entries":[{entry}]}}"#));
        backup_of("scores", &format!(r#""tables":[{tables}]"#))
    };
    let games = list(5001, |_| format!(r#"{{"mode":"","ranked":true,"entry":{entry}}}"#));
    for (bad, cause) in [
        (tables(1000, "x"), "with the scores here, it has over 1000 tables"),
        (tables(1001, "x"), "scores is damaged: it has over 1000 tables"),
        (tables(1, &"x".repeat(500)), "a mode is over 500 bytes"),
        (tables(1, &"x".repeat(4 << 20)), "over 4 MB"),
        (backup_of("replays", &format!(r#""finished":[{games}]"#)), "over 5000"),
    ] {
        let storage = MemoryStorage::default();
        open(&storage).record("tetris/marathon", Entry::default(), None);
        let before = storage.documents.borrow().clone();
        let error = import(&storage, &bad).unwrap_err();
        assert!(error.contains(cause) && *storage.documents.borrow() == before, "{error}");
    }
}

#[test]
fn an_import_that_finds_no_room_gives_up_none_of_the_replays_here() {
    let storage = MemoryStorage::default();
    import(&storage, BACKUP).unwrap();
    let before = storage.documents.borrow().clone();
    storage.quota.set(Some(before.values().map(Vec::len).sum()));
    let error = import(&storage, &BACKUP.replace("184250", "184251")).unwrap_err();
    assert!(error.contains("full") && *storage.documents.borrow() == before, "{error}");
}

#[test]
fn a_newer_versions_document_is_told_of_left_alone_and_not_exported_as_empty() {
    let newer = r#"{"version":9}"#;
    for name in ["scores", "results", "charts", "replays"] {
        let storage = MemoryStorage::holding(name, newer);
        let mut store = open(&storage);
        assert!(notices(&mut store)[0].contains("from a newer version"), "{name}");
        assert!(!store.export().contains(&format!("\"{name}\":{{")), "{name}");
        assert_eq!(notices(&mut store), [format!("The export lacks what can't be read: {name}.")]);
        assert!(import(&storage, BACKUP).unwrap_err().contains("newer version"));
        assert!(storage.documents.borrow().values().eq([newer.as_bytes()]), "{name}");
    }
}

#[test]
fn an_import_keeps_a_streak_that_a_wrong_clock_has_passed() {
    let [here, there] = [0; 2].map(|_| MemoryStorage::default());
    [20_000, 20_001].into_iter().for_each(|day| open(&here).count_daily(day));
    open(&there).count_daily(90_000);
    import(&here, &open(&there).export()).unwrap();
    import(&there, &open(&here).export()).unwrap();
    assert_eq!([&here, &there].map(|storage| open(storage).charts().streak(20_002)), [2, 2]);
}

#[test]
fn what_another_window_saves_during_a_failure_is_kept_once_it_is_over() {
    let storage = MemoryStorage::default();
    let mut store = open(&storage);
    storage.is_full.set(true);
    store.count_result("a", Verdict::Won, 1);
    storage.is_full.set(false);
    open(&storage).count_result("b", Verdict::Won, 1);
    store.count_result("a", Verdict::Won, 1);
    assert_eq!(["a", "b"].map(|name| open(&storage).results().tally(name).counts[0]), [2, 1]);
}

use super::{notices, open};
use crate::platform::MemoryStorage;
use crate::store::{Backup, Verdict};

const RESULTS: &str = include_str!("../../../tests/fixtures/results-v1.json");
const TALLY: &str = "chess/computer?level=3";

#[test]
fn results_of_version_1_open_whole_and_two_windows_add_to_them() {
    let storage = MemoryStorage::holding("results", RESULTS);
    let (mut first, mut second) = (open(&storage), open(&storage));
    first.count_result("chess/computer?level=3", Verdict::Drawn, 0);
    second.count_result("chess/computer?level=3", Verdict::Lost, 1_798_333_200);
    let store = open(&storage);
    let tally = store.results().tally("chess/computer?level=3");
    assert_eq!(tally.counts, [2, 1, 6]);
    let dates = [tally.last_won(), tally.last_played()].map(|date| date.unwrap().to_string());
    assert_eq!(dates, ["2026-12-25", "2026-12-27"]);
    assert_eq!(store.results().tally("tictactoe/two-players").counts, [4, 7, 3]);
}

#[test]
fn a_bad_tally_is_set_aside() {
    let damaged = RESULTS.replace("[4,7,3]", "[4,7]");
    let storage = MemoryStorage::holding("results", damaged.clone());
    assert!(notices(&mut open(&storage))[0].contains("is not valid"));
    assert_eq!(storage.bytes("results.damaged"), Some(damaged.into_bytes()));
}

fn counts_after_importing(storage: &MemoryStorage, backup: &str) -> [u32; 3] {
    open(storage).import(&Backup::read(backup).unwrap()).unwrap();
    open(storage).results().tally(TALLY).counts
}

#[test]
fn two_devices_tallies_add_up_however_often_they_are_exchanged() {
    let [here, there] = [[5, 1], [3, 4]].map(|[won, lost]| {
        let storage = MemoryStorage::default();
        (0..won).for_each(|_| open(&storage).count_result(TALLY, Verdict::Won, 7));
        (0..lost).for_each(|_| open(&storage).count_result(TALLY, Verdict::Lost, 7));
        storage
    });
    for _ in 0..2 {
        assert_eq!(counts_after_importing(&here, &open(&there).export()), [8, 0, 5]);
        assert_eq!(counts_after_importing(&there, &open(&here).export()), [8, 0, 5]);
    }
    open(&here).count_result(TALLY, Verdict::Won, 8);
    open(&there).count_result(TALLY, Verdict::Won, 8);
    assert_eq!(counts_after_importing(&here, &open(&there).export()), [10, 0, 5]);
}

#[test]
fn tallies_of_version_1_add_up_unless_one_is_an_earlier_copy_of_the_other() {
    let results = |counts, times| {
        format!(
            r#"{{"version":1,"tallies":[{{"mode":"{TALLY}","counts":{counts},"times":{times}}}]}}"#
        )
    };
    let backup = |results| format!(r#"{{"version":1,"quadcade_backup":{{"results":{results}}}}}"#);
    let storage = MemoryStorage::holding("results", results("[5,0,1]", "[90,0,40]"));
    assert_eq!(
        counts_after_importing(&storage, &backup(results("[2,0,1]", "[50,0,40]"))),
        [5, 0, 1]
    );
    for _ in 0..2 {
        assert_eq!(
            counts_after_importing(&storage, &backup(results("[3,0,4]", "[70,0,80]"))),
            [8, 0, 5]
        );
    }
}

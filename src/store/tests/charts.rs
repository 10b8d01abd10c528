use super::open;
use crate::platform::MemoryStorage;
use crate::store::Entry;

#[test]
fn a_timed_mode_ranks_the_quickest_first() {
    let mut store = open(&MemoryStorage::default());
    let places = [(900, 1), (700, 1), (800, 9)].map(|(ticks, score)| {
        store.record("tetris/sprint", Entry { ticks, score, ..Entry::default() }, None)
    });
    assert_eq!(places, [Some(1), Some(1), Some(2)]);
    assert_eq!(store.charts().results("tetris/sprint"), [(0, 900), (0, 700), (0, 800)]);
}

#[test]
fn a_streak_counts_days_in_a_row_and_ends_after_a_day_missed() {
    let storage = MemoryStorage::default();
    [100, 101, 101, 102, 101].into_iter().for_each(|day| open(&storage).count_daily(day));
    assert_eq!([102, 103, 104].map(|today| open(&storage).charts().streak(today)), [3, 3, 0]);
    open(&storage).count_daily(104);
    assert_eq!(open(&storage).charts().streak(104), 1);
}

#[test]
fn a_streak_outlasts_a_day_with_a_wrong_clock() {
    for wrong_day in [0, 5000, 90_000] {
        let storage = MemoryStorage::default();
        for day in [20_000, 20_001, wrong_day] {
            open(&storage).count_daily(day);
        }
        assert_eq!(open(&storage).charts().streak(20_002), 2);
        open(&storage).count_daily(20_002);
        assert_eq!([20_003, 20_004].map(|today| open(&storage).charts().streak(today)), [3, 0]);
    }
}

#[test]
fn version_1_opens_whole() {
    let store = open(&MemoryStorage::holding(
        "charts",
        include_str!("../../../tests/fixtures/charts-v1.json"),
    ));
    assert_eq!(
        store.charts().results("tetris/sprint"),
        [(1_798_160_400, 4100), (1_798_246_800, 3239)]
    );
    assert_eq!(store.charts().streak(20_813), 3);
}

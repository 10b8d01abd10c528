use super::open;
use crate::platform::MemoryStorage;
use crate::rules::play::{Action, Mode, Recording, Replay, Setup};
use crate::rules::{Button, Change, tetris};
use crate::store::{Entry, Finished, Store};

const TABLE: &str = "tetris/ultra";

fn replay(seed: &str) -> Replay {
    let mut game = Recording::new(Setup::new(Mode::Tetris(tetris::Mode::Ultra), seed));
    game.apply(Action::Change(0, Change::Press(Button::HardDrop)));
    game.replay().clone()
}

/// A game whose seed is its time, made long so that its replay takes room.
fn finish(store: &mut Store, time: i64, score: u64) {
    let entry = Entry { score, time, lines: Some(0), ..Entry::default() };
    let was_ranked = store.record(TABLE, entry, None).is_some();
    let game = Finished { table: TABLE.to_owned(), result: score.to_string(), entry, was_ranked };
    store.keep_replay(game, &replay(&format!("{time:02000}")), None);
}

/// The times of the games whose replays open.
fn watchable(store: &Store) -> Vec<i64> {
    let games = store.shelf().finished.iter().filter_map(|game| store.replay_of(game).ok());
    games.map(|replay| replay.setup().seed.parse().unwrap()).collect()
}

fn documents(storage: &MemoryStorage, prefix: &str) -> usize {
    storage.documents.borrow().keys().filter(|name| name.starts_with(prefix)).count()
}

#[test]
fn each_high_score_and_the_last_ten_games_keep_their_replays() {
    let storage = MemoryStorage::default();
    for time in 1..=30 {
        finish(&mut open(&storage), time, if time <= 12 { 100 + time as u64 } else { 1 });
    }
    let expected = Vec::from_iter((21..=30).rev().chain((3..=12).rev()));
    assert_eq!(watchable(&open(&storage)), expected);
    assert_eq!(documents(&storage, "replay-"), 20);
}

#[test]
fn when_storage_fills_old_replays_go_before_any_score() {
    let storage = MemoryStorage::default();
    storage.quota.set(Some(12_000));
    let mut store = open(&storage);
    (1..=10).for_each(|time| finish(&mut store, time, time as u64));
    assert_eq!(store.take_notices(), [""; 0]);
    let store = open(&storage);
    assert_eq!((store.scores().table(TABLE).len(), watchable(&store)), (10, vec![10, 9, 8]));
    assert!(store.replay_of(&store.shelf().finished[9]).unwrap_err().contains("storage was full"));

    let used = storage.documents.borrow().values().map(Vec::len).sum();
    storage.quota.set(Some(used));
    open(&storage).record("tetris/classic", Entry::default(), None);
    let store = open(&storage);
    assert_eq!((store.scores().table("tetris/classic").len(), watchable(&store)), (1, vec![10, 9]));
}

#[test]
fn the_twenty_latest_unfinished_games_are_kept_each_under_its_link() {
    let storage = MemoryStorage::default();
    let link = |number| format!("tetris/ultra?seed={number}");
    for number in 0..25 {
        open(&storage).keep_unfinished(&link(number), &replay(&number.to_string()), None).unwrap();
    }
    let mut store = open(&storage);
    assert_eq!(store.unfinished(&link(5)).unwrap().unwrap().replay, replay("5"));
    assert!(store.unfinished(&link(4)).unwrap().is_none());
    store.forget_unfinished(&link(24));
    assert_eq!(store.link_to_resume("tetris"), Some(link(23)));
    assert_eq!(documents(&storage, "game-"), 19);
}

#[test]
fn an_unfinished_game_is_set_aside_if_damaged_and_left_alone_if_newer() {
    let storage = MemoryStorage::default();
    open(&storage).keep_unfinished(TABLE, &replay("7"), None).unwrap();
    let name = open(&storage).shelf().unfinished[0].document();
    let text = String::from_utf8(storage.bytes(&name).unwrap()).unwrap();
    let store_as = |text: String| storage.documents.borrow_mut().insert(name.clone(), text.into());

    store_as(text.replace("\"version\":1", "\"version\":2"));
    assert!(open(&storage).unfinished(TABLE).is_err_and(|cause| cause.contains("newer version")));
    store_as(text.replace("replay/01", "replay/10"));
    let mut store = open(&storage);
    assert_eq!((store.link_to_resume(""), store.latest_unfinished("")), (None, None));
    assert!(store.take_notices()[0].contains("altered"));
    assert!(storage.bytes(&format!("{name}.damaged")).is_some());
}

#[test]
fn a_timed_mode_ranks_the_quickest_first() {
    let mut store = open(&MemoryStorage::default());
    let places = [(900, 1), (700, 1), (800, 9)].map(|(ticks, score)| {
        store.record("tetris/sprint", Entry { ticks, score, ..Entry::default() }, None)
    });
    assert_eq!(places, [Some(1), Some(1), Some(2)]);
    assert_eq!(store.history().results("tetris/sprint"), [(0, 900), (0, 700), (0, 800)]);
}

#[test]
fn a_streak_counts_days_in_a_row_and_ends_after_a_day_missed() {
    let storage = MemoryStorage::default();
    [100, 101, 101, 102, 101].into_iter().for_each(|day| open(&storage).count_daily(day));
    assert_eq!([102, 103, 104].map(|today| open(&storage).history().streak(today)), [3, 3, 0]);
    open(&storage).count_daily(104);
    assert_eq!(open(&storage).history().streak(104), 1);
}

#[test]
fn charts_the_list_and_a_recorded_game_of_version_1_open_whole() {
    let game = include_str!("../../../tests/fixtures/game-v1.json");
    let storage = MemoryStorage::default();
    for (name, text) in [
        ("charts", include_str!("../../../tests/fixtures/charts-v1.json")),
        ("replays", include_str!("../../../tests/fixtures/replays-v1.json")),
        ("replay-1798246800-3239-9248", game),
        ("game-1256772172", game),
    ] {
        storage.documents.borrow_mut().insert(name.to_owned(), text.into());
    }
    let mut store = open(&storage);
    assert_eq!(
        store.history().results("tetris/sprint"),
        [(1_798_160_400, 4100), (1_798_246_800, 3239)]
    );
    assert_eq!(store.history().streak(20_813), 3);
    let finished = store.shelf().finished[0].clone();
    assert_eq!((&*finished.result, store.replay_of(&finished).unwrap().ticks()), ("0:53.98", 2075));
    let link = store.link_to_resume("tetris").unwrap();
    assert_eq!(store.unfinished(&link).unwrap().unwrap().replay.setup().seed, "k7m2qx");
}

#[test]
fn a_high_scores_replay_outlasts_scores_that_are_damaged_or_stale() {
    let storage = MemoryStorage::default();
    let mut stale = open(&storage);
    (1..=20).for_each(|time| finish(&mut open(&storage), time, 100 - time as u64));
    let entry = Entry { time: 21, ..Entry::default() };
    let lost = Finished {
        table: "tetris/dig".to_owned(),
        result: String::new(),
        entry,
        was_ranked: false,
    };
    stale.keep_replay(lost, &replay("21"), None);
    storage.documents.borrow_mut().insert("scores".to_owned(), "{".into());
    finish(&mut open(&storage), 22, 1);
    assert!(watchable(&open(&storage)).ends_with(&[10, 9, 8, 7, 6, 5, 4, 3, 2, 1]));
}

#[test]
fn a_game_too_large_for_storage_spares_the_high_scores_replays() {
    let storage = MemoryStorage::default();
    let mut store = open(&storage);
    (1..=12).for_each(|time| finish(&mut store, time, 100 - time as u64));
    let (game, before) = (replay(&"7".repeat(5000)), watchable(&store));
    store.keep_unfinished(TABLE, &game, None).unwrap();
    // It would fit if three replays went, but only two are not high scores'.
    let bytes = |name: &str| storage.bytes(name).unwrap().len();
    let used: usize = storage.documents.borrow().values().map(Vec::len).sum();
    storage.quota.set(Some(used - 2 * bytes(&store.shelf().finished[0].document()) - 10));
    assert!(store.keep_unfinished(TABLE, &game, None).is_err());
    storage.quota.set(None);
    assert!(watchable(&store).ends_with(&before[2..]));
}

#[test]
fn listing_a_game_in_play_leaves_a_high_scores_replay_for_the_next_score_to_take() {
    let storage = MemoryStorage::default();
    let mut store = open(&storage);
    finish(&mut store, 1, 100);
    storage.quota.set(Some(storage.documents.borrow().values().map(Vec::len).sum()));
    store.keep_unfinished(TABLE, &replay("7"), None).unwrap();
    store.keep_unfinished("tetris/dig", &replay("7"), None).unwrap();
    store.forget_unfinished("tetris/dig");
    assert_eq!(watchable(&store), [1]);
    assert!(store.take_notices()[0].contains("storage is full"));
    finish(&mut store, 2, 200);
    assert_eq!(open(&storage).scores().table(TABLE).len(), 2);
}

#[test]
fn a_streak_outlasts_a_day_with_a_wrong_clock() {
    for wrong_day in [0, 5000, 90_000] {
        let storage = MemoryStorage::default();
        for day in [20_000, 20_001, wrong_day] {
            open(&storage).count_daily(day);
        }
        assert_eq!(open(&storage).history().streak(20_002), 2);
        open(&storage).count_daily(20_002);
        assert_eq!([20_003, 20_004].map(|today| open(&storage).history().streak(today)), [3, 0]);
    }
}

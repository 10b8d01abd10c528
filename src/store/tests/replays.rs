use super::{begin, logs, notices, open, used};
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
    let replay = replay(&format!("{time:02000}"));
    store.keep_replay(
        Finished { entry, was_ranked, ..Finished::of(&replay.simulate()) },
        &replay,
        None,
    );
}

/// The times of the games whose replays open.
fn watchable(store: &Store) -> Vec<i64> {
    let games = store.replays().iter().filter_map(|game| store.replay_of(game).ok());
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
fn when_storage_fills_only_replays_that_are_no_high_scores_go() {
    let storage = MemoryStorage::default();
    let mut store = open(&storage);
    (1..=12).for_each(|time| finish(&mut store, time, 100 - time as u64));
    begin(&mut store, "an old game\n");
    storage.quota.set(Some(used(&storage)));
    assert_eq!(watchable(&open(&storage)).len(), 12, "a probe evicts nothing");

    begin(&mut store, &"x".repeat(1000));
    assert_eq!((watchable(&open(&storage)).len(), notices(&mut store).len()), (11, 0));
    // It would fit if the high scores' replays went.
    begin(&mut store, &"x".repeat(9000));
    assert_eq!(notices(&mut store), ["This game is not being saved: storage is full."]);
    assert!(store.is_full());
    (20..60).for_each(|time| _ = store.record(&format!("table {time}"), Entry::default(), None));

    let store = open(&storage);
    assert_eq!((watchable(&store), logs(&store).len()), (Vec::from_iter((1..=10).rev()), 2));
}

#[test]
fn a_list_of_version_1_opens_whole() {
    let list = include_str!("../../../tests/fixtures/replays-v1.json");
    for (result, is_won, rounds) in
        [("0:53.98", true, &[][..]), ("No finish", false, &[]), ("2 to 1", false, &[2, 1])]
    {
        let storage = MemoryStorage::holding("replays", list.replace("0:53.98", result));
        let game = include_bytes!("../../../tests/fixtures/game-v1.json");
        storage
            .documents
            .borrow_mut()
            .insert("replay-1798246800-3239-9248".to_owned(), game.to_vec());
        let store = open(&storage);
        let game = &store.replays()[0];
        assert_eq!(
            (game.is_won, &game.rounds[..], store.replay_of(game).unwrap().ticks()),
            (is_won, rounds, 2075)
        );
    }
}

#[test]
fn a_high_scores_replay_outlasts_scores_that_are_damaged_or_stale() {
    let storage = MemoryStorage::default();
    let mut stale = open(&storage);
    (1..=20).for_each(|time| finish(&mut open(&storage), time, 100 - time as u64));
    let entry = Entry { time: 21, ..Entry::default() };
    stale.keep_replay(
        Finished { entry, ..Finished::of(&replay("21").simulate()) },
        &replay("21"),
        None,
    );
    storage.documents.borrow_mut().insert("scores".to_owned(), "{".into());
    finish(&mut open(&storage), 22, 1);
    assert!(watchable(&open(&storage)).ends_with(&[10, 9, 8, 7, 6, 5, 4, 3, 2, 1]));
}

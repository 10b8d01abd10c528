use super::{meaning, open};
use crate::platform::MemoryStorage;
use crate::store::{SavedGame, Verdict};

const RESULTS: &str = include_str!("../../../tests/fixtures/results-v1.json");
const GAMES: &str = include_str!("../../../tests/fixtures/games-v1.json");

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
fn games_of_version_1_open_whole_and_are_written_back_the_same() {
    let storage = MemoryStorage::holding("games", GAMES);
    let mut store = open(&storage);
    let saved = store.games().all()[0].clone();
    store.keep_game("other", Some(SavedGame { link: "other".to_owned(), ..saved }));
    assert_eq!(open(&storage).games().all().len(), 2);
    store.keep_game("other", None);
    assert_eq!(meaning(storage.bytes("games").unwrap()), meaning(GAMES));
}

#[test]
fn an_illegal_move_is_found_on_resuming_and_costs_no_other_game() {
    let storage = MemoryStorage::holding("games", GAMES);
    let mut store = open(&storage);
    let sound = store.games().all()[0].clone();
    let pgn = sound.pgn.replace("Nf3", "Nf4");
    store.keep_game("bad", Some(SavedGame { link: "bad".to_owned(), pgn, ..sound.clone() }));
    let damaged = storage.bytes("games");

    let mut store = open(&storage);
    assert!(store.take_notices().is_empty());
    assert_eq!(store.resume_game("bad"), None);
    assert!(store.take_notices()[0].contains("\"Nf4\" is not a legal move"));
    assert_eq!(storage.bytes("games.damaged"), damaged);
    assert_eq!(open(&storage).games().all(), std::slice::from_ref(&sound));
    assert_eq!(store.resume_game(&sound.link).unwrap().1.game.moves().len(), 3);
}

#[test]
fn a_game_with_a_bad_clock_or_a_bad_tally_is_set_aside() {
    for (name, damaged) in
        [("games", GAMES.replace("281500", "-1")), ("results", RESULTS.replace("[4,7,3]", "[4,7]"))]
    {
        let storage = MemoryStorage::holding(name, damaged.clone());
        assert!(open(&storage).take_notices()[0].contains("is not valid"));
        assert_eq!(storage.bytes(&format!("{name}.damaged")), Some(damaged.into_bytes()));
    }
}

//! What is the same in all four games.

use super::rig::Rig;
use crate::platform::{Input, MemoryStorage};
use crate::screens::Request;

/// A link, the keys of a first move, and the name that the menu gives the game.
const GAMES: [(&str, &str, &str); 4] = [
    ("tetris/marathon?seed=1", "Space", "Tetris Marathon"),
    ("chess/two-players", "Enter ArrowUp Enter", "Chess Two players"),
    ("puyo/endless?seed=1", "Space", "Puyo Endless"),
    ("tictactoe/two-players", "Digit5", "Tic-tac-toe Two players"),
];

#[test]
fn one_key_pauses_each_game_with_the_same_choices_and_resumes_it() {
    for (link, ..) in GAMES {
        let mut rig = Rig::playing(link);
        rig.tap("KeyP");
        rig.wait(300.0);
        for label in ["Paused", "Resume", "Restart", "Settings", "Menu", "How to play"] {
            assert!(rig.find(label).is_some(), "{link} has no {label}");
        }
        rig.tap("KeyP");
        assert!(!rig.app.status().contains("Paused"), "{link}");
        rig.tap("Pad1Start");
        rig.expect("Paused");
    }
}

#[test]
fn the_menu_offers_whichever_game_was_left_last() {
    let mut rig = Rig::new();
    for (link, keys, title) in GAMES.into_iter().chain(GAMES.into_iter().take(1)) {
        rig.start(link);
        if rig.app.status().contains("Paused") {
            rig.tap("Enter");
        }
        rig.tap(keys);
        rig.wait(500.0);
        Rig::with(rig.storage.clone()).expect(&format!("Menu. Continue {title}."));
    }
    rig.lose();
    Rig::with(rig.storage).expect("Menu. Continue Tic-tac-toe Two players.");
}

#[test]
fn a_mode_is_marked_unfinished_only_if_its_row_would_resume_a_game() {
    for (link, is_marked) in [("tetris/marathon?level=5", false), ("tetris/marathon", true)] {
        let mut rig = Rig::playing(link);
        rig.tap("Space");
        let mut rig = Rig::with(rig.storage);
        rig.click("Tetris");
        assert_eq!(rig.find("Unfinished").is_some(), is_marked, "{link}");
    }
}

#[test]
fn practice_and_tictactoe_are_in_the_address_too() {
    for link in ["tetris/practice", "puyo/practice?colours=3", "tictactoe/computer?level=3"] {
        let mut rig = Rig::new();
        rig.send([Input::Paste(format!("https://example.org/#{link}"))]);
        assert_eq!(rig.app.take_requests(), [Request::ShowLink(link.to_owned())]);
        rig.send([Input::File(b"1. e4 *".to_vec())]);
        rig.expect("Chess");
        rig.tap("KeyP");
        rig.click("Menu");
        assert_eq!(rig.app.take_requests().pop(), Some(Request::ShowLink(link.to_owned())));
    }
}

#[test]
fn the_undo_key_takes_back_a_lost_practice() {
    for link in ["tetris/practice?seed=1", "puyo/practice?seed=1"] {
        let mut rig = Rig::playing(link);
        rig.lose();
        rig.tap("KeyU");
        rig.expect("Playing");
    }
}

#[test]
fn escape_pauses_even_when_no_key_is_set_for_that() {
    let settings = r#"{"version":1,"keys":{"pause":[]}}"#;
    let mut rig = Rig::with(MemoryStorage::holding("settings", settings));
    rig.start("tetris/marathon");
    rig.tap("KeyP");
    rig.expect("Playing");
    rig.tap("Escape");
    rig.expect("Paused");
}

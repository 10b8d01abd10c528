//! What is the same in all four games.

use crate::platform::{Input, MemoryStorage};
use crate::rig::Rig;

/// A link, the keys of a first move, and the name that the menu gives the game.
pub const GAMES: [(&str, &str, &str); 4] = [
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
        assert_eq!(rig.address, link);
        rig.send([Input::File(b"1. e4 *".to_vec())]);
        rig.expect("Chess");
        rig.tap("KeyP");
        rig.click("Back");
        assert_eq!(rig.address, link);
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

#[test]
fn escape_pauses_and_resumes_every_game_and_the_top_bar_is_the_same() {
    for link in GAMES.map(|game| game.0).into_iter().chain(["tetris/practice", "puyo/practice"]) {
        let mut rig = Rig::playing(link);
        rig.resize(390, 844, 1.0);
        rig.tap("Escape");
        rig.expect("Paused");
        rig.tap("Escape");
        rig.click_at(75, 25);
        assert!(!rig.app.context.settings().music.is_on, "{link}");
        rig.click_at(360, 25);
        rig.expect("Paused");
        rig.tap("Escape");
        rig.click_at(25, 25);
        rig.expect("Menu.");
    }
}

#[test]
fn the_browsers_back_goes_up_one_screen_and_a_reload_stays_on_it() {
    let replay = include_str!("../../tests/fixtures/replays-v1/tetris-dig.txt");
    let walks: [(&str, &[&str]); 6] = [
        ("", &["Tetris", "Set a seed"]),
        ("", &["Settings", "Keys"]),
        ("", &["Puyo", "Endless", "P", "How to play"]),
        ("chess/two-players", &["P", "Share"]),
        ("tetris/practice", &["Edit (B)"]),
        (replay, &["Review"]),
    ];
    let screen = |rig: &Rig| rig.app.status().split('.').next().unwrap().to_owned();
    for (link, steps) in walks {
        let (mut rig, mut screens) = (Rig::playing(link), vec!["Menu".to_owned()]);
        screens.extend((!link.is_empty()).then(|| screen(&rig)));
        for &step in steps {
            if step == "P" {
                rig.tap("KeyP");
            } else {
                rig.click(step);
                screens.push(screen(&rig));
            }
        }
        while let Some(expected) = screens.pop() {
            assert_eq!((screen(&rig), rig.path.len()), (expected.clone(), screens.len() + 1));
            rig.reload();
            assert_eq!(screen(&rig), expected);
            if !screens.is_empty() {
                rig.go_back();
            }
        }
    }
}

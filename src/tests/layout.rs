use super::fit::{WINDOWS, check};
use crate::formats::fumen;
use crate::platform::{Input, MemoryStorage, Viewport};
use crate::rig::Rig;
use crate::rules::{Button, Turn};
use crate::ui::{Metrics, Stage};

#[test]
fn the_menu_and_its_pages_fit_every_window() {
    let scores = include_str!("../../tests/fixtures/scores-v1.json").replace("184250", "9184250");
    let mut rig = Rig::with(MemoryStorage::holding("scores", scores));
    check(&mut rig, false);
    for game in ["Tetris", "Puyo", "Chess", "Tic-tac-toe"] {
        rig.click(game);
        check(&mut rig, true);
        for page in ["How to play", "High scores"] {
            rig.click(page);
            check(&mut rig, true);
            rig.tap("Escape");
        }
        rig.tap("Escape");
    }
    rig.click("Settings");
    check(&mut rig, true);
    for page in ["Keys", "Handling", "Gamepad", "Touch buttons", "Figures beside the field"] {
        rig.click(page);
        check(&mut rig, true);
        rig.tap("Escape");
    }
    rig.send([Input::Link(format!("tetris/{}", "W".repeat(99)))]);
    check(&mut rig, false);
}

#[test]
fn a_game_and_its_dialogs_fit_every_window() {
    let mut rig = Rig::new();
    for link in
        ["tetris/marathon", "tetris/classic", "puyo/rocks", "puyo/practice", "puyo/computer"]
    {
        rig.send([Input::Link(link.to_owned())]);
        check(&mut rig, false);
        rig.count_down();
        check(&mut rig, false);
        rig.tap("KeyP");
        check(&mut rig, false);
        rig.tap("KeyP");
        rig.lose();
        check(&mut rig, false);
    }
    rig.start("puyo/two-players");
    check(&mut rig, false);
    rig.win_marathon();
    check(&mut rig, false);
    rig.wait(2000.0);
    rig.tap("Enter");
    rig.count_down();
    check(&mut rig, false);
}

#[test]
fn results_replays_races_and_figures_fit_every_window() {
    let mut rig = super::replays::sprint(20.0);
    check(&mut rig, false);
    rig.click("Race best");
    rig.count_down();
    check(&mut rig, false);
    rig.finish_tetris(40.0);
    check(&mut rig, false);
    for (page, scrolls) in [("Figures", true), ("High scores", true), ("Replay", false)] {
        rig.click(page);
        check(&mut rig, scrolls);
        rig.tap("Escape");
    }
    for link in ["tetris/ultra", "tetris/dig", "puyo/endless", "puyo/computer"] {
        rig.start(link);
        check(&mut rig, false);
        rig.lose();
        rig.wait(2000.0);
        rig.click("Replay");
        check(&mut rig, false);
    }
    rig.start("tetris/daily");
    rig.tap("Space");
    rig.send([Input::Link(String::new())]);
    check(&mut rig, false);
    rig.click("Tetris");
    check(&mut rig, true);
    for page in ["Replays", "Set a seed"] {
        rig.click(page);
        check(&mut rig, true);
        rig.tap("Escape");
    }
}

#[test]
fn the_list_of_games_and_the_questions_fit_every_window() {
    let mut rig = Rig::new();
    rig.send([Input::File(include_bytes!("../../tests/fixtures/backup-v2.json").to_vec())]);
    rig.wait(10_000.0);
    check(&mut rig, false);
    rig.start("games");
    check(&mut rig, true);
    rig.tap("ArrowRight Enter");
    check(&mut rig, false);
    rig.start("tetris/daily?seed=2026-01-01");
    (0..10).for_each(|_| rig.place_tetris_piece());
    check(&mut rig, false);
    rig.tap("KeyP KeyR");
    check(&mut rig, false);
    rig.start("");
    check(&mut rig, false);
    rig.start(include_str!("../../tests/fixtures/replays-v2/tetris-three-seats-against-puyo.txt"));
    rig.wait(3000.0);
    check(&mut rig, false);
}

#[test]
fn matches_and_reviews_fit_every_window() {
    let mut rig = super::review::reviewed_chess();
    for link in ["", "puyo/computer?seed=7", "tetris/ultra?seed=7"] {
        rig = if link.is_empty() { rig } else { super::review::reviewed_tower(link) };
        check(&mut rig, false);
        rig.click("Try it again");
        check(&mut rig, false);
    }
    rig.tap("Space");
    rig.wait(2000.0);
    check(&mut rig, false);
    for link in [
        "tetris/computer",
        "tetris/two-players",
        "tetris/computer?rival=puyo",
        "puyo/two-players?rival=tetris",
    ] {
        rig.start(link);
        check(&mut rig, false);
    }
}

#[test]
fn a_game_fits_every_window_with_either_touch_scheme() {
    for scheme in ["buttons", "gestures"] {
        let mut rig = Rig::with(MemoryStorage::holding(
            "settings",
            format!(r#"{{"version":1,"touch":"{scheme}"}}"#),
        ));
        rig.touch((0, 0));
        for link in ["tetris/marathon", "puyo/endless", "puyo/practice", "puyo/computer"] {
            rig.send([Input::Link(link.to_owned())]);
            check(&mut rig, false);
            rig.count_down();
            check(&mut rig, false);
        }
    }
}

#[test]
fn on_screen_buttons_are_finger_sized_apart_and_clear_of_notches() {
    let buttons = [Button::Left, Button::Right, Button::SoftDrop, Button::HardDrop, Button::Hold];
    let buttons =
        [&buttons[..], &[Turn::Clockwise, Turn::Anticlockwise, Turn::Half].map(Button::Turn)]
            .concat();
    let notched = [(1170, 2532, 3.0, [141, 0, 102, 0]), (2532, 1170, 3.0, [0, 141, 63, 141])];
    for (width, height, density, insets) in
        WINDOWS.map(|(w, h, density)| (w, h, density, [0; 4])).into_iter().chain(notched)
    {
        let metrics = Metrics::of(Viewport { width, height, density, insets });
        let stage = Stage::new(metrics, &buttons, crate::store::TouchButtons::USUAL);
        let mut rects = vec![stage.top.back, stage.top.mute, stage.top.restart, stage.top.pause];
        rects.extend(stage.pad.0.iter().map(|(_, rect)| *rect));
        assert_eq!(rects.len(), 12);
        for (index, rect) in rects.iter().enumerate() {
            let place = format!("{rect:?} at {width} x {height}");
            assert!(rect.w.min(rect.h) as f32 >= 44.0 * density, "{place} is small");
            assert!(rect.x >= insets[3] && rect.right() <= width - insets[1], "{place}");
            assert!(rect.y >= insets[0] && rect.bottom() <= height - insets[2], "{place}");
            assert!(!rect.overlaps(stage.below_bar()), "{place} is over the game");
            assert!(!rects[..index].iter().any(|other| other.overlaps(*rect)), "{place} overlaps");
        }
    }
}

#[test]
fn the_board_games_fit_every_window() {
    let mut rig = Rig::playing("chess/computer?clock=30&moves=e4,d5,exd5,Qxd5,Nc3,Qxg2,Bxg2,Nf6");
    check(&mut rig, false);
    rig.tap("Escape");
    check(&mut rig, true);
    rig.click("White resigns");
    check(&mut rig, false);
    rig.confirm("White resigns");
    rig.wait(1000.0);
    check(&mut rig, false);
    rig.start("tictactoe/two-players");
    check(&mut rig, false);
    rig.start("tictactoe/computer?level=3");
    for cell in ["Digit1", "Digit2", "Digit4"] {
        rig.tap(cell);
        rig.wait(500.0);
    }
    check(&mut rig, false);
    rig.send([Input::Link(String::new())]);
    rig.click("High scores");
    for _ in 0..7 {
        check(&mut rig, true);
        rig.tap("ArrowRight");
    }
}

#[test]
fn the_analysis_board_and_its_pages_fit_every_window() {
    let mut rig = Rig::playing("chess/analysis");
    check(&mut rig, false);
    let (nested, word) = ("(1. d4 d5 (1... f5 2. g3 $14 ".repeat(2), "W".repeat(90));
    let game =
        super::analysis::ANNOTATED.replace("(1. d4", &format!("{{{word}}} {nested})))) (1. d4"));
    rig.send([Input::Paste(game)]);
    for (keys, scrolls) in [
        ("Home", false),
        ("Period", false),
        ("KeyH", false),
        ("KeyT", true),
        ("Escape KeyN", true),
        ("Escape KeyB", false),
        ("Escape KeyP", false),
    ] {
        rig.tap(keys);
        rig.wait(200.0);
        check(&mut rig, scrolls);
    }
}

#[test]
fn practice_fits_every_window_by_keys_and_by_touch() {
    let mut pages = fumen::read(super::practice::OPENER).unwrap();
    pages[0].comment = "Keep the stack flat. ".repeat(30);
    let link = format!("tetris/practice?fumen={}", fumen::write(&pages));
    for is_touch in [false, true] {
        for (keys, scrolls) in [("KeyU", false), ("KeyB", false), ("KeyT", true), ("KeyP", false)] {
            let mut rig = Rig::playing(&link);
            rig.tap(keys);
            if is_touch {
                rig.touch((0, 0));
            }
            check(&mut rig, scrolls);
        }
    }
    let mut rig = Rig::playing("tetris/practice");
    rig.lose();
    check(&mut rig, false);
}

#[test]
fn puyo_practice_and_its_pages_fit_every_window_by_keys_and_by_touch() {
    let pages =
        [("KeyA", false), ("KeyB", false), ("Period", false), ("KeyT", true), ("KeyP", false)];
    for (is_touch, (keys, scrolls)) in
        [false, true].into_iter().flat_map(|it| pages.map(|page| (it, page)))
    {
        let mut rig = super::puyo_practice::practising(".RBGR.\n.YRBGR\n.YRBGR\n#YRBGR");
        rig.tap(keys);
        if is_touch {
            rig.touch((0, 0));
        }
        check(&mut rig, scrolls);
    }
}

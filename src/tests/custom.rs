//! The further modes of Tetris, and custom games.

use super::fit::check;
use crate::platform::Input;
use crate::rig::Rig;

fn in_the_editor() -> Rig {
    let mut rig = Rig::new();
    rig.click("Tetris");
    rig.click("Custom");
    rig
}

#[test]
fn a_custom_game_is_made_named_and_played_for_a_table_of_its_own() {
    let mut rig = in_the_editor();
    rig.focus("Lines");
    rig.tap("KeyD KeyD");
    rig.focus("Hold");
    rig.tap("Enter");
    rig.reload();
    rig.click("Copy link");
    assert_eq!(rig.copied_link(), "tetris/custom?lines=2&hold=off");
    rig.click("Save as");
    rig.tap("Enter");
    rig.expect("it needs a name");
    rig.write("Pair");
    rig.tap("Enter");
    rig.wait(10_000.0);
    rig.click("Reset");
    rig.click("Pair");
    check(&mut rig, true);
    rig.click("Play");
    rig.count_down();
    assert!(rig.find("HOLD").is_none());
    rig.finish_tetris(100.0);
    rig.expect("Your best yet");
    check(&mut rig, false);
    rig.click("High scores");
    rig.expect("Custom, Pair. 1: 0:0");
    rig.tap("Escape");
    rig.click("Race best");
    rig.count_down();
    rig.expect("Ghost race");
}

#[test]
fn each_length_and_each_family_has_its_own_table() {
    let mut rig = Rig::new();
    for link in [
        "tetris/sprint?lines=20&seed=1",
        "tetris/sprint?lines=40&rules=guideline&seed=1",
        "tetris/sprint?rules=league&seed=1",
    ] {
        rig.start(link);
        rig.finish_tetris(20.0);
        rig.expect("Your best yet");
    }
    let tables = rig
        .app
        .context
        .store
        .scores()
        .tables()
        .map(|(name, entries)| (name, entries[0].count() / 10));
    assert_eq!(
        Vec::from_iter(tables),
        [("tetris/sprint?lines=20", 2), ("tetris/sprint", 4), ("tetris/sprint?rules=league", 4)]
    );
}

#[test]
fn zen_keeps_its_lines_over_a_restart_a_reload_and_hours_of_play() {
    let mut rig = Rig::playing("tetris/zen");
    // Thirty pieces fill twelve rows, so a tidy player has cleared some.
    (0..30).for_each(|_| rig.place_tetris_piece());
    let status = rig.app.status();
    let lines = status.split_inclusive('.').find(|it| it.contains("Lines")).unwrap().trim();
    assert_ne!(lines, "Lines 0.");
    rig.tap("KeyR");
    rig.count_down();
    assert!(!rig.stack().contains(char::is_uppercase));
    rig.reload();
    rig.start("tetris/zen");
    rig.tap("KeyP");
    rig.count_down();
    rig.expect(lines);
    let first = rig.path.clone();
    while rig.path == first {
        assert!(rig.now < 7_300_000.0);
        rig.now += 240.0;
        rig.send([]);
    }
    rig.count_down();
    rig.expect(lines);
    assert_eq!((rig.unfinished(), rig.app.context.store.scores().tables().count()), (1, 0));
}

#[test]
fn a_hidden_stack_shows_again_at_the_end() {
    for (stack, shows_at_first) in [("invisible", false), ("fading", true)] {
        let mut rig = Rig::playing(&format!("tetris/custom?stack={stack}"));
        rig.tap("Space");
        assert_eq!(rig.stack().contains(char::is_uppercase), shows_at_first);
        rig.wait(6100.0);
        assert!(!rig.stack().contains(char::is_uppercase));
        rig.lose();
        assert!(rig.stack().contains(char::is_uppercase));
    }
}

#[test]
fn a_match_lasts_as_many_rounds_as_its_link_says() {
    let mut rig = Rig::playing("tetris/computer?rounds=3&rules=league");
    rig.lose();
    rig.expect("Pip wins, 3 to 0");
}

#[test]
fn practice_takes_garbage_on_a_key_or_at_a_rate_and_keeps_it_over_a_reload() {
    let rows = |rig: &Rig| rig.stack().lines().filter(|row| row.contains('#')).count();
    let mut rig = Rig::playing("tetris/practice");
    rig.tap("KeyG");
    rig.expect("4 rows waiting");
    rig.wait(600.0);
    rig.tap("Space KeyT");
    rig.focus("Garbage");
    rig.tap("KeyD KeyD KeyD KeyD KeyD KeyD Escape");
    rig.wait(4600.0);
    rig.tap("Space");
    let stack = rig.stack();
    rig.reload();
    assert_eq!((rows(&rig), rig.stack()), (8, stack));
}

#[test]
fn the_further_modes_fit_every_window_with_every_figure() {
    let mut rig = Rig::new();
    rig.app.context.store.change_settings(&|it| it.figures.fill(crate::store::Shown::Always));
    for mode in [
        "zen",
        "survival",
        "master",
        "dig?lines=endless",
        "custom?lines=1000&seconds=3600&previews=0",
        "computer",
    ] {
        rig.send([Input::Link(format!("tetris/{mode}"))]);
        rig.count_down();
        check(&mut rig, false);
        if mode != "zen" {
            rig.lose();
            rig.wait(2000.0);
            check(&mut rig, false);
        }
    }
}

#[test]
fn an_import_adds_saved_games_whatever_becomes_of_the_settings() {
    let [mut ours, mut theirs] = ["hold=off", "ghost=off"].map(|rule| {
        let mut rig = Rig::new();
        rig.app.context.store.change_settings(&|settings| {
            settings.previews = rule.len() as u8 - 5;
            settings.customs.insert("Mine".to_owned(), format!("tetris/custom?{rule}"));
        });
        rig
    });
    for _ in 0..2 {
        ours.send([Input::Paste(theirs.app.context.store.export())]);
        ours.click("Keep mine");
    }
    assert_eq!(Vec::from_iter(ours.app.context.settings().customs.keys()), ["Mine", "Mine 2"]);
}

#[test]
fn a_look_at_a_friends_rules_leaves_the_players_own_draft() {
    let mut rig = in_the_editor();
    rig.tap("ArrowDown ArrowDown ArrowDown ArrowDown ArrowDown Enter");
    rig.start("tetris/custom?lines=7");
    rig.tap("KeyP");
    rig.click("Rules");
    assert!(rig.find("7 lines").is_some());
    assert_eq!(rig.app.context.settings().custom, "tetris/custom?rules=league");
}

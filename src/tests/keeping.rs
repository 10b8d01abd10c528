//! The list of unfinished games, full storage, imports, and a browser that may forget.

use std::collections::BTreeSet;

use super::slips::playing;
use crate::formats::link::Link;
use crate::platform::{Input, MemoryStorage, Report};
use crate::rig::Rig;
use crate::shell::{Request, Route};
use crate::store::{Store, Verdict};

const BACKUP: &str = include_str!("../../tests/fixtures/backup-v1.json");

pub fn fill(storage: &MemoryStorage, spare: usize) {
    storage
        .quota
        .set(Some(storage.documents.borrow().values().map(Vec::len).sum::<usize>() + spare));
}

#[test]
fn the_list_has_every_game_with_its_progress_and_date_to_continue() {
    let mut rig = playing("tetris/marathon?seed=1", 12);
    let stack = rig.stack();
    for seed in 0..25 {
        rig.start(&format!("tetris/classic?seed={seed}"));
        rig.tap("Space");
    }
    rig.start("games");
    rig.expect("Unfinished games: 26. Tetris Classic. 0 lines, ");
    rig.tap(&"ArrowDown ".repeat(25));
    rig.wait(500.0);
    rig.expect("Tetris Marathon. 3 lines, ");
    rig.expect(". 20");
    rig.tap("Enter");
    rig.expect("Paused");
    assert_eq!(rig.stack(), stack);
}

#[test]
fn deleting_asks_first_and_keeps_a_score_that_ranks() {
    let mut rig = playing("tetris/marathon?seed=1", 12);
    rig.start("games");
    rig.tap("ArrowRight Enter ArrowDown Enter");
    assert_eq!(rig.unfinished(), 1);
    rig.confirm("Delete this game");
    rig.expect("Unfinished games: 0");
    assert_eq!(rig.app.context.store.scores().table("tetris/marathon").len(), 1);
}

#[test]
fn full_storage_removes_nothing_of_value_and_offers_the_list_and_an_export() {
    let mut rig = Rig::playing("tetris/classic");
    rig.lose();
    rig.start("tetris/marathon?seed=1");
    (0..40).for_each(|_| rig.place_tetris_piece());
    rig.send([Input::FocusLost]);
    rig.storage
        .documents
        .borrow_mut()
        .retain(|_, bytes| !String::from_utf8_lossy(bytes).contains("\"listed\":false"));
    let before = rig.storage.documents.borrow().clone();
    fill(&rig.storage, 0);

    let mut rig = Rig::with(rig.storage);
    rig.start("tetris/ultra");
    rig.lose();
    let mut after = rig.storage.documents.borrow().clone();
    // Its counts have grown in the room that they had.
    after.get_mut("totals").unwrap().clone_from(&before["totals"]);
    assert!(after == before);
    rig.wait(30_000.0);
    rig.click("Make room");
    rig.expect("Storage is full");
    rig.click("Export to a file");
    assert!(
        matches!(rig.take_requests().pop(), Some(Request::Save { text, .. }) if text.contains("tetris/ultra"))
    );

    rig.storage.quota.set(None);
    rig.tap("Escape");
    assert_eq!(Rig::with(rig.storage).app.context.store.scores().table("tetris/ultra").len(), 1);
}

#[test]
fn an_import_keeps_both_games_of_one_link_says_so_and_asks_about_settings() {
    let mut there = playing("tetris/marathon?seed=1", 30);
    there.tap("KeyM");
    let backup = there.app.context.store.export();
    for (answer, is_muted) in [("Keep mine", false), ("Use the file's", true)] {
        let mut here = playing("tetris/marathon?seed=1", 1);
        here.app.context.store.change_settings(&|settings| settings.handling.das = 150);
        here.send([Input::File(backup.clone().into())]);
        here.expect("Imported 1 unfinished game.");
        here.click(answer);
        assert_eq!((here.unfinished(), !here.app.context.settings().music.is_on), (2, is_muted));
        here.send([Input::File(backup.clone().into())]);
        here.expect("no new games");
    }
}

#[test]
fn every_game_of_a_released_backup_or_store_can_be_continued() {
    let backup: serde_json::Value = serde_json::from_str(BACKUP).unwrap();
    let documents = backup["quadcade_backup"].as_object().unwrap().iter();
    let storage = MemoryStorage::default();
    storage
        .documents
        .borrow_mut()
        .extend(documents.map(|(name, json)| (name.clone(), json.to_string().into())));
    let mut imported = Rig::new();
    imported.send([Input::File(BACKUP.into())]);
    for mut rig in [Rig::with(storage), imported] {
        let count = rig.unfinished();
        for place in (0..count).rev() {
            rig.start("games");
            rig.tap(&("ArrowDown ".repeat(place) + "Enter"));
            assert!(rig.app.board().contains(char::is_uppercase), "{}", rig.app.status());
        }
        rig.start("chess/computer?level=3&clock=5");
        rig.expect("White played Nf3");
        rig.tap("Enter");
        assert!(rig.find("4:42").is_some() && count == 3);
    }
}

#[test]
fn a_browser_that_may_forget_is_told_of_once_there_is_something_to_lose_and_not_in_play() {
    let mut rig = Rig::playing("tetris/marathon");
    rig.tap("Space");
    assert_eq!(rig.take_requests(), []);
    for is_first_visit in [true, false] {
        rig.start("");
        assert_eq!(rig.take_requests(), [Request::Persist]);
        rig.send([Input::Report(Report::NotPersistent)]);
        assert_eq!(rig.app.status().contains("may delete"), is_first_visit);
        rig.start("games");
        rig.expect("may delete");
        rig = Rig::with(rig.storage);
    }
    assert_eq!(Rig::new().take_requests(), []);
}

#[test]
fn equal_results_keep_a_replay_each_and_a_damaged_list_of_them_is_rebuilt() {
    let mut rig = Rig::new();
    for _ in 0..2 {
        rig.start("tetris/marathon?seed=1");
        rig.lose();
    }
    let listed = |rig: &Rig| {
        let store = &rig.app.context.store;
        let best = store.scores().table("tetris/marathon").iter();
        Vec::from_iter(best.map(|&entry| store.finished("tetris/marathon", entry).cloned()))
    };
    let before = listed(&rig);
    assert!(before.iter().flatten().count() == 2 && before[0] != before[1]);
    rig.storage.documents.borrow_mut().insert("replays".to_owned(), "{".into());
    assert_eq!(listed(&Rig::with(rig.storage)), before);
}

#[test]
fn a_high_score_whose_replay_finds_no_room_keeps_its_game_listed() {
    for spare in (0..1500).step_by(100) {
        let mut rig = playing("tetris/marathon?seed=1", 60);
        rig.tap("KeyP KeyR");
        fill(&rig.storage, spare);
        rig.confirm("Give this game up");
        let store = Store::open(Box::new(rig.storage.clone()));
        let best = store.scores().table("tetris/marathon").first();
        let is_whole = best.is_some_and(|&best| store.finished("tetris/marathon", best).is_some());
        assert!(is_whole || rig.unfinished() == 1, "with {spare} bytes to spare");
    }
}

#[test]
fn a_tally_that_found_no_room_is_stored_once_there_is_some() {
    let mut rig = Rig::playing("tetris/computer?level=1");
    fill(&rig.storage, 0);
    rig.app.context.store.count_result("tetris/computer?level=1", Verdict::Won, 0);
    rig.storage.quota.set(None);
    rig.start("");
    assert!(!Rig::with(rig.storage).app.context.store.is_empty());
}

#[test]
fn a_replay_is_deleted_when_the_player_says_so_and_its_score_stays() {
    let mut rig = Rig::playing("tetris/marathon");
    rig.lose();
    rig.start("");
    rig.go_to(&[Route::Home, Route::Scores("tetris/marathon".to_owned())], "");
    rig.click("Delete replays");
    rig.tap("ArrowUp ArrowUp Enter");
    rig.confirm("Delete this replay");
    let store = Store::open(Box::new(rig.storage));
    assert_eq!((store.replays().len(), store.scores().table("tetris/marathon").len()), (0, 1));
}

#[test]
fn an_import_brings_back_a_game_that_was_given_up() {
    let mut rig = playing("tetris/marathon?seed=1", 12);
    let backup = rig.app.context.store.export();
    rig.hold("KeyR", 800.0);
    assert_eq!(rig.unfinished(), 0);
    rig.send([Input::File(backup.into())]);
    assert_eq!(rig.unfinished(), 1);
}

#[test]
fn released_games_migrate_in_a_store_with_no_room_for_them_twice() {
    let backup: serde_json::Value = serde_json::from_str(BACKUP).unwrap();
    let (name, storage) = ("game-1256772172", MemoryStorage::default());
    let text = backup["quadcade_backup"][name].to_string();
    storage.documents.borrow_mut().insert(name.to_owned(), text.into());
    for (spare, is_migrated) in [(0, false), (300, true)] {
        fill(&storage, spare);
        assert_eq!(Store::open(Box::new(storage.clone())).unfinished().count(), 1);
        assert_eq!(storage.documents.borrow().contains_key(name), !is_migrated);
    }
}

#[test]
fn a_released_puyo_practice_keeps_its_colours() {
    for link in ["puyo/practice?colours=3", "puyo/practice?colours=3&seed=x"] {
        let Ok(Link::Puyo(parsed)) = link.parse() else { unreachable!() };
        let position = serde_json::json!({ "version": 1, "positions": [
            { "id": parsed.practice_key(), "link": "puyo/practice?field=&deal=7,0" }
        ]});
        let storage = MemoryStorage::default();
        storage.documents.borrow_mut().insert("positions".to_owned(), position.to_string().into());
        let (mut rig, mut seen) = (Rig::with(storage), BTreeSet::new());
        rig.start(link);
        rig.expect("Where you left off");
        for turn in 0..12 {
            seen.extend(rig.app.board().chars().filter(char::is_ascii_lowercase));
            rig.tap(["KeyA KeyA Space", "KeyD Space", "KeyD KeyD KeyD Space"][turn % 3]);
            rig.wait(3000.0);
        }
        assert_eq!(seen.len(), 3, "{link}");
    }
}

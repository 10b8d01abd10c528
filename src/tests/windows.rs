//! A second window never rewinds or deletes.

use super::chess::{click, wait_for};
use super::slips::playing;
use crate::rig::Rig;
use crate::ui::keys::Action;

fn stored_stack(rig: &Rig, link: &str) -> String {
    let mut fresh = Rig::with(rig.storage.clone());
    fresh.start(link);
    fresh.stack()
}

#[test]
fn resuming_a_game_that_was_played_on_elsewhere_takes_it_up_from_there() {
    let mut first = playing("tetris/marathon", 3);
    first.tap("KeyP");
    let mut second = first.duplicate();
    second.tap("KeyP");
    (0..5).for_each(|_| second.place_tetris_piece());
    first.tap("KeyP");
    first.expect("moved on in another window");
    first.tap("KeyP");
    first.wait(100.0);
    first.tap("KeyP");
    assert_eq!((stored_stack(&first, "tetris/marathon"), first.unfinished()), (second.stack(), 1));
}

#[test]
fn a_game_that_runs_in_both_becomes_two_games() {
    let mut first = playing("tetris/marathon", 3);
    let mut second = first.duplicate();
    second.tap("KeyP KeyA KeyA Space");
    first.tap("KeyD KeyD Space");
    first.expect("Both games are kept");
    assert_eq!(first.unfinished(), 2);
    assert_eq!(
        [&first, &second].map(|rig| rig.duplicate().stack()),
        [&first, &second].map(Rig::stack)
    );
}

#[test]
fn playing_again_from_a_stale_result_leaves_the_other_windows_game() {
    let mut first = Rig::playing("tetris/marathon");
    first.lose();
    let mut second = Rig::with(first.storage.clone());
    second.start("tetris/marathon");
    second.tap("Space");
    first.confirm("Play again");
    first.count_down();
    assert_eq!(stored_stack(&first, "tetris/marathon"), second.stack());
}

#[test]
fn keys_bound_in_two_windows_are_both_kept() {
    let mut first = Rig::new();
    first.click("Settings");
    first.click("Keys");
    let mut second = first.duplicate();
    first.tap("Enter KeyJ");
    second.tap("ArrowDown Enter KeyL");
    let bindings = &second.duplicate().app.context.bindings;
    assert!(
        ["KeyJ", "KeyL"].iter().all(|key| matches!(bindings.action(key), Some(Action::Play(_))))
    );
}

#[test]
fn a_game_of_chess_resigned_in_both_counts_once() {
    let mut first = Rig::playing("chess/computer?level=1");
    click(&mut first, "e2 e4");
    wait_for(&mut first, "Black played");
    let mut second = first.duplicate();
    for rig in [&mut first, &mut second] {
        rig.tap("Escape");
        rig.click("White resigns");
    }
    first.confirm("White resigns");
    first.wait(1000.0);
    first.click("Play again");
    second.confirm("White resigns");
    second.expect("White resigned");
    assert_eq!(
        first.duplicate().app.context.store.results().tally("chess/computer?level=1").counts,
        [0, 0, 1]
    );
}

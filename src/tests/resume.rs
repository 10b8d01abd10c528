use crate::platform::Input;
use crate::rig::{Rig, down};

/// Another window on the same storage, with no warning to the first.
fn reopened(rig: &Rig, link: &str) -> Rig {
    let mut again = Rig::with(rig.storage.clone());
    again.send([Input::Link(link.to_owned())]);
    again
}

#[test]
fn a_closed_game_of_tetris_is_there_paused_and_goes_on_as_the_unbroken_one() {
    let mut first = Rig::playing("tetris/marathon?level=3");
    (0..10).for_each(|_| first.place_tetris_piece());
    let mut second = reopened(&first, "Tetris/Marathon?level=3&");
    second.expect("Paused");
    assert_eq!(second.stack(), first.stack());
    second.tap("Enter");
    for rig in [&mut first, &mut second] {
        (0..50).for_each(|_| rig.place_tetris_piece());
    }
    assert_eq!(second.app.board(), first.app.board());
    second.expect(&first.app.status());
}

#[test]
fn puyo_resumes_alone_and_in_a_match() {
    for link in ["puyo/endless", "puyo/computer?level=3", "puyo/two-players"] {
        let mut first = Rig::playing(link);
        for keys in ["KeyA Space", "KeyD KeyD Space", "Space"] {
            first.wait(900.0);
            first.tap(keys);
        }
        let mut second = reopened(&first, link);
        second.expect("Paused");
        assert_eq!(second.stack(), first.stack());
        assert_eq!(second.stack().matches(char::is_uppercase).count(), 6);
        second.tap("KeyP");
        second.wait(900.0);
        assert!(second.column().is_some());
    }
}

#[test]
fn a_key_that_was_down_at_the_close_is_up_on_return() {
    let mut first = Rig::playing("tetris/sprint?seed=1");
    first.send([down("KeyA")]);
    first.tap("Space");
    let mut second = reopened(&first, "tetris/sprint?seed=1");
    second.tap("Enter");
    second.wait(500.0);
    assert!(second.column() >= Some(3));
}

#[test]
fn the_menu_offers_the_game_and_the_address_leads_back_to_it() {
    let mut first = Rig::new();
    first.tap("Enter KeyS KeyD KeyW Enter");
    assert_eq!(first.address, "tetris/marathon?level=2");
    first.count_down();
    first.tap("Space");
    let mut second = Rig::with(first.storage.clone());
    second.expect("Continue Tetris Marathon");
    second.tap("Enter");
    second.expect("Paused");
    assert_eq!(second.stack(), first.stack());
}

#[test]
fn a_game_that_ended_or_was_restarted_is_not_resumed() {
    for end in [Rig::lose, |rig: &mut Rig| rig.tap("KeyR")] {
        let mut rig = Rig::playing("tetris/dig");
        rig.tap("Space");
        end(&mut rig);
        reopened(&rig, "tetris/dig").expect("Get ready");
        Rig::with(rig.storage.clone()).expect("Menu. Tetris.");
    }
}

#[test]
fn a_marathon_played_on_across_a_close_has_one_entry() {
    let mut first = Rig::new();
    first.win_marathon();
    first.wait(1000.0);
    first.tap("Enter");
    first.count_down();
    first.place_tetris_piece();
    let mut second = reopened(&first, "tetris/marathon?seed=1");
    second.tap("Enter");
    second.lose();
    let store = &second.app.context.store;
    assert_eq!((store.scores().table("tetris/marathon").len(), store.replays().len()), (1, 1));
}

#[test]
fn a_paused_window_does_not_write_over_one_that_has_played_on() {
    let mut first = Rig::playing("tetris/sprint");
    first.place_tetris_piece();
    first.tap("KeyP");
    let mut second = reopened(&first, "tetris/sprint");
    second.tap("Enter");
    (0..5).for_each(|_| second.place_tetris_piece());
    first.click("Menu");
    assert_eq!(reopened(&first, "tetris/sprint").stack(), second.stack());
}

//! Other layouts, Ctrl, bindings that can't work, and gamepads.

use crate::platform::Input;
use crate::rig::{Rig, down};
use crate::shell::{Request, Route};

fn letters(pairs: &[(&str, char)]) -> Input {
    Input::Letters(pairs.iter().map(|&(place, letter)| (place.to_owned(), letter)).collect())
}

fn shortcut(key: &str) -> Input {
    Input::Shortcut { key: key.to_owned(), is_shifted: false }
}

/// Gives `key` to the first slot of the action in `row`.
fn bind(rig: &mut Rig, page: Route, row: usize, key: &str) {
    rig.start("");
    rig.go_to(&[Route::Home, page], "");
    rig.tap(&format!("{} Enter {key}", "ArrowDown ".repeat(row)));
}

#[test]
fn keys_are_labelled_as_they_are_printed_from_then_on() {
    let mut rig = Rig::playing("tetris/practice");
    rig.send([letters(&[("KeyZ", 'y')])]);
    rig.reload();
    assert!(rig.find("Redo (Z)").is_some());
    rig.send([letters(&[
        ("KeyZ", 'w'),
        ("KeyW", 'z'),
        ("KeyY", 'y'),
        ("KeyA", 'q'),
        ("Semicolon", 'm'),
    ])]);
    rig.tap("KeyB Digit2 KeyW");
    rig.expect("Queue Z.");
    rig.go_to(&[Route::Home, Route::Help("tetris".to_owned())], "");
    rig.expect("Left: Q, ←.");
    rig.tap("Semicolon");
    assert!(!rig.app.context.settings().music.is_on);
}

#[test]
fn ctrl_z_undoes_by_its_letter_and_ctrl_y_redoes() {
    let mut rig = Rig::playing("tetris/practice");
    rig.tap("Space");
    let stack = rig.stack();
    rig.send([letters(&[("KeyY", 'z')]), shortcut("KeyY")]);
    assert!(!rig.stack().contains(char::is_uppercase));
    rig.send([shortcut("KeyZ")]);
    assert_eq!(rig.stack(), stack);
}

#[test]
fn ctrl_can_be_bound_and_is_taken_from_the_system_only_in_play() {
    let mut rig = Rig::new();
    bind(&mut rig, Route::Keys, 0, "ControlRight");
    rig.expect("Ctrl is now Left");
    rig.start("tetris/marathon");
    let column = rig.column().unwrap();
    rig.tap("ControlLeft");
    assert_eq!(rig.column(), Some(column - 1));
    rig.tap("KeyP");
    assert_eq!(rig.take_requests(), [true, false].map(Request::ClaimControl));
}

#[test]
fn a_binding_that_could_not_work_is_refused_with_the_reason() {
    for (row, key, reason) in [
        (11, "KeyA", "Menus and boards need A, so it can't be Undo"),
        (15, "Space", "need Space"),
        (8, "Enter", "need Enter"),
        (10, "Space", "need Space"),
        (11, "Digit1", "1 marks a cell"),
    ] {
        let mut rig = Rig::new();
        bind(&mut rig, Route::Keys, row, key);
        rig.expect(reason);
        assert_eq!(rig.app.context.settings().keys, []);
    }
}

#[test]
fn help_names_the_players_own_keys() {
    let mut rig = Rig::new();
    bind(&mut rig, Route::Keys, 11, "KeyK");
    for game in ["chess", "tictactoe"] {
        rig.go_to(&[Route::Home, Route::Help(game.to_owned())], "");
        rig.expect("K undoes");
    }
}

#[test]
fn a_gamepad_is_rebound() {
    let mut rig = Rig::new();
    bind(&mut rig, Route::Gamepad, 3, "Pad1R1");
    rig.expect("RB was Hold. It is now Hard drop");
    let mut rig = Rig::with(rig.storage);
    rig.start("tetris/marathon");
    rig.tap("Pad2R1 Pad1Up");
    assert_eq!(rig.stack().matches(char::is_uppercase).count(), 4);
}

#[test]
fn a_gamepad_with_no_standard_mapping_is_set_up_once() {
    let plug_in = || Input::UnmappedPad(1, "Retro pad".to_owned());
    let mut rig = Rig::playing("tetris/marathon");
    rig.send([plug_in()]);
    rig.expect("Press left");
    rig.tap("Pad1#a3- Pad1#a3+ Pad1#a4- Pad1#a4+ Pad1#b2 Pad1#b1");
    rig.tap(&("Pad1#b1 ".repeat(5) + "Pad1#b7"));
    rig.expect("Paused");
    rig.reload();
    rig.send([plug_in()]);
    rig.start("tetris/marathon");
    let column = rig.column().unwrap();
    rig.send([down("Pad1#a3-")]);
    assert_eq!(rig.column(), Some(column - 1));
    rig.tap("Pad1#b7");
    rig.expect("Paused");
}

#[test]
fn a_value_stops_at_its_ends() {
    let mut rig = Rig::new();
    rig.go_to(&[Route::Home, Route::Handling], "");
    rig.tap("ArrowDown ArrowLeft ArrowLeft ArrowLeft");
    assert_eq!(rig.app.context.settings().handling.arr, 0);
}

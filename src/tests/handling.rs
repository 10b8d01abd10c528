use crate::platform::Input;
use crate::rig::{Rig, down, up};
use crate::rules::tetris::{Buffering, Handling};

const TTC: &str = include_str!("../../tests/fixtures/settings.ttc");

fn on_the_page() -> Rig {
    let mut rig = Rig::new();
    rig.click("Settings");
    rig.click("Handling");
    rig
}

fn stored(rig: &Rig) -> Handling {
    Rig::with(rig.storage.clone()).app.context.settings().handling
}

#[test]
fn a_time_is_set_by_frames_tenths_or_milliseconds_and_shown_both_ways() {
    let mut rig = on_the_page();
    rig.expect("Delay (DAS) 167 ms");
    rig.expect("10 F");
    rig.tap("KeyA KeyA KeyS KeyS KeyS KeyS KeyD KeyW KeyW KeyW KeyW KeyA");
    rig.expect("7.9 F");
    rig.tap("KeyS KeyS KeyS KeyS KeyD KeyW KeyW KeyW KeyW KeyA KeyA");
    rig.expect("Delay (DAS) 130 ms");
    assert_eq!(stored(&rig).das, 130 * Handling::MILLISECOND);
}

#[test]
fn a_preset_is_tried_on_the_spot_and_a_players_own_speeds_can_be_had_back() {
    let mut rig = on_the_page();
    rig.tap("KeyD");
    let own = stored(&rig);
    rig.tap("KeyW KeyA");
    rig.expect("Preset Expert");
    rig.click("Try it");
    rig.send([down("KeyA")]);
    rig.wait(90.0);
    assert_ne!(rig.column(), Some(0));
    rig.wait(30.0);
    assert_eq!(rig.column(), Some(0));
    rig.send([up("KeyA")]);
    rig.tap("Escape KeyW KeyW KeyW KeyW KeyD");
    assert_eq!(stored(&rig), own);
}

#[test]
fn by_default_a_late_hard_drop_does_not_drop_the_next_piece() {
    let mut rig = Rig::playing("tetris/marathon?seed=7&level=19");
    while !rig.stack().contains(char::is_uppercase) {
        rig.wait(4.0);
    }
    let stack = rig.stack();
    rig.wait(83.0);
    rig.tap("Space");
    assert_eq!(rig.stack(), stack);
}

#[test]
fn a_dropped_ttc_sets_the_handling_and_keys_in_the_middle_of_any_game() {
    for link in ["tetris/practice", "puyo/practice", "chess/two-players"] {
        let mut rig = Rig::playing(link);
        rig.send([Input::File(TTC.into())]);
        rig.expect("Your TETR.IO handling and keys are set. Left out: \"BUTTON_12\". Now without a key: Undo, Tools.");
        let (irs, ihs) = (Buffering::Held, Buffering::Off);
        assert_eq!(
            stored(&rig),
            Handling {
                das: 335,
                arr: 20,
                dcd: 50,
                soft_drop: 0,
                keeps_charge: true,
                guards_hard_drop: false,
                irs,
                ihs
            }
        );
        let mut rig = Rig::with(rig.storage);
        rig.start("tetris/marathon?seed=7");
        let column = rig.column();
        rig.tap("KeyJ KeyJ KeyD");
        assert_eq!(rig.column(), column.map(|it| it - 2));
    }
}

#[test]
fn a_bad_ttc_is_refused_with_the_cause_and_changes_nothing() {
    for (text, cause) in [
        (TTC.replace("6.7", "67"), "das is not from 1 to 20"),
        (TTC.replacen("\"custom\"", "\"dvorak\"", 1), "unknown style \"dvorak\""),
        (r#"{"replay":{"handling":{"das":5}}}"#.to_owned(), "none of TETR.IO's settings"),
        (TTC[..99].to_owned(), "line 1 of the TETR.IO file is damaged"),
    ] {
        let mut rig = Rig::new();
        rig.send([Input::File(text.into())]);
        rig.expect(cause);
        assert_eq!(stored(&rig), Handling::USUAL);
    }
}

use crate::platform::{Input, Preferences};
use crate::rig::Rig;

const SEEDED: &str = "tetris/marathon?seed=7";

fn in_settings() -> Rig {
    let mut rig = Rig::new();
    rig.click("Settings");
    rig
}

#[test]
fn a_rebound_key_works_after_a_restart_and_its_conflict_is_shown() {
    let mut rig = in_settings();
    rig.click("Keys");
    rig.tap("Enter KeyM");
    rig.expect("Conflict: M was Mute. It is now Left.");
    assert!(rig.app.context.settings().music.is_on, "the key was being bound, not used");

    let mut rig = Rig::with(rig.storage);
    rig.start(SEEDED);
    rig.tap("KeyM KeyM KeyA");
    assert_eq!(rig.column(), Some(2));
    assert!(rig.find("M").is_some());
}

#[test]
fn a_slot_can_be_left_alone_or_cleared_and_all_can_be_reset() {
    let mut rig = in_settings();
    rig.click("Keys");
    rig.tap("Enter Escape");
    rig.expect("Left A");
    rig.tap("Enter Delete");
    rig.expect("Left empty");
    rig.focus("Reset to defaults");
    rig.tap("Enter");
    assert_eq!(Rig::with(rig.storage).app.context.settings().keys, []);
}

#[test]
fn a_change_made_from_the_pause_dialog_applies_to_the_game_in_progress() {
    let mut rig = Rig::playing(SEEDED);
    rig.tap("KeyP");
    rig.click("Settings");
    rig.click("Handling");
    rig.tap("KeyW KeyD KeyD Escape Escape KeyP KeyS");
    assert!(rig.app.board().ends_with("....zz...."), "{}", rig.app.board());
}

#[test]
fn each_choice_of_look_changes_what_a_game_draws() {
    let picture = |item: Option<&str>| {
        let mut rig = in_settings();
        if let Some(item) = item {
            rig.focus(item);
            rig.tap("ArrowLeft");
        }
        let mut rig = Rig::with(rig.storage);
        rig.start(SEEDED);
        rig.picture()
    };
    assert_eq!(picture(None), picture(None));
    for item in ["Theme", "Patterns", "Ghost piece", "Previews"] {
        assert_ne!(picture(Some(item)), picture(None), "{item}");
    }
}

#[test]
fn reduced_motion_follows_the_system_unless_it_is_chosen() {
    let moves_after_a_drop = |rig: &mut Rig| {
        rig.start(SEEDED);
        rig.tap("KeyR");
        rig.count_down();
        rig.tap("Space");
        let first = rig.picture();
        rig.wait(100.0);
        rig.picture() != first
    };
    let mut rig = Rig::new();
    assert!(moves_after_a_drop(&mut rig));
    rig.send([Input::Preferences(Preferences { reduces_motion: true, ..Preferences::default() })]);
    assert!(!moves_after_a_drop(&mut rig));
    rig.tap("KeyP");
    rig.click("Settings");
    rig.focus("Motion");
    rig.tap("ArrowLeft");
    rig.expect("Motion Full");
    assert!(moves_after_a_drop(&mut rig));
}

#[test]
fn every_still_screen_stops_redrawing() {
    let mut rig = Rig::new();
    let comes_to_rest = |rig: &mut Rig| {
        rig.wait(1500.0);
        assert!(!rig.app.is_moving(), "{}", rig.app.status());
    };
    for page in ["Puyo", "High scores", "Settings"] {
        rig.click(page);
        comes_to_rest(&mut rig);
        rig.tap("Escape");
    }
    rig.start(SEEDED);
    assert!(rig.app.is_moving());
    rig.tap("Space KeyP");
    comes_to_rest(&mut rig);
    rig.tap("KeyP");
    rig.lose();
    comes_to_rest(&mut rig);
}

#[test]
fn a_good_import_takes_the_place_of_the_notice_about_a_bad_one() {
    let mut rig = Rig::new();
    rig.send([Input::File(b"hello".to_vec())]);
    rig.expect("That isn't a link or a file");
    rig.send([Input::File(include_bytes!("../../tests/fixtures/backup-v1.json").to_vec())]);
    rig.expect("Imported");
    assert!(!rig.app.status().contains("Can't open"));
}

use crate::rig::Rig;

/// At the finished review of a game that was lost by dropping every piece where it entered.
pub fn reviewed_tower(link: &str) -> Rig {
    let mut rig = Rig::playing(link);
    rig.lose();
    rig.wait(1000.0);
    rig.click("Review");
    rig.expect("Reviewing");
    while rig.app.status().contains("Reviewing") {
        rig.wait(100.0);
    }
    rig
}

#[test]
fn a_review_is_by_the_modes_aim() {
    for (mode, aim) in
        [("marathon", "safety"), ("sprint", "speed"), ("ultra", "score"), ("computer", "attack")]
    {
        let rig = reviewed_tower(&format!("tetris/{mode}?seed=7"));
        rig.expect(&format!("rated for {aim}"));
        rig.expect("fault 1 of 3. Your ");
    }
}

#[test]
fn a_fault_is_tried_again_from_its_own_position_and_leads_back() {
    let mut rig = reviewed_tower("tetris/sprint?seed=7");
    rig.tap("ArrowRight");
    rig.expect("fault 2 of 3");
    let status = rig.app.status();
    let piece: usize =
        status.split("Piece ").nth(1).unwrap().split(',').next().unwrap().parse().unwrap();
    rig.tap("ArrowDown Enter");
    rig.count_down();
    assert_eq!(rig.stack().matches(char::is_uppercase).count(), 4 * (piece - 1));
    assert!(rig.column().is_some());
    let stack = rig.stack();
    rig.tap("Space KeyP");
    rig.click("Back");
    rig.expect("fault 2 of 3");
    rig.tap("Enter");
    rig.expect("Get ready");
    assert_eq!(rig.stack(), stack);
}

#[test]
fn the_bot_plays_in_the_menu_and_then_rests() {
    let mut rig = Rig::new();
    let first = rig.picture();
    rig.wait(3000.0);
    assert!(rig.app.is_moving() && rig.picture() != first);
    rig.wait(15_000.0);
    assert!(!rig.app.is_moving());
    assert_eq!(rig.app.take_cues().sounds, []);

    let settings = r#"{"version":1,"motion":"reduced"}"#;
    assert!(
        !Rig::with(crate::platform::MemoryStorage::holding("settings", settings)).app.is_moving()
    );
}

#[test]
fn a_hint_in_practice_marks_the_place_that_clears_four_lines() {
    let mut rig = Rig::playing("tetris/practice?fumen=v115@9gI8AeI8AeI8AeI8KeAgH&seed=7");
    rig.tap("KeyB Digit2 Delete KeyI KeyO Escape");
    let unmarked = rig.picture();
    rig.tap("KeyH");
    rig.wait(400.0);
    rig.expect("Hint: I from column 10");
    assert!(rig.picture() != unmarked && !rig.app.is_moving());
}

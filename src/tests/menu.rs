use crate::platform::{Input, MemoryStorage, PointerPhase};
use crate::rig::Rig;

#[test]
fn two_presses_start_a_game_with_the_keys_in_sight() {
    let mut rig = Rig::new();
    assert_eq!(rig.app.board(), "");
    rig.tap("Enter Enter");
    rig.expect("Tetris Marathon. Get ready");
    assert!(rig.find("Hard drop").is_some());
    rig.count_down();
    assert!(rig.column().is_some());
}

#[test]
fn the_starting_level_is_chosen_by_key_or_by_click() {
    let mut rig = Rig::new();
    rig.tap("Enter KeyS KeyD ArrowRight KeyD KeyA");
    rig.expect("Start level 3");
    let value = rig.find("3").unwrap();
    rig.click_at(value.x + 40, value.y);
    rig.click_at(value.x + 40, value.y);
    rig.click_at(value.x - 40, value.y);
    rig.click("Marathon");
    rig.count_down();
    rig.expect("Level 4");
}

#[test]
fn every_page_leads_back() {
    for page in ["How to play", "High scores", "Settings"] {
        let mut rig = Rig::new();
        rig.tap(if page == "How to play" { "Enter" } else { "" });
        rig.click(page);
        assert!(rig.app.status().starts_with(page));
        rig.tap("Escape");
        rig.expect("Menu");
        rig.tap("Enter");
        rig.click_at(20, 20);
        rig.expect("Menu");
    }
}

#[test]
fn a_press_that_slides_off_a_button_chooses_nothing() {
    let mut rig = Rig::new();
    let button = rig.find("Puyo").unwrap();
    rig.point(PointerPhase::Down, button.x, button.y);
    rig.point(PointerPhase::Up, 0, 0);
    assert_eq!(rig.app.status(), "Menu. Puyo.");
}

#[test]
fn a_long_page_scrolls_to_its_end_by_keys_wheel_and_drag() {
    let scrolls: [fn(&mut Rig); 3] = [
        |rig| rig.tap(&"ArrowDown ".repeat(60)),
        |rig| rig.send([Input::Wheel(9000)]),
        |rig| {
            rig.point(PointerPhase::Down, 100, 500);
            rig.point(PointerPhase::Move, 100, -9000);
        },
    ];
    for scroll in scrolls {
        let mut rig = Rig::new();
        rig.resize(320, 568, 1.0);
        rig.click("Tetris");
        rig.focus("How to play");
        rig.tap("Enter");
        assert_eq!(rig.find("Flick ↑"), None);
        scroll(&mut rig);
        assert!(rig.find("Flick ↑").is_some_and(|title| title.bottom() < 568));
    }
}

#[test]
fn a_bad_link_opens_the_menu_with_a_message_that_then_goes() {
    let mut rig = Rig::playing("tetris/classic");
    rig.send([Input::Link("tetris/nonsense".to_owned())]);
    rig.expect("Menu");
    rig.expect("Bad link: there is no mode \"nonsense\"");
    assert!(rig.written().iter().any(|(line, _)| line.contains("nonsense")));
    rig.wait(10_000.0);
    assert!(!rig.app.status().contains("Bad link"));
    rig.wait(10_000.0);
    assert!(!rig.app.is_moving());
}

#[test]
fn trouble_with_storage_is_told_and_play_goes_on() {
    Rig::with(MemoryStorage::holding("scores", "{\"version\":1,")).expect("damaged");

    let storage = MemoryStorage::default();
    storage.is_full.set(true);
    let mut rig = Rig::with(storage);
    rig.expect("Scores won't be kept");
    rig.start("tetris/marathon");
    rig.lose();
    rig.expect("Could not be saved");
}

#[test]
fn options_are_remembered_and_govern_only_their_own_modes() {
    let mut rig = Rig::new();
    rig.click("Puyo");
    rig.focus("Start level");
    rig.tap("ArrowRight ArrowRight ArrowDown ArrowLeft");
    for (mode, link) in [
        ("Endless", "puyo/endless?level=3&colours=3"),
        ("Rocks", "puyo/rocks?level=3&colours=3"),
        ("Computer", "puyo/computer"),
        ("Practice", "puyo/practice"),
    ] {
        let mut rig = Rig::with(rig.storage.clone());
        rig.click("Puyo");
        assert!(["Play", "Versus", "Learn"].iter().all(|group| rig.find(group).is_some()));
        rig.click(mode);
        assert_eq!(rig.address, link);
    }
}

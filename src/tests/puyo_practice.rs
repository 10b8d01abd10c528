//! Puyo's Practice: the numbered chain, its steps, the editor and the hint's goal.

use crate::platform::{Input, PointerPhase};
use crate::rig::{Rig, down, up};
use crate::ui::Rect;

/// A red beside the reds sets off three links.
pub const STAIRS: &str = ".GB...\n.RGB..\n.RGB..\n.RGB..";

pub fn practising(rows: &str) -> Rig {
    let mut rig = Rig::new();
    rig.send([Input::Link("puyo/practice?seed=7".to_owned())]);
    if !rows.is_empty() {
        rig.send([Input::Paste(rows.to_owned())]);
    }
    rig
}

/// From the highest row that has any puyos.
fn stack(rig: &Rig) -> String {
    Vec::from_iter(rig.stack().lines().skip_while(|&row| row == "......")).join("\n")
}

/// Plays `keys`, drops the pair, and waits for a chain of up to three links.
fn place(rig: &mut Rig, keys: &str) {
    rig.tap(&format!("{keys} Space"));
    rig.wait(4500.0);
}

/// The numbers on the field at 1280 x 720, as rows.
fn numbers(rig: &Rig) -> String {
    let is_on_field = |(text, rect): &(String, Rect)| {
        text.len() == 1 && (490..790).contains(&rect.x) && rect.y < 690 && rect.y > 300
    };
    let marks = Vec::from_iter(rig.written().into_iter().filter(is_on_field));
    let sorted = |along: fn(&Rect) -> i32| {
        std::collections::BTreeSet::from_iter(marks.iter().map(|it| along(&it.1)))
    };
    let (columns, rows) = (sorted(|rect| rect.center_x() / 8), sorted(|rect| rect.y));
    let at = |x, y| {
        marks.iter().find(|it| (it.1.center_x() / 8, it.1.y) == (x, y)).map_or(".", |it| &it.0)
    };
    Vec::from_iter(rows.iter().map(|&y| String::from_iter(columns.iter().map(|&x| at(x, y)))))
        .join(" ")
}

/// The middle of a cell in the editor, at 1280 x 720.
fn cell(x: i32, y: i32) -> (i32, i32) {
    (517 + 49 * x, 676 - 49 * y)
}

#[test]
fn each_puyo_has_the_number_of_its_link_until_that_is_switched_off() {
    let mut rig = practising(STAIRS);
    rig.expect("The field holds 3 links, set off by 1 red in column 1.");
    assert!(rig.find("3 links: 1 red in column 1").is_some());
    assert_eq!(numbers(&rig), "23. 123 123 123");
    rig.tap("KeyT Enter");
    rig.expect("Numbers Off");
    rig.tap("Escape");
    rig.reload();
    assert_eq!((numbers(&rig), rig.app.status().contains("holds")), (String::new(), false));
}

#[test]
fn the_longest_chain_is_shown_with_the_fewest_puyos_that_set_it_off() {
    practising("B....Y\nR....Y\nRBBB.Y").expect("holds 2 links, set off by 2 red in column 2");
    practising("RRR#..").expect("holds 1 link, set off by 1 red in column 1");
    practising("G.....\nRRRR..\nBGGG..").expect("holds 1 link, ready to pop");
    assert!(!practising("RRGB..").app.status().contains("holds"));
}

#[test]
fn a_chain_is_stepped_through_both_ways_and_the_game_stays_as_it_was() {
    let mut rig = practising(STAIRS);
    let board = rig.app.board();
    rig.tap("Period");
    rig.expect("Link 1 of 3. 4 red: +40. 40 points in all.");
    assert_eq!(stack(&rig), ".GB...\n.RGB..\n.RGB..\nRRGB..");
    rig.tap("Period ArrowRight");
    rig.expect("Link 3 of 3. 4 blue: +640. 1,000 points in all.");
    assert_eq!(stack(&rig), "...B..\n...B..\n..BB..");
    rig.tap("Pad1R1 Pad1Right Comma Pad1L1");
    rig.expect("Link 2 of 3");
    assert_eq!(stack(&rig), "..B...\n..GB..\n..GB..\n.GGB..");
    let dial = rig.find("Link 2 of 3").unwrap();
    rig.touch((dial.x, dial.y));
    rig.expect("Link 1 of 3");
    rig.click_at(dial.right(), dial.y);
    rig.expect("Link 2 of 3");
    rig.tap("Pad1East");
    assert_eq!(rig.app.board(), board);
}

#[test]
fn the_chain_that_was_just_set_off_can_be_stepped_through_after_a_reload() {
    let mut rig = practising(STAIRS);
    place(&mut rig, "KeyA KeyA");
    assert_eq!(stack(&rig), "Y.....");
    rig.click("Steps (.)");
    rig.reload();
    rig.expect("Link 1 of 3");
    rig.go_back();
    place(&mut rig, "KeyD");
    rig.tap("Period");
    rig.expect("There is no chain to step through yet.");
}

#[test]
fn painted_puyos_stay_in_the_air_until_the_editor_is_left_and_a_stroke_is_one_step() {
    let mut rig = practising("");
    rig.click("Edit (B)");
    for (key, from, to) in [("KeyG", (0, 2), (2, 2)), ("KeyO", (1, 0), (1, 0))] {
        rig.tap(key);
        rig.finger(1, PointerPhase::Down, cell(from.0, from.1));
        rig.finger(1, PointerPhase::Move, cell(to.0, to.1));
        rig.finger(1, PointerPhase::Up, cell(to.0, to.1));
    }
    rig.reload();
    assert_eq!(stack(&rig), "GGG...\n......\n.#....");
    rig.click("Done");
    assert_eq!(stack(&rig), ".G....\nG#G...");
    rig.tap("KeyU KeyB");
    assert_eq!(stack(&rig), "GGG...");
    rig.click("Undo");
    assert_eq!(stack(&rig), "");
    rig.tap("Escape KeyY KeyY");
    assert_eq!(stack(&rig), ".G....\nG#G...");
}

#[test]
fn keys_paint_and_choose_the_pairs_and_a_restart_returns_to_that() {
    let mut rig = practising("");
    rig.tap("KeyB KeyP");
    rig.send([down("Space"), down("ArrowUp"), down("ArrowUp"), up("Space")]);
    rig.expect("Paint purple. Column 1, row 3: purple. The field holds 1 link");
    rig.tap("Digit2 KeyB KeyG KeyR Backspace KeyY KeyB KeyP");
    rig.reload();
    rig.tap("Digit2");
    rig.expect("Queue BG YB P.");
    rig.tap("Escape");
    for _ in 0..2 {
        for keys in ["", "KeyD", "KeyD KeyD", "KeyD KeyD KeyD"] {
            place(&mut rig, keys);
        }
        // The seed's third and fourth pairs are YY and RR.
        assert_eq!(stack(&rig), "P.....\nP.GBYR\nP.BYPR");
        rig.tap("KeyR");
    }
    rig.tap("KeyU KeyU KeyU KeyU KeyU KeyU KeyU KeyU KeyU KeyU KeyU KeyB Digit2");
    rig.expect("Queue BG YB.");
}

#[test]
fn an_edit_keeps_the_score_and_the_falling_pair_and_can_cut_a_chain_short() {
    let mut rig = practising(STAIRS);
    rig.tap("KeyA KeyA Space");
    rig.wait(700.0);
    rig.tap("KeyB Delete Escape");
    rig.expect("Score 51.");
    let board = rig.app.board();
    assert!(board.starts_with("..g...") && stack(&rig).is_empty(), "{board}");
    rig.tap("KeyD KeyB Space Escape");
    assert_eq!(rig.app.board().lines().next(), Some("..g..."));
    rig.tap("KeyU KeyU");
    assert_eq!(stack(&rig), STAIRS);
}

#[test]
fn a_field_that_is_painted_shut_ends_the_game_only_outside_the_editor_and_undoes() {
    let mut rig = practising("");
    rig.tap("KeyB KeyO ArrowRight ArrowRight");
    rig.send([down("Space")]);
    rig.tap(&"ArrowUp ".repeat(11));
    rig.expect("Practice editor");
    rig.tap("Escape");
    rig.expect("Game over");
    rig.tap("KeyB Backspace ArrowRight ArrowRight Space Escape");
    rig.expect("Playing");
    rig.tap("KeyU");
    rig.expect("Game over");
    rig.tap("KeyU");
    assert_eq!(stack(&rig), "");
}

#[test]
fn a_gamepad_reaches_the_editor_the_steps_and_the_goal() {
    let tools = "Pad1Start Pad1Down Pad1Down Pad1Right Pad1South";
    let mut rig = practising(STAIRS);
    rig.tap(tools);
    rig.tap("Pad1Down Pad1Left Pad1Down Pad1Right Pad1Right Pad1Right");
    rig.expect("Hint links 12");
    rig.tap("Pad1Down Pad1South");
    rig.wait(2000.0);
    rig.expect("Goal: GTR, 12 links");
    rig.tap(tools);
    rig.tap("Pad1Down Pad1Down Pad1Down Pad1Right Pad1South");
    rig.expect("Link 1 of 3");
    rig.tap("Pad1East");
    rig.tap(tools);
    rig.tap(&("Pad1Down ".repeat(5) + "Pad1South Pad1South"));
    rig.expect("holds 3 links, ready to pop");
    rig.tap("Pad1Select Pad1East");
    assert_eq!(stack(&rig), STAIRS);
}

#[test]
fn the_goal_survives_a_reload_and_decides_whether_the_hint_fires() {
    let fires = |keys: &str| {
        let mut rig = practising(STAIRS);
        rig.tap(keys);
        rig.reload();
        rig.tap("KeyH");
        rig.wait(2000.0);
        rig.expect("Hint: column ");
        rig.app.status().contains("Hint: column 1,") && !rig.app.status().contains("partner to")
    };
    let three_stairs =
        format!("KeyT ArrowDown ArrowRight ArrowDown {} Escape", "ArrowLeft ".repeat(9));
    assert!(fires(&three_stairs) && !fires(""));
}

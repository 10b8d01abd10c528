//! Practice's solver, worked by real presses.

use super::fit::check;
use crate::formats::fumen::{self, Page};
use crate::formats::text::percent_encoded;
use crate::platform::Input;
use crate::rig::Rig;
use crate::rules::tetris::Field;

/// Two Os side by side fill it, and so do two Is.
const PIT: [&str; 2] = ["XXXXXX...."; 2];
/// On an empty field, these use up the budget.
const HARD: &str = "[](S)ZSZSZSZSZSZSZSZSZSZ";

/// Practice on `rows`, with a fumen's quiz for its pieces.
fn practising(rows: &[&str], quiz: &str) -> Rig {
    let mut page = Page::new(Field::from_rows(rows).unwrap());
    page.comment = format!("#Q={quiz}");
    let mut rig = Rig::new();
    let fumen = percent_encoded(&fumen::write(&[page]));
    rig.send([Input::Link(format!("tetris/practice?seed=7&fumen={fumen}"))]);
    rig
}

fn wait_for_answer(rig: &mut Rig) {
    rig.send([]);
    while ["Searching", "Working out"].iter().any(|words| rig.app.status().contains(words)) {
        rig.send([]);
    }
}

fn solving(rows: &[&str], quiz: &str) -> Rig {
    let mut rig = practising(rows, quiz);
    rig.tap("KeyO");
    wait_for_answer(&mut rig);
    rig
}

/// Does what the page says, for a piece that needs no turn.
fn obey(rig: &mut Rig) {
    let status = rig.app.status();
    let advice = status.split_once(" to go: ").expect("there is advice").1;
    if advice.starts_with("hold") {
        rig.tap("KeyC");
    }
    let column = advice.split_once("column ").unwrap().1.split('.').next().unwrap();
    while rig.column().unwrap() + 1 < column.parse().unwrap() {
        rig.tap("ArrowRight");
    }
    rig.tap("Space");
}

#[test]
fn each_solution_is_shown_and_one_is_followed_to_the_end() {
    let mut rig = solving(&PIT, "[O](S)OSSSSS");
    rig.expect("1 solution with OSOSSSSS, in 2 lines");
    assert_eq!(rig.written().iter().filter(|(text, _)| text == "2").count(), 4);
    rig.tap("Enter");
    rig.expect("2 to go: hold, then O");
    obey(&mut rig);
    rig.expect("1 to go: O from");
    obey(&mut rig);
    rig.expect("Perfect clear");
    assert!(!rig.app.status().contains("solution") && !rig.stack().contains('#'));
}

#[test]
fn the_solutions_go_round_by_keys_and_by_touch() {
    let mut rig = solving(&["XX........"; 2], "[](O)OIISSS");
    rig.expect("3 solutions");
    let mut seen = Vec::new();
    for place in ["1 of 3", "2 of 3", "3 of 3"] {
        rig.expect(place);
        assert!(!seen.contains(&rig.written()));
        seen.push(rig.written());
        rig.tap("ArrowRight");
    }
    let place = rig.find("1 of 3").unwrap();
    rig.touch((place.x, place.y));
    rig.expect("3 of 3");
    let follow = rig.find("Follow it").unwrap();
    rig.touch((follow.x, follow.y));
    rig.expect("4 to go");
}

#[test]
fn a_gamepad_reaches_it_from_the_pause() {
    let mut rig = practising(&PIT, "[](O)OSSSSS");
    rig.tap("Pad1Start Pad1Down Pad1Down Pad1South");
    rig.tap(&("Pad1Down ".repeat(6) + "Pad1South"));
    wait_for_answer(&mut rig);
    rig.tap("Pad1South");
    rig.expect("2 to go");
    obey(&mut rig);
    rig.expect("1 to go");
}

#[test]
fn straying_ends_the_solution_and_undo_or_a_reload_brings_it_back() {
    let mut rig = solving(&PIT, "[S](O)OSSSSS");
    rig.click("Follow it");
    rig.tap("KeyC");
    rig.expect("undo the hold to get O");
    rig.tap("KeyU");
    obey(&mut rig);
    rig.tap("Space");
    rig.expect("That left the solution");
    rig.reload();
    rig.tap("KeyU");
    rig.expect("1 to go");
    obey(&mut rig);
    rig.expect("Perfect clear");
}

#[test]
fn a_piece_that_was_just_swapped_in_has_to_be_played() {
    let mut rig = practising(&PIT, "[S](O)OSSSSS");
    rig.tap("KeyC KeyO");
    wait_for_answer(&mut rig);
    rig.expect("There is none with SOOSSSSS");
}

#[test]
fn the_page_survives_a_reload_follows_the_position_and_closes_on_back() {
    let mut rig = practising(&PIT, "[](O)OSSSSS");
    rig.tap("Space KeyO");
    rig.reload();
    wait_for_answer(&mut rig);
    rig.expect("There is none with OSSSSS");
    rig.send([Input::Shortcut { key: "KeyZ".to_owned(), is_shifted: false }]);
    wait_for_answer(&mut rig);
    rig.expect("1 solution");
    rig.go_back();
    assert!(rig.find("Follow it").is_none() && rig.column().is_some());
}

#[test]
fn it_gives_the_chance_when_the_known_pieces_are_too_few() {
    // It takes eight pieces. The count is solution-finder's, for `OOOOOOO,*p2`.
    let mut rig = solving(&["XX........"; 4], "[](O)OOOOOO");
    rig.expect("There is none with OOOOOOO.");
    rig.expect("in 4 lines: 38% (16 of 42 queues)");
    check(&mut rig, true);
    rig.tap("Escape");
    assert!(rig.column().is_some());
}

#[test]
fn it_never_says_none_of_what_it_has_not_searched() {
    let mut rig = solving(&["XXXXXXXXX."; 16], "[](I)IIISSS");
    rig.expect("Not known");
    check(&mut rig, true);
    solving(&[], HARD).expect("Not known");
}

#[test]
fn leaving_the_page_stops_the_search() {
    let mut rig = practising(&[], HARD);
    rig.tap("KeyO");
    rig.wait(300.0);
    rig.expect("Searching");
    assert!(rig.app.is_moving());
    rig.tap("KeyO");
    rig.wait(300.0);
    assert!(!rig.app.is_moving());
}

#[test]
fn a_solution_and_its_buttons_fit_every_window_without_scrolling() {
    let opener = ["XXX.....XX", "XXX....XXX", "XXX...XXXX", "XXX....XXX"];
    let mut rig = solving(&opener, "[I](T)JSZOL");
    rig.expect("solutions");
    check(&mut rig, false);
    rig.click("Follow it");
    check(&mut rig, false);
}

use crate::platform::{MemoryStorage, PointerPhase};
use crate::rig::Rig;
use PointerPhase::{Down, Move, Up};

/// Places on the on-screen buttons at 390 x 844.
const LEFT: (i32, i32) = (40, 730);
const RIGHT: (i32, i32) = (120, 730);
const SOFT_DROP: (i32, i32) = (80, 810);
const TURN: (i32, i32) = (350, 730);
const HARD_DROP: (i32, i32) = (310, 810);

/// A game whose first piece is a Z in columns 3 to 5.
fn on_a_phone(scheme: &str) -> Rig {
    let mut rig = Rig::with(MemoryStorage::holding(
        "settings",
        format!(r#"{{"version":1,"touch":"{scheme}"}}"#),
    ));
    rig.resize(390, 844, 1.0);
    rig.touch((0, 0));
    rig.start("tetris/marathon?seed=7");
    rig.tap("KeyS KeyS");
    rig.touch((0, 400));
    if scheme == "gestures" {
        rig.touch((389, 400));
    }
    rig
}

fn top_row(rig: &Rig) -> usize {
    rig.app.board().lines().position(|row| row.contains(char::is_lowercase)).unwrap()
}

fn locked(rig: &Rig) -> usize {
    rig.app.board().matches(char::is_uppercase).count()
}

/// A finger that moves evenly from (200, 300), a step a frame.
fn stroke(rig: &mut Rig, (dx, dy): (i32, i32), frames: i32) {
    rig.finger(1, Down, (200, 300));
    for frame in 1..=frames {
        rig.wait(16.0);
        rig.finger(1, Move, (200 + dx * frame / frames, 300 + dy * frame / frames));
    }
    rig.finger(1, Up, (200 + dx, 300 + dy));
}

#[test]
fn buttons_repeat_when_held_and_work_two_at_a_time() {
    let mut rig = on_a_phone("buttons");
    rig.finger(1, Down, LEFT);
    rig.finger(2, Down, TURN);
    rig.finger(2, Up, TURN);
    rig.wait(400.0);
    assert_eq!(rig.column(), Some(0));
    assert_eq!(rig.app.board().lines().filter(|row| row.contains('z')).count(), 3);
    rig.finger(2, Down, HARD_DROP);
    assert_eq!(locked(&rig), 4);
}

#[test]
fn a_thumb_rolls_between_directions_but_not_into_a_drop() {
    let mut rig = on_a_phone("buttons");
    rig.finger(1, Down, LEFT);
    rig.finger(1, Move, RIGHT);
    rig.wait(400.0);
    assert_eq!(rig.column(), Some(7));
    rig.finger(1, Move, SOFT_DROP);
    rig.finger(1, Move, HARD_DROP);
    rig.finger(1, PointerPhase::Cancel, HARD_DROP);
    let row = top_row(&rig);
    rig.wait(500.0);
    assert_eq!((locked(&rig), top_row(&rig)), (0, row));
}

#[test]
fn a_drag_moves_a_cell_for_each_cell_and_a_slow_one_never_drops() {
    let mut rig = on_a_phone("gestures");
    let row = top_row(&rig);
    stroke(&mut rig, (-60, 20), 12);
    assert_eq!((rig.column(), top_row(&rig)), (Some(1), row));
    stroke(&mut rig, (20, 135), 30);
    assert_eq!((rig.column(), top_row(&rig), locked(&rig)), (Some(1), row + 5, 0));
}

#[test]
fn a_tap_turns_a_flick_down_drops_straight_and_a_flick_up_holds() {
    let mut rig = on_a_phone("gestures");
    rig.touch((300, 400));
    assert_eq!(rig.column(), Some(4));
    stroke(&mut rig, (35, 150), 5);
    assert!(rig.app.board().ends_with(".....Z....\n....ZZ....\n....Z....."), "{}", rig.app.board());
    assert!(rig.app.board().contains('i'));
    stroke(&mut rig, (0, -120), 5);
    assert!(rig.app.board().contains('l'));
}

#[test]
fn a_thumb_on_the_drop_button_cannot_dismiss_the_result() {
    let mut rig = on_a_phone("buttons");
    while !rig.app.status().contains("Game over") {
        rig.touch(HARD_DROP);
    }
    let again = rig.find("Play again").unwrap();
    rig.touch((again.x, again.y));
    rig.expect("Game over");
    rig.wait(1000.0);
    rig.touch((again.x, again.y));
    rig.expect("Get ready");
}

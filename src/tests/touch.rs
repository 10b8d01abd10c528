use crate::games::GAMES;
use crate::platform::{Input, MemoryStorage, PointerPhase, Preferences};
use crate::rig::Rig;
use crate::rules::{Button, Turn};
use crate::shell::Request;
use crate::store::TouchButtons;
use crate::ui::{Rect, Stage};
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

#[test]
fn a_thumb_that_goes_on_tapping_never_dismisses_the_result() {
    let mut rig = on_a_phone("buttons");
    rig.lose();
    rig.touch((0, 0));
    rig.wait(400.0);
    let again = rig.find("Play again").unwrap();
    for _ in 0..20 {
        rig.touch((again.x, again.y));
        rig.wait(300.0);
    }
    rig.expect("Game over");
    rig.wait(400.0);
    rig.touch((again.x, again.y));
    rig.expect("Get ready");
}

#[test]
fn a_results_buttons_keep_clear_of_the_games() {
    let mut rig = on_a_phone("buttons");
    rig.resize(375, 553, 1.0);
    rig.lose();
    rig.wait(2000.0);
    rig.touch((0, 0));
    let room = rig.app.context.stage(&[Button::Hold]).area;
    assert!(room.bottom() < 500 && rig.find("Race best").is_some());
    assert!(rig.find("Menu").unwrap().bottom() + 16 <= room.bottom());
}

#[test]
fn one_thumb_turns_while_the_other_drags_and_a_slanting_flick_drops() {
    let mut rig = on_a_phone("gestures");
    rig.finger(2, Down, (200, 300));
    let before = rig.app.board();
    rig.touch((380, 500));
    assert_ne!(rig.app.board(), before);
    let column = rig.column().unwrap();
    rig.finger(2, Move, (120, 300));
    rig.finger(2, Up, (120, 300));
    let dragged = rig.column().unwrap();
    assert!(dragged < column);
    stroke(&mut rig, (90, 156), 5);
    assert_eq!(rig.stack().lines().filter_map(|row| row.find('Z')).min(), Some(dragged));
}

#[test]
fn practice_shows_the_gestures_until_the_first_and_a_flick_up_undoes_nothing() {
    let mut rig = on_a_phone("gestures");
    rig.start("puyo/practice");
    assert!(rig.find("Flick ↓").is_some() && rig.find("Redo").is_some());
    stroke(&mut rig, (0, 200), 4);
    rig.wait(2000.0);
    stroke(&mut rig, (0, -200), 4);
    assert_eq!((locked(&rig), rig.find("Flick ↓")), (2, None));
}

#[test]
fn buttons_are_mirrored_sized_and_moved_and_always_fit() {
    let mut rig = on_a_phone("buttons");
    rig.app.context.store.change_settings(&|settings| settings.touch_buttons.is_mirrored = true);
    rig.touch((80, 810));
    assert_eq!(locked(&rig), 4);
    let all = [Button::Left, Button::HardDrop, Button::Turn(Turn::Clockwise), Button::Hold];
    for (width, height) in [(320, 568), (568, 320), (390, 844), (844, 390)] {
        rig.resize(width, height, 1.0);
        let pad = |size, steps| {
            let placing = TouchButtons { size, raise: steps, inset: steps, is_mirrored: false };
            Stage::new(rig.metrics, &all, placing).pad.0
        };
        let [usual, large, moved] = [pad(5, 0), pad(8, 0), pad(5, 5)].map(|pad| pad[0].1);
        assert!(large.h > usual.h && moved.y < usual.y && moved.x > usual.x, "{width}");
        for (_, rect) in [pad(4, 5), pad(8, 5)].concat() {
            assert!(
                rect.w.min(rect.h) >= 44 && rect.y >= 48 && rect.right() <= width,
                "{width} {rect:?}"
            );
        }
    }
}

#[test]
fn a_press_is_felt_where_the_device_can_vibrate() {
    let mut rig = on_a_phone("buttons");
    rig.touch(LEFT);
    rig.send([Input::Preferences(Preferences { can_vibrate: true, ..Preferences::default() })]);
    rig.touch(LEFT);
    assert_eq!(rig.take_requests(), [Request::Vibrate]);
}

#[test]
fn two_players_wait_for_a_keyboard_or_gamepads() {
    let mut rig = on_a_phone("buttons");
    rig.start("tetris/two-players");
    rig.wait(5000.0);
    rig.expect("need a keyboard or gamepads");
    rig.tap("KeyA");
    rig.expect("Get ready");
}

#[test]
fn a_lesson_frames_the_button_that_it_asks_for() {
    let mut rig = on_a_phone("buttons");
    rig.start("tetris/learn?lesson=first-steps");
    rig.wait(500.0);
    let (context, quads) = (&rig.app.context, rig.picture().quads);
    let is_framed = |(_, place): &(Button, Rect)| {
        let corner = [place.x as f32, place.y as f32];
        quads.iter().any(|it| it[0].pixel == corner && it[0].rgba == context.theme().accent.0)
    };
    let pad = context.stage(GAMES[0].listing().buttons).pad.0;
    rig.expect("Move left");
    assert_eq!(Vec::from_iter(pad.into_iter().filter(is_framed).map(|it| it.0)), [Button::Left]);
}

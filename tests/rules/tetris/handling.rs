//! Key repeat, drops, and the order of presses.

use quadcade::rules::tetris::{Button, Event, Game, Handling};

use super::helpers::*;

const DEFAULT: Handling = Handling { das: 10, arr: 2, soft_drop: 20 };

/// The piece's column after each of the next `ticks`, a digit a tick.
fn columns(game: &mut Game, ticks: u32) -> String {
    let column_after_tick = |_| {
        game.tick();
        game.falling().x.to_string()
    };
    (0..ticks).map(column_after_tick).collect()
}

#[test]
fn a_held_direction_moves_at_once_then_after_10_ticks_then_every_2() {
    assert_eq!(Handling::default(), DEFAULT);
    let mut game = falling_t(DEFAULT);
    game.press(Button::Right);
    assert_eq!(game.falling().x, 4);
    assert_eq!(columns(&mut game, 17), "44444444455667777");
}

#[test]
fn repeat_follows_the_handling_and_stops_on_release() {
    let mut game = falling_t(Handling { das: 3, arr: 4, ..DEFAULT });
    game.press(Button::Right);
    assert_eq!(columns(&mut game, 7), "4455556");
    game.release(Button::Right);
    assert_eq!(columns(&mut game, 7), "6666666");
}

#[test]
fn arr_0_goes_to_the_wall_after_the_delay() {
    let mut game = falling_t(Handling { arr: 0, ..DEFAULT });
    game.press(Button::Right);
    assert_eq!(columns(&mut game, 10), "4444444447");
}

#[test]
fn with_arr_0_a_short_press_on_the_first_tick_moves_one_cell() {
    let mut game = falling_t(Handling { arr: 0, ..DEFAULT });
    game.press(Button::Right);
    game.wait(3);
    game.release(Button::Right);
    game.wait(20);
    assert_eq!(game.falling().x, 4);
}

#[test]
fn a_tap_away_from_the_wall_moves_one_cell_and_the_held_direction_returns() {
    let mut game = falling_t(DEFAULT);
    game.press(Button::Right);
    game.wait(20);
    game.press(Button::Left);
    assert_eq!(columns(&mut game, 3), "666");
    game.release(Button::Left);
    assert_eq!(columns(&mut game, 12), "666666666777");
}

#[test]
fn the_later_of_two_held_directions_wins() {
    let mut game = falling_t(DEFAULT);
    game.press(Button::Right);
    game.press(Button::Left);
    assert_eq!(columns(&mut game, 14), "33333333322110");
}

#[test]
fn a_direction_released_while_overridden_does_not_return() {
    let mut game = falling_t(DEFAULT);
    game.press(Button::Right);
    game.press(Button::Left);
    game.release(Button::Right);
    assert_eq!(columns(&mut game, 10), "3333333332");
    game.release(Button::Left);
    assert_eq!(columns(&mut game, 12), "222222222222");
}

#[test]
fn a_held_direction_carries_over_to_the_next_piece() {
    let mut game = falling_t(Handling { arr: 0, ..DEFAULT });
    game.press(Button::Left);
    game.wait(10);
    game.tap(Button::HardDrop);
    assert_eq!(columns(&mut game, 1), "0");
}

#[test]
fn presses_inside_one_frame_act_in_their_order() {
    let after = |buttons: [Button; 2]| {
        let mut game = falling_t(DEFAULT);
        buttons.into_iter().for_each(|button| game.press(button));
        (game.field().to_rows(), game.falling().x)
    };
    let (drop_first, next_moved) = after([Button::HardDrop, Button::Left]);
    let (left_first, next_unmoved) = after([Button::Left, Button::HardDrop]);
    assert_eq!(drop_first, ["....T.....", "...TTT...."]);
    assert_eq!(left_first, ["...T......", "..TTT....."]);
    assert_eq!(next_moved, next_unmoved - 1);
}

#[test]
fn soft_drop_takes_a_row_at_once_then_falls_at_20_times_gravity() {
    let mut game = falling_t(DEFAULT);
    game.wait(59);
    game.press(Button::SoftDrop);
    assert_eq!(game.falling().bottom(), 18);
    game.wait(14);
    assert_eq!(game.falling().bottom(), 14);
    game.wait(1);
    game.release(Button::SoftDrop);
    game.wait(59);
    assert_eq!(game.falling().bottom(), 13);
}

#[test]
fn instant_soft_drop_reaches_the_floor_without_locking() {
    let mut game = falling_t(Handling { soft_drop: 0, ..DEFAULT });
    game.press(Button::SoftDrop);
    assert_eq!(game.falling().bottom(), 0);
    assert_eq!(game.ticks_until_lock(), 30);
    game.wait(1);
    assert_eq!(game.field().landing(game.falling()), game.falling(), "the next piece too");
}

#[test]
fn each_action_is_reported_in_order() {
    let mut game = falling_t(DEFAULT);
    game.tap(Button::Left);
    game.tap(HALF_TURN);
    let piece = game.field().landing(game.falling());
    game.tap(Button::HardDrop);
    game.tap(Button::Hold);
    let expected = [
        Event::Shifted,
        Event::Turned(Default::default()),
        Event::Dropped { piece, rows: 18 },
        Event::Locked(piece),
        Event::Held,
    ];
    assert_eq!(game.take_events(), expected);
    assert_eq!(game.take_events(), []);
}

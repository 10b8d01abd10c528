//! Key repeat, drops, and the order of presses.

use quadcade::rules::Change;
use quadcade::rules::tetris::{Buffering, Button, Event, Facing, Game, Handling, Rule};

use super::helpers::*;

const DEFAULT: Handling = Handling::in_ticks(10, 2, 20);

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
    let mut game = falling_t(Handling::in_ticks(3, 4, 20));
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

#[test]
fn repeats_are_timed_from_the_moment_of_the_press_and_several_fall_in_one_tick() {
    let cells_after = |moment, ticks| {
        let mut game = falling_t(Handling { das: 75, arr: 20, ..DEFAULT });
        [Change::At(moment), Change::Press(Button::Right)]
            .into_iter()
            .for_each(|it| game.apply(it));
        game.wait(ticks);
        game.falling().x - 3
    };
    assert_eq!(
        [
            cells_after(0, 1),
            cells_after(0, 2),
            cells_after(25, 2),
            cells_after(26, 2),
            cells_after(26, 3)
        ],
        [1, 3, 2, 1, 4]
    );
}

#[test]
fn dcd_sets_a_charged_repeat_back_for_a_new_piece() {
    let first_move = |dcd| {
        let mut game = falling_t(Handling { arr: 0, dcd, ..DEFAULT });
        game.press(Button::Left);
        game.wait(20);
        game.tap(Button::HardDrop);
        let start = game.falling().x;
        (1..).find(|_| {
            game.tick();
            game.falling().x != start
        })
    };
    assert_eq!([0, 4 * Handling::TICK].map(first_move), [Some(1), Some(4)]);
}

#[test]
fn a_direction_keeps_its_charge_over_a_tap_of_the_other_if_that_is_chosen() {
    let is_back_at_once = |keeps_charge| {
        let mut game = falling_t(Handling { arr: 0, keeps_charge, ..DEFAULT });
        game.press(Button::Left);
        game.wait(20);
        game.tap(Button::Right);
        game.tick();
        game.falling().x == 0
    };
    assert_eq!([true, false].map(is_back_at_once), [true, false]);
}

#[test]
fn the_guard_ignores_a_hard_drop_for_seven_ticks_after_a_piece_locks_by_itself() {
    let drops_after = |handling, ticks| {
        let mut game = falling_t(handling);
        game.ticks_until_lock();
        game.wait(ticks);
        game.tap(Button::HardDrop);
        game.has_locked()
    };
    assert_eq!(
        [drops_after(Handling::USUAL, 6), drops_after(Handling::USUAL, 7), drops_after(DEFAULT, 0)],
        [false, true, true]
    );
}

#[test]
fn a_turn_or_a_hold_acts_on_the_next_piece_if_it_is_held_or_was_tapped() {
    let acts = |how, is_released: bool| {
        let mut game = Game::new(custom(&[(Rule::Entry, 10)]));
        game.set_handling(Handling { irs: how, ihs: how, ..DEFAULT });
        game.tap(Button::HardDrop);
        for button in [CLOCKWISE, Button::Hold] {
            if is_released { game.tap(button) } else { game.press(button) }
        }
        game.wait(10);
        assert_eq!(game.falling().facing() == Facing::Right, game.held().is_some());
        game.held().is_some()
    };
    assert_eq!(
        Buffering::ALL.map(|how| [acts(how, false), acts(how, true)]),
        [[false, false], [true, false], [true, true]]
    );
}

//! Lock delay.

use quadcade::rules::tetris::{Button, Facing, Game, Handling, Kind};

use super::helpers::*;

fn grounded_t() -> Game {
    scene(Facing::Up, &["....t.....", "...ttt...."])
}

/// Taps left and right in turn, each after six ticks.
fn wiggle(game: &mut Game, moves: usize) {
    for button in [Button::Left, Button::Right].into_iter().cycle().take(moves) {
        game.wait(6);
        game.tap(button);
    }
}

#[test]
fn a_piece_locks_30_ticks_after_it_touches_down() {
    let mut game = scene(Facing::Up, &["...iiii...", ".........."]);
    game.wait(59);
    assert_eq!(game.falling().bottom(), 1);
    game.wait(1);
    assert_eq!(game.falling().bottom(), 0);
    assert_eq!(game.ticks_until_lock(), 30);
}

#[test]
fn the_share_of_the_delay_spent_is_shown() {
    let mut game = grounded_t();
    game.wait(15);
    assert_eq!(game.lock_percent(), 50);
    game.tap(Button::Left);
    assert_eq!(game.lock_percent(), 0);
}

#[test]
fn a_move_or_turn_restarts_the_delay() {
    for button in [Button::Left, Button::Right, CLOCKWISE, ANTICLOCKWISE, HALF_TURN] {
        let mut game = grounded_t();
        game.wait(29);
        game.tap(button);
        assert_eq!(game.ticks_until_lock(), 30, "{button:?}");
    }
}

#[test]
fn a_blocked_move_does_not_restart_the_delay() {
    for button in [Button::Left, Button::Right, Button::SoftDrop, CLOCKWISE] {
        let mut game = scene(Facing::Right, &[[WELL; 4], ["XXXXXXXXXi"; 4]].concat());
        game.wait(20);
        game.tap(button);
        assert_eq!(game.ticks_until_lock(), 10, "{button:?}");
    }
}

#[test]
fn the_15th_move_on_the_ground_locks_at_once() {
    let mut game = grounded_t();
    wiggle(&mut game, 14);
    assert!(!game.has_locked());
    game.tap(Button::Left);
    assert!(game.has_locked());
}

#[test]
fn moves_before_touching_down_are_free() {
    let mut game = scene(Facing::Up, &["...iiii...", "..........", ".........."]);
    wiggle(&mut game, 18);
    assert_eq!(game.ticks_until_lock(), 12 + 30);
}

#[test]
#[rustfmt::skip]
fn a_new_lowest_row_refills_the_moves() {
    let mut game = scene(Facing::Up, &[
        "..oo......",
        "..oo......",
        "XXX.......",
    ]);
    wiggle(&mut game, 12);
    game.tap(Button::Right);
    game.tap(Button::SoftDrop);
    game.tap(Button::Right);
    wiggle(&mut game, 13);
    assert!(!game.has_locked());
    game.tap(Button::Right);
    assert!(game.has_locked());
}

#[test]
fn a_piece_lifted_by_its_last_move_locks_as_soon_as_it_is_down_again() {
    let mut game = scene(Facing::Up, &["...iiii..."]);
    wiggle(&mut game, 13);
    game.tap(CLOCKWISE);
    game.tap(ANTICLOCKWISE);
    assert_eq!(game.falling().bottom(), 2);
    game.tap(Button::SoftDrop);
    assert!(!game.has_locked());
    game.tap(Button::SoftDrop);
    assert!(game.has_locked());
}

#[test]
#[rustfmt::skip]
fn a_piece_that_slides_off_a_ledge_as_gravity_acts_falls_on() {
    let mut game = scene_in(classic(5), Facing::Up, &[
        "..oo......",
        "..oo......",
        "XXX.......",
        "XXX.......",
    ]);
    // Gravity acts on tick 28, and the lock is due on tick 30.
    game.wait(27);
    game.tap(Button::Right);
    assert_eq!(game.ticks_until_lock(), 1 + 28 + 30);
    assert_eq!(game.field().to_rows(), [
        "###OO.....",
        "###OO.....",
    ]);
}

#[test]
fn a_repeat_that_slides_off_a_ledge_as_the_lock_is_due_falls_on() {
    let mut game = scene(Facing::Up, &[".oo.......", ".oo.......", "XXX......."]);
    let mut handling = game.setup().handling;
    handling.das = 30 * Handling::TICK;
    game.set_handling(handling);
    game.press(Button::Right);
    game.wait(30);
    assert!(!game.has_locked());
    assert_eq!(game.falling(), piece_at(Kind::O, Facing::Up, (3, 1)));
}

#[test]
fn a_piece_that_is_born_on_the_stack_gets_the_whole_delay() {
    let mut game = Game::on_field(marathon(1), field(&[WELL; 19]));
    assert_eq!(game.ticks_until_lock(), 30);
}

#[test]
fn kicks_keep_no_piece_in_the_air_for_ever_as_they_could_by_the_first_rules() {
    use quadcade::rules::random::Seed;
    use quadcade::rules::tetris::{Button, Game, Kind, Mode, Piece, Setup, Turn};

    let buttons = [Turn::Clockwise, Turn::Anticlockwise, Turn::Half].map(Button::Turn);
    let buttons = [&buttons[..], &[Button::SoftDrop]].concat();
    let hovers = |limits_lifts, habit: usize| {
        let mut setup = Setup::new(Mode::Marathon, Seed(1));
        setup.limits_lifts = limits_lifts;
        let mut game = Game::new(setup);
        game.set_piece(Piece::spawn(Kind::I).moved(0, -19));
        for press in 0..3000 {
            let button = buttons[habit >> (2 * (press % 4)) & 3];
            game.press(button);
            game.release(button);
            game.tick();
        }
        game.figures().pieces == 0
    };
    assert!((0..256).any(|habit| hovers(false, habit)));
    assert!(!(0..256).any(|habit| hovers(true, habit)));
}

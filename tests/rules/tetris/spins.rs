//! What counts as a spin, and what each scores at level 1.

use quadcade::rules::tetris::{Button, Facing, Game, Spin, Turn};

use super::helpers::*;

/// The spin, lines and points of pressing `buttons` and then hard drop.
fn outcome(mut game: Game, buttons: &[Button]) -> (Spin, usize, u64) {
    buttons.iter().for_each(|&button| game.tap(button));
    let clear = game.drop_piece().unwrap_or_default();
    (clear.spin, clear.rows.len(), game.score())
}

#[test]
#[rustfmt::skip]
fn full_spin_without_lines() {
    let game = scene(Facing::Right, &[
        "XXXXt.....",
        "XXX.ttXXX.",
        "XXXXtXXXX.",
    ]);
    assert_eq!(outcome(game, &[CLOCKWISE]), (Spin::Full, 0, 400));
}

#[test]
#[rustfmt::skip]
fn full_spin_single() {
    let game = scene(Facing::Right, &[
        "XXXXt.....",
        "XXX.ttXXXX",
        "XXXXtXXXX.",
        "XXXX.XXXXX",
    ]);
    assert_eq!(outcome(game, &[CLOCKWISE]), (Spin::Full, 1, 800));
}

#[rustfmt::skip]
fn spin_double_slot() -> Game {
    scene(Facing::Right, &[
        "XXXXt.....",
        "XXX.ttXXXX",
        "XXXXtXXXXX",
    ])
}

#[test]
fn full_spin_double() {
    assert_eq!(outcome(spin_double_slot(), &[CLOCKWISE]), (Spin::Full, 2, 1200));
}

#[test]
#[rustfmt::skip]
fn full_spin_triple() {
    let game = scene(Facing::Up, &[
        "XXt.......",
        "Xttt......",
        "X.XXXXXXXX",
        "X..XXXXXXX",
        "X.XXXXXXXX",
    ]);
    assert_eq!(outcome(game, &[CLOCKWISE]), (Spin::Full, 3, 1600));
}

#[test]
#[rustfmt::skip]
fn the_fifth_offset_makes_a_mini_a_full_spin() {
    let game = scene(Facing::Up, &[
        "XXt.......",
        "Xttt......",
        "X.XXXXXXXX",
        "X..XXXXXXX",
        "X..XXXXXXX",
    ]);
    assert_eq!(outcome(game, &[CLOCKWISE]), (Spin::Full, 2, 1200));
}

#[test]
#[rustfmt::skip]
fn the_fifth_offset_of_a_half_turn_does_not() {
    let game = scene(Facing::Right, &[
        "...X......",
        "..........",
        ".XtX......",
        ".Xtt......",
        "..t.......",
    ]);
    assert_eq!(outcome(game, &[HALF_TURN]), (Spin::Mini, 0, 100));
}

#[test]
#[rustfmt::skip]
fn mini_without_lines_where_the_floor_is_two_corners() {
    let game = scene(Facing::Left, &[
        "...tX.....",
        ".XttX.....",
        "...t......",
    ]);
    assert_eq!(outcome(game, &[CLOCKWISE]), (Spin::Mini, 0, 100));
}

#[test]
#[rustfmt::skip]
fn mini_single_where_the_wall_is_two_corners() {
    let game = scene(Facing::Up, &[
        ".t........",
        "ttt.......",
        ".XXXXXXXXX",
    ]);
    assert_eq!(outcome(game, &[CLOCKWISE]), (Spin::Mini, 1, 200));
}

#[test]
#[rustfmt::skip]
fn mini_double() {
    let game = scene(Facing::Down, &[
        "XX........",
        "ttt.......",
        "Xt........",
        "X..XXXXXXX",
        "X.XXXXXXXX",
    ]);
    assert_eq!(outcome(game, &[ANTICLOCKWISE]), (Spin::Mini, 2, 400));
}

#[test]
#[rustfmt::skip]
fn two_corners_are_no_spin() {
    let game = scene(Facing::Right, &[
        "XXX.t.....",
        "XXX.ttXXXX",
        "XXXXtXXXXX",
    ]);
    assert_eq!(outcome(game, &[CLOCKWISE]), (Spin::None, 2, 300));
}

#[test]
#[rustfmt::skip]
fn only_a_t_spins() {
    let game = scene(Facing::Up, &[
        "XXX.......",
        "ooX.......",
        "ooXXXXXXXX",
    ]);
    assert_eq!(outcome(game, &[CLOCKWISE]), (Spin::None, 1, 100));
}

#[test]
fn a_blocked_move_keeps_the_spin() {
    let buttons = [CLOCKWISE, Button::Left, Button::Right, Button::SoftDrop];
    assert_eq!(outcome(spin_double_slot(), &buttons), (Spin::Full, 2, 1200));
}

#[test]
fn a_spin_that_waits_for_the_lock_counts() {
    let mut game = spin_double_slot();
    game.tap(CLOCKWISE);
    game.wait(30);
    assert_eq!(game.score(), 1200);
}

#[test]
#[rustfmt::skip]
fn falling_after_the_turn_undoes_the_spin() {
    let game = scene(Facing::Left, &[
        "XtX.......",
        "tt........",
        "Xt........",
        "X.........",
    ]);
    assert_eq!(game.field().turn(game.falling(), Turn::Half).unwrap().spin, Spin::Mini);
    assert_eq!(outcome(game.clone(), &[HALF_TURN]), (Spin::None, 0, 2));
    assert_eq!(outcome(game, &[HALF_TURN, Button::SoftDrop]), (Spin::None, 0, 1));
}

#[test]
#[rustfmt::skip]
fn a_slide_after_the_turn_undoes_the_spin() {
    let game = scene(Facing::Left, &[
        "...tX.....",
        ".XttX.....",
        "...t......",
    ]);
    assert_eq!(outcome(game, &[CLOCKWISE, Button::Right]), (Spin::None, 0, 0));
}

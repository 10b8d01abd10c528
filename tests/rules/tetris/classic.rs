//! Classic mode: Sega's scoring, its speeds, and its own way to lose.

use quadcade::rules::tetris::{Button, Event, Facing, Game, Kind, Spin, Status};

use super::helpers::*;

fn points_for(level: u32, lines: usize) -> u64 {
    let rows = [&["X........."], &[WELL; 4][..lines]].concat();
    let mut game = Game::on_field(classic(level), field(&rows));
    game.put(Kind::I, Facing::Right, (9, 0));
    game.score()
}

#[test]
fn lines_score_100_400_900_and_2000() {
    assert_eq!([0, 1, 2, 3, 4].map(|lines| points_for(0, lines)), [0, 100, 400, 900, 2000]);
}

#[test]
fn the_multiplier_rises_every_second_level_up_to_5() {
    let multipliers = [0, 1, 2, 3, 4, 7, 8, 10, 20].map(|level| points_for(level, 1) / 100);
    assert_eq!(multipliers, [1, 1, 2, 2, 3, 4, 5, 5, 5]);
}

#[test]
fn a_triple_at_level_3_is_1800() {
    assert_eq!(points_for(3, 3), 1800);
}

#[test]
#[rustfmt::skip]
fn a_double_at_level_4_that_empties_the_field_after_5_soft_rows_is_12015() {
    let mut game = scene_in(classic(4), Facing::Up, &[
        "........oo",
        "........oo",
        "..........",
        "..........",
        "..........",
        "XXXXXXXX..",
        "XXXXXXXX..",
    ]);
    game.press(Button::SoftDrop);
    game.ticks_until_lock();
    assert_eq!(game.score(), 12_015);
}

#[test]
fn a_hard_drop_scores_the_multiplier_a_row() {
    let mut game = Game::new(classic(4));
    game.tap(Button::HardDrop);
    assert_eq!(game.score(), 3 * 19);
}

#[test]
#[rustfmt::skip]
fn spins_combos_and_back_to_back_earn_nothing() {
    let mut game = scene_in(classic(0), Facing::Right, &[
        "XXXXt.....",
        "XXX.ttXXXX",
        "XXXXtXXXXX",
        WELL, WELL, WELL, WELL,
    ]);
    game.tap(CLOCKWISE);
    assert_eq!(game.take_events(), [Event::Turned(Spin::None)]);
    let double = game.drop_piece().unwrap();
    assert_eq!((double.spin, double.points), (Spin::None, 400));
    let four = game.put(Kind::I, Facing::Right, (9, 0)).unwrap();
    assert_eq!((four.combo, four.back_to_back, four.points), (0, false, 2000));
}

#[test]
fn a_row_takes_48_ticks_less_4_a_level_and_never_under_8() {
    for (level, ticks) in [(0, 48), (1, 44), (5, 28), (9, 12), (10, 8), (11, 8), (20, 8)] {
        let mut game = Game::new(classic(level));
        assert_eq!(game.ticks_until_lock(), 19 * ticks + 30, "level {level}");
    }
}

#[test]
fn levels_start_at_0_and_rise_every_10_lines_with_no_goal() {
    let mut game = Game::new(classic(0));
    for lines in (2..=160).step_by(2) {
        game.clear_two_lines();
        assert_eq!((game.level(), game.status()), (lines / 10, Status::Playing));
    }
}

#[test]
fn there_are_three_previews_and_no_hold() {
    let mut game = Game::new(classic(0));
    assert_eq!(game.previews().count(), 3);
    let before = game.clone();
    game.tap(Button::Hold);
    assert_eq!(game, before);
}

#[test]
fn a_block_left_in_the_top_row_ends_the_game() {
    let status_with_an_i_on = |setup, height: usize| {
        let mut game = Game::on_field(setup, field(&vec!["X........."; height]));
        game.put(Kind::I, Facing::Right, (0, height as i32));
        game.status()
    };
    assert_eq!(status_with_an_i_on(classic(0), 15), Status::Playing);
    assert_eq!(status_with_an_i_on(classic(0), 16), Status::Lost);
    assert_eq!(status_with_an_i_on(marathon(1), 16), Status::Playing);
}

#[test]
fn a_clear_that_brings_the_block_down_saves_the_game() {
    let rows = [&[".XXXXXXXXX"][..], &["X........."; 16]].concat();
    let mut game = Game::on_field(classic(0), field(&rows));
    game.put(Kind::I, Facing::Right, (0, 16));
    assert_eq!((game.lines(), game.status()), (1, Status::Playing));
}

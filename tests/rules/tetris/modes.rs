//! Sprint, Ultra, Dig, Daily and Practice.

use quadcade::rules::random::Seed;
use quadcade::rules::tetris::{Button, Facing, Field, Game, Kind, Mode, Rule, Setup, Status};

use super::helpers::*;

#[test]
fn a_sprint_ends_at_40_lines_with_four_splits_and_never_speeds_up() {
    let mut game = Game::new(setup(Mode::Sprint, 1));
    for _ in 0..20 {
        assert_eq!(game.status(), Status::Playing);
        game.wait(7);
        game.clear_two_lines();
    }
    assert_eq!((game.status(), game.level()), (Status::Won, 1));
    assert_eq!(game.figures().splits, [35, 70, 105, 140]);
    let figures = game.figures();
    assert_eq!((figures.pieces, figures.clears, figures.perfect_clears), (100, [0, 20, 0, 0], 20));
    game.play_on();
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn an_ultra_ends_after_exactly_two_minutes_with_its_score_every_30_seconds() {
    let mut game = Game::new(setup(Mode::Ultra, 1));
    game.wait(1);
    game.clear_two_lines();
    let score = game.score();
    game.wait(7198);
    assert_eq!(game.status(), Status::Playing);
    game.wait(9);
    assert_eq!((game.status(), game.ticks()), (Status::Won, 7200));
    assert_eq!(game.figures().splits, [score; 4]);
}

#[test]
fn dig_starts_on_ten_ragged_rows_and_keeps_the_seeds_pieces() {
    for seed in (0..50).map(Seed) {
        let game = Game::new(Setup::new(Mode::Dig, seed));
        let rows = game.field().to_rows();
        assert_eq!(rows.len(), 10);
        assert!(rows.iter().all(|row| row.matches('.').count() == 1));
        assert!(rows.windows(2).all(|pair| pair[0] != pair[1]));
        assert!(game.previews().eq(Game::new(Setup::new(Mode::Sprint, seed)).previews()));
    }
}

#[test]
fn dig_is_won_when_the_last_garbage_goes_whatever_else_is_left() {
    let mut game = Game::on_field(custom(&[(Rule::Dig, 1)]), field(&["IIIIIIIII.", "X.XXXXXXXX"]));
    game.put(Kind::I, Facing::Right, (9, 1));
    assert_eq!((game.lines(), game.progress(), game.status()), (1, 0, Status::Playing));
    game.put(Kind::I, Facing::Right, (1, 0));
    assert_eq!((game.progress(), game.status()), (1, Status::Won));
}

#[test]
fn a_daily_game_speeds_up_and_ends_at_50_lines() {
    let mut game = Game::new(setup(Mode::Daily, 1));
    (0..25).for_each(|_| _ = game.clear_two_lines());
    assert_eq!((game.status(), game.level()), (Status::Won, 6));
}

#[test]
fn without_gravity_only_a_hard_drop_locks() {
    let mut game = Game::new(setup(Mode::Practice, 1));
    game.set_gravity(false);
    let start = game.falling();
    game.wait(600);
    assert_eq!(game.falling(), start);
    game.press(Button::SoftDrop);
    game.wait(600);
    assert_eq!((game.falling().bottom(), game.has_locked()), (0, false));
    game.set_gravity(true);
    assert!(game.ticks_until_lock() >= 30);
}

#[test]
fn a_chosen_queue_comes_before_the_bags() {
    let mut game = Game::new(setup(Mode::Practice, 1));
    game.set_queue(&[Kind::T, Kind::T, Kind::I]);
    assert_eq!(game.falling().kind(), Kind::T);
    assert_eq!(game.chosen_queue(), [Kind::T, Kind::T, Kind::I]);
    let mut known = game.known_queue();
    assert!(game.previews().eq(known[1..6].iter().copied()));
    known[3..].sort();
    assert_eq!(known, [&game.chosen_queue()[..], &Kind::ALL].concat());
}

#[test]
fn a_new_field_revives_a_lost_game() {
    let mut game = Game::new(setup(Mode::Practice, 1));
    (0..30).for_each(|_| game.tap(Button::HardDrop));
    assert_eq!(game.status(), Status::Lost);
    game.set_field(Field::default());
    assert_eq!(game.falling().bottom(), 19);
}

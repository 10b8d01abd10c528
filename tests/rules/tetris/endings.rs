//! Losing, winning, and playing on.

use quadcade::rules::tetris::{Button, Event, Facing, Game, Kind, Status};

use super::helpers::*;

fn topped_out() -> Game {
    let mut game = Game::new(marathon(1));
    (0..30).for_each(|_| game.tap(Button::HardDrop));
    game
}

fn two_lines_from_the_goal() -> Game {
    let mut game = Game::new(marathon(1));
    (0..74).for_each(|_| drop(game.clear_two_lines()));
    game
}

fn won() -> Game {
    let mut game = two_lines_from_the_goal();
    game.clear_two_lines();
    game
}

#[test]
fn stacking_to_the_top_loses_once() {
    let mut game = topped_out();
    assert_eq!((game.status(), game.piece()), (Status::Lost, None));
    let events = game.take_events();
    assert_eq!(events.iter().position(|event| *event == Event::Lost), Some(events.len() - 1));
}

#[test]
fn a_new_piece_that_overlaps_the_stack_loses() {
    for (bottom, status) in [(16, Status::Playing), (17, Status::Lost)] {
        let mut game = Game::on_field(marathon(1), field(&vec!["....X....."; bottom]));
        game.put(Kind::I, Facing::Right, (4, bottom as i32));
        assert_eq!(game.status(), status);
    }
}

#[test]
fn a_piece_from_hold_that_overlaps_the_stack_loses() {
    // An I lies under the roof that every other piece spawns in.
    let rows = [&["...XXX...."][..], &[".........."; 21]].concat();
    let starts_with_i = |seed| {
        let mut setup = marathon(1);
        setup.seed.0 = seed;
        Some(Game::on_field(setup, field(&rows))).filter(|game| game.piece().is_some())
    };
    let mut game = (0..100).find_map(starts_with_i).unwrap();
    game.tap(Button::Hold);
    assert_eq!(game.status(), Status::Lost);
}

#[test]
fn a_piece_that_locks_wholly_above_the_field_loses() {
    for (bottom, status) in [(19, Status::Playing), (20, Status::Lost)] {
        let mut game = Game::on_field(marathon(1), field(&vec!["X........."; bottom]));
        game.put(Kind::O, Facing::Up, (0, bottom as i32));
        assert_eq!(game.status(), status);
    }
}

#[test]
fn a_marathon_is_won_at_150_lines() {
    let mut game = two_lines_from_the_goal();
    (0..4).for_each(|index| drop(game.put(Kind::O, Facing::Up, (2 * index, 0))));
    assert_eq!((game.lines(), game.status()), (148, Status::Playing));
    game.set_piece(piece_at(Kind::O, Facing::Up, (8, 0)));
    game.tap(Button::HardDrop);
    assert_eq!((game.lines(), game.status(), game.piece()), (150, Status::Won, None));
    assert_eq!(game.take_events().last(), Some(&Event::Won));
}

#[test]
fn a_won_game_plays_on_with_the_next_piece_and_no_goal() {
    let mut game = won();
    let (score, next) = (game.score(), game.previews().next());
    game.play_on();
    assert_eq!((game.score(), game.goal(), Some(game.falling().kind())), (score, None, next));
    game.clear_two_lines();
    assert_eq!((game.lines(), game.status()), (152, Status::Playing));
}

#[test]
fn keys_held_at_the_win_are_up_when_play_goes_on() {
    let mut game = two_lines_from_the_goal();
    game.press(Button::Left);
    game.press(Button::SoftDrop);
    game.clear_two_lines();
    game.play_on();
    let (x, score) = (game.falling().x, game.score());
    game.wait(20);
    assert_eq!((game.falling().x, game.score()), (x, score));
}

#[test]
fn only_a_won_game_can_be_played_on() {
    for mut game in [topped_out(), Game::new(marathon(1))] {
        let before = game.clone();
        game.play_on();
        assert_eq!(game, before);
    }
}

#[test]
fn nothing_moves_or_scores_after_the_end() {
    for mut game in [topped_out(), won()] {
        let before = game.clone();
        assert!(!game.can_hold());
        assert!(!game.set_piece(piece_at(Kind::O, Facing::Up, (0, 30))));
        for button in BUTTONS {
            game.press(button);
            game.wait(100);
            assert_eq!(game, before, "{button:?}");
        }
    }
}

//! Putting a piece aside.

use quadcade::rules::tetris::{Button, Game, Piece};

use super::helpers::*;

#[test]
fn the_first_hold_brings_the_next_piece() {
    let mut game = Game::new(marathon(1));
    let (first, coming) = (game.falling().kind(), Vec::from_iter(game.previews()));
    game.tap(Button::Hold);
    assert_eq!((game.held(), game.falling().kind()), (Some(first), coming[0]));
    assert_eq!(game.previews().next(), Some(coming[1]));
}

#[test]
fn hold_works_once_a_piece() {
    let mut game = Game::new(marathon(1));
    game.tap(Button::Hold);
    assert!(!game.can_hold());
    let before = game.clone();
    game.tap(Button::Hold);
    assert_eq!(game, before);
    game.tap(Button::HardDrop);
    assert!(game.can_hold());
}

#[test]
fn a_later_hold_swaps_and_the_piece_comes_back_as_new() {
    let mut game = Game::new(marathon(1));
    let first = game.falling().kind();
    for button in [CLOCKWISE, Button::Left, Button::SoftDrop, Button::Hold, Button::HardDrop] {
        game.tap(button);
    }
    let (third, coming) = (game.falling().kind(), Vec::from_iter(game.previews()));
    game.wait(59);
    game.tap(Button::Hold);
    game.wait(59);
    assert_eq!((game.held(), game.falling()), (Some(third), Piece::spawn(first).moved(0, -1)));
    assert_eq!(Vec::from_iter(game.previews()), coming);
}

//! The hint, and the routes to a placement.

use super::game_on;
use crate::bots::puyo::beam::{MOVES, placement};
use crate::bots::puyo::routes::Routes;
use crate::bots::puyo::{Choice, Question, first_in_reach};
use crate::bots::thinking::decide;
use crate::rules::puyo::{Colour, Game, Mode, Pair, Piece, Placement};
use crate::rules::{Button, Facing};

const TWO_COLOURS: Pair = Pair { pivot: Colour::Red, partner: Colour::Green };

fn routes_on(mode: Mode, rows: &[&str], tap_ticks: u32) -> (Game, Routes) {
    let mut game = game_on(mode, 5, 1, rows);
    game.set_piece(Piece::spawn(TWO_COLOURS));
    let routes = Routes::new(&game, tap_ticks);
    (game, routes)
}

fn hint(game: &Game) -> Option<(Placement, Vec<Button>)> {
    first_in_reach(&decide::<Choice>(Question::hint(game)?), game, 0)
}

#[test]
fn real_taps_reach_all_22_placements_under_gravity() {
    let (start, routes) = routes_on(Mode::Computer, &[], 6);
    let reached = (0..MOVES).map(placement).filter(|&target| {
        let Some(taps) = routes.to(target) else { return false };
        let mut game = start.clone();
        for &button in taps {
            button.tap().into_iter().for_each(|change| game.apply(change));
            (0..6).for_each(|_| game.tick());
        }
        game.piece().unwrap().placement() == target
    });
    assert_eq!(reached.count(), 22);
}

#[test]
fn a_slow_hand_does_not_clear_a_high_column() {
    let beyond = Placement { x: 5, facing: Facing::Up };
    let can_pass =
        |tap_ticks| routes_on(Mode::Computer, &["....#."; 10], tap_ticks).1.to(beyond).is_some();
    assert!(can_pass(6) && !can_pass(40));
}

#[test]
fn a_pair_in_a_shaft_takes_the_quick_turn() {
    let (_, routes) = routes_on(Mode::Practice, &[".#.#.."; 13], 0);
    assert_eq!(routes.to(Placement { x: 2, facing: Facing::Down }).map(<[_]>::len), Some(2));
    assert_eq!(routes.to(Placement { x: 0, facing: Facing::Up }), None);
}

#[test]
fn following_the_hint_fires_a_long_chain() {
    let mut game = game_on(Mode::Practice, 1, 1, &[]);
    while game.best_chain() < 8 {
        assert!(game.pairs_dealt() <= 45 && !game.is_lost());
        let (_, taps) = hint(&game).unwrap();
        for &button in taps.iter().chain(&[Button::HardDrop]) {
            button.tap().into_iter().for_each(|change| game.apply(change));
        }
        while game.piece().is_none() && !game.is_lost() {
            game.tick();
        }
    }
}

#[test]
fn there_is_no_hint_with_no_pair_or_no_way_out() {
    let lost = game_on(Mode::Practice, 1, 1, &["..#..."; 12]);
    let doomed = game_on(Mode::Practice, 1, 1, &[&[".#.#.."; 2][..], &[".###.."; 11]].concat());
    assert_eq!([hint(&lost), hint(&doomed)], [None, None]);
}

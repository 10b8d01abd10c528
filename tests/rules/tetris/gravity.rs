//! How fast pieces fall in a Marathon.

use quadcade::rules::tetris::{Facing, Game, Kind};

use super::helpers::*;

/// The most rows that a piece can fall.
const DEPTH: i32 = 39;

fn ticks_per_row(level: u32) -> f64 {
    let steps = level.min(19) as i32 - 1;
    60.0 * (0.8 - 0.007 * f64::from(steps)).powi(steps)
}

fn assert_falls_by_the_formula(game: &mut Game) {
    let level = game.level();
    assert!(game.set_piece(piece_at(Kind::I, Facing::Up, (3, DEPTH))));
    for tick in 1.. {
        game.tick();
        let rows = ((f64::from(tick) / ticks_per_row(level)) as i32).min(DEPTH);
        assert_eq!(DEPTH - game.falling().bottom(), rows, "level {level}, tick {tick}");
        if rows == DEPTH {
            break;
        }
    }
}

#[test]
fn every_level_falls_by_the_formula() {
    for level in 1..=20 {
        assert_falls_by_the_formula(&mut Game::new(marathon(level)));
    }
}

#[test]
fn speed_follows_the_level_as_it_rises_and_holds_from_19() {
    for start in [1, 20] {
        let mut game = Game::new(marathon(start));
        (0..10).for_each(|_| drop(game.clear_two_lines()));
        assert_eq!(game.level(), start + 2);
        assert_falls_by_the_formula(&mut game);
    }
}

#[test]
fn a_starting_level_is_held_to_the_modes_range() {
    let setups = [marathon(0), marathon(u32::MAX), classic(0), classic(21)];
    assert_eq!(setups.map(|setup| Game::new(setup).level()), [1, 20, 0, 20]);
}

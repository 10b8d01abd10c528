//! The game that a Practice starts with.

use crate::formats::link::PuyoLink;
use crate::rules::puyo::{Game, Mode, Setup};
use crate::rules::random::Seed;

pub fn setup_of(link: &PuyoLink, seed: Seed) -> Setup {
    let usual = Setup::new(Mode::Practice, seed);
    Setup {
        colours: link.colours.unwrap_or(usual.colours),
        field: link.field.unwrap_or_default(),
        ..usual
    }
}

/// The log's second line has the seed, and may have the number of pairs that had been placed.
pub fn dealt(link: &PuyoLink, line: &str) -> Option<Game> {
    let mut numbers = line.strip_prefix("deal ")?.split(' ');
    let setup = setup_of(link, Seed(numbers.next()?.parse().ok()?));
    numbers.next().map_or(Some(Game::new(setup)), |placed| {
        Some(Game::taken_up(setup, setup.field, placed.parse().ok()?))
    })
}

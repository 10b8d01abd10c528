pub mod generator;
mod player;
mod search;

use crate::rules::random::Seed;
use crate::rules::tetris::{Field, Game, Kind, Mode, Setup};

fn kinds(letters: &str) -> Vec<Kind> {
    letters.chars().map(|letter| Kind::from_letter(letter).unwrap()).collect()
}

fn game_on(rows: &[&str], queue: &str) -> Game {
    let mut game =
        Game::on_field(Setup::new(Mode::Computer, Seed(1)), Field::from_rows(rows).unwrap());
    game.set_queue(&kinds(queue));
    game
}

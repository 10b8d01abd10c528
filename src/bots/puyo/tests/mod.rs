mod advice;
mod forms;
mod matches;
mod rivals;
mod simulator;

use crate::rules::puyo::{Field, Game, Mode, Setup};
use crate::rules::random::Seed;

fn game_on(mode: Mode, level: u32, seed: u64, rows: &[&str]) -> Game {
    let field = Field::from_rows(rows).unwrap();
    Game::new(Setup { level, field, ..Setup::new(mode, Seed(seed)) })
}

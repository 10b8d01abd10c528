//! The computer in the second seat of a match.

use crate::bots::puyo;
use crate::rules::Change;
use crate::rules::play::{Game, Play};

pub struct Computer(puyo::Player);

impl Computer {
    /// The player of the round that is shown, if the match has one.
    pub fn of(play: &Play) -> Option<Computer> {
        let setup = play.setup();
        let seed = setup.seed_of_round(play.series().rounds).branch(u64::MAX);
        setup.mode.has_computer().then(|| Computer(puyo::Player::new(setup.level, seed)))
    }

    pub fn begin_frame(&mut self) {
        self.0.begin_frame();
    }

    /// Its presses before the next tick.
    pub fn act(&mut self, play: &Play) -> Vec<Change> {
        match (play.games(), play.outcome()) {
            ([Game::Puyo(person), Game::Puyo(own)], None) => self.0.act(own, person),
            _ => Vec::new(),
        }
    }
}

//! The computer in one seat of a match, at either game.

use super::jobs::Jobs;
use super::{puyo, tetris};
use crate::rules::Change;
use crate::rules::play::{Game, Play};
use crate::rules::random::Seed;

pub enum Computer {
    Tetris(tetris::Player),
    Puyo(puyo::Player),
}

impl Computer {
    /// The player of `seat` for the round that is shown, at that seat's level.
    pub fn new(play: &Play, seat: usize) -> Computer {
        let seed = play.setup().seed_of_round(play.series().rounds).branch(u64::MAX - 1);
        Computer::at(&play.games()[seat], play.setup().seat(seat).1, seed)
    }

    /// A player of `game`, at one of that game's levels.
    pub fn at(game: &Game, level: u32, seed: Seed) -> Computer {
        match game {
            Game::Tetris(_) => Computer::Tetris(tetris::Player::new(level, seed)),
            Game::Puyo(_) => Computer::Puyo(puyo::Player::new(level, seed)),
        }
    }

    /// Its presses before the next tick.
    pub fn act(&mut self, play: &Play, seat: usize, jobs: &Jobs) -> Vec<Change> {
        let rival = play.target(seat).map(|target| &play.games()[target]);
        if play.outcome().is_some() {
            Vec::new()
        } else {
            self.act_on(&play.games()[seat], rival, jobs)
        }
    }

    /// The Tetris player can read only a rival who plays its own game.
    pub fn act_on(&mut self, own: &Game, rival: Option<&Game>, jobs: &Jobs) -> Vec<Change> {
        match (self, own, rival) {
            (Computer::Tetris(player), Game::Tetris(own), Some(Game::Tetris(rival))) => {
                player.act(own, Some(rival), jobs)
            }
            (Computer::Tetris(player), Game::Tetris(own), _) => player.act(own, None, jobs),
            (Computer::Puyo(player), Game::Puyo(own), Some(Game::Puyo(rival))) => {
                player.act(own, Some(rival), jobs)
            }
            (Computer::Puyo(player), Game::Puyo(own), Some(Game::Tetris(rival))) => {
                player.act_against(own, puyo::Rival::Tetris(rival), jobs)
            }
            (Computer::Puyo(player), Game::Puyo(own), None) => player.act(own, None, jobs),
            _ => Vec::new(),
        }
    }
}

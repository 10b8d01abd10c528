//! The computer in one seat of a match, at either game.

use super::{puyo, tetris};
use crate::rules::play::{Game, Play};
use crate::rules::random::Seed;
use crate::rules::{self, Change};

pub enum Computer {
    Tetris(Box<tetris::Player>),
    /// With an empty field to stand for a rival who plays Tetris.
    Puyo(Box<(puyo::Player, rules::puyo::Game)>),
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
            Game::Tetris(_) => Computer::Tetris(Box::new(tetris::Player::new(level, seed))),
            Game::Puyo(game) => Computer::Puyo(Box::new((
                puyo::Player::new(level, seed),
                rules::puyo::Game::new(*game.setup()),
            ))),
        }
    }

    /// Limits its thinking until the next call, so that a slow frame is not made slower still.
    pub fn begin_frame(&mut self) {
        match self {
            Computer::Tetris(player) => player.begin_frame(),
            Computer::Puyo(parts) => parts.0.begin_frame(),
        }
    }

    /// Its presses before the next tick.
    pub fn act(&mut self, play: &Play, seat: usize) -> Vec<Change> {
        let rival = play.target(seat).map(|target| &play.games()[target]);
        if play.outcome().is_some() { Vec::new() } else { self.act_on(&play.games()[seat], rival) }
    }

    pub fn act_on(&mut self, own: &Game, rival: Option<&Game>) -> Vec<Change> {
        match (self, own, rival) {
            (Computer::Tetris(player), Game::Tetris(own), _) => player.act(own),
            (Computer::Puyo(parts), Game::Puyo(own), Some(Game::Puyo(rival))) => {
                parts.0.act(own, rival)
            }
            (Computer::Puyo(parts), Game::Puyo(own), _) => parts.0.act(own, &parts.1),
            _ => Vec::new(),
        }
    }
}

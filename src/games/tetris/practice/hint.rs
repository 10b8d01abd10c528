//! The bot's choice for the falling piece, worked out over a few frames.

use crate::bots::tetris::{Aim, Search, Situation};
use crate::rules::tetris::{Game, Piece};

const NODES_A_FRAME: u32 = 2500;
const FRAMES: u32 = 16;

pub struct Hint {
    search: Search,
    frames_left: u32,
}

impl Hint {
    pub fn new(game: &Game) -> Hint {
        Hint { search: Search::new(&Situation::of(game), Aim::Score.values()), frames_left: FRAMES }
    }

    /// Thinks for one frame. The outer `Some` comes once it has decided.
    pub fn think(&mut self) -> Option<Option<Piece>> {
        self.search.think(NODES_A_FRAME);
        self.frames_left = self.frames_left.saturating_sub(1);
        (self.frames_left == 0).then(|| self.search.best().map(|best| best.piece))
    }
}

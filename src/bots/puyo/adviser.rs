//! The best placement for one pair, with no rival and no hurry.

use super::beam::Breadth;
use super::board::Board;
use super::routes::Routes;
use super::search::{Aim, Search};
use super::weights::TUNED;
use crate::rules::Button;
use crate::rules::puyo::{Game, Placement};
use crate::rules::random::Seed;

const BREADTH: Breadth = Breadth { width: 32, depth: 12, ceiling: 11, weights: &TUNED };
const HINT: Aim = Aim { links: 10, score: u32::MAX, pairs: usize::MAX };
const NODES_A_FRAME: u32 = 1200;
const FRAMES: u32 = 28;

/// The hint in Practice: it builds a chain, and fires it when it is long or can grow no more.
pub struct Adviser {
    /// None if no pair is falling.
    search: Option<Search>,
    routes: Routes,
    frames_left: u32,
}

impl Adviser {
    /// For the falling pair.
    pub fn new(game: &Game) -> Adviser {
        let search = game.piece().map(|piece| {
            let ([next, last], colours) = (game.previews(), game.setup().colours);
            let seed = Seed(0).branch(game.pairs_dealt().into());
            Search::new(Board::new(game.field()), &[piece.pair, next, last], colours, BREADTH, seed)
        });
        Adviser { search, routes: Routes::new(game, 0), frames_left: FRAMES }
    }

    /// One frame's slice. Says whether it is done.
    pub fn think(&mut self) -> bool {
        let goes_on = self.frames_left > 0 && self.search_on(NODES_A_FRAME);
        self.frames_left = if goes_on { self.frames_left - 1 } else { 0 };
        self.frames_left == 0
    }

    /// Tries about `nodes` more placements. Returns false once there is no more to learn.
    pub fn search_on(&mut self, nodes: u32) -> bool {
        self.search.as_mut().is_some_and(|search| search.think(nodes))
    }

    /// The best placement so far, unless every one loses.
    pub fn best(&self) -> Option<Placement> {
        self.search.as_ref()?.best(HINT, &|placement| self.routes.to(placement).is_some())
    }

    /// The taps that steer the pair to `placement`.
    pub fn taps_to(&self, placement: Placement) -> Option<&[Button]> {
        self.routes.to(placement)
    }
}

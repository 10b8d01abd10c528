//! The computer's turn, spread over frames.

use super::{Memory, Search, levels};
use crate::rules::chess::{Game, Move};
use crate::rules::random::Seed;

const NODES_A_FRAME: u64 = 1_200;
const NODES_IN_THE_FIRST_FRAME: u64 = 100;
const MOST_TABLE_KILOBYTES: u64 = 1024;

/// Chooses one move. The same game, level and seed always give the same move.
pub struct Thinker(Search);

impl Thinker {
    /// `level` is from 1 to 8. One seed can serve for a whole game.
    pub fn new(game: &Game, level: u32, seed: Seed) -> Thinker {
        let seed = seed.branch(game.moves().len() as u64);
        let limits = levels::limits(level, game.position(), seed);
        let memory = Memory::new((limits.nodes / 40).min(MOST_TABLE_KILOBYTES) as usize);
        Thinker(Search::new(game.start(), game.moves(), limits, memory))
    }

    /// Thinks for one frame, and says whether the move is chosen.
    pub fn think(&mut self) -> bool {
        // A browser compiles code as it is first used, and well only later, so slices start small.
        self.0.run((NODES_IN_THE_FIRST_FRAME + self.0.nodes() / 3).min(NODES_A_FRAME))
    }

    /// The best move so far. Once the thinking is done, `None` means that there is no legal move.
    pub fn best(&self) -> Option<Move> {
        self.0.report().line.first().copied()
    }
}

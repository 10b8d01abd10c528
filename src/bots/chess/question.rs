//! One move of the computer's, or a hint.

use serde::{Deserialize, Serialize};

use super::{Memory, Search, book, levels};
use crate::bots::thinking::{Thinking, Topic};
use crate::formats::fen;
use crate::rules::chess::{Game, Move};
use crate::rules::random::Seed;

const NODES_A_SLICE: u64 = 400;
const MOST_TABLE_KILOBYTES: u64 = 2048;

/// The same game, level and seed always give the same move, unless it is hurried.
#[derive(Deserialize, Serialize)]
pub struct Question {
    /// The earliest position that could come about again, and the moves since.
    fen: String,
    moves: Vec<Move>,
    level: u32,
    seed: Seed,
}

impl Question {
    /// `level` is from 1 to 8. One seed can serve for a whole game.
    pub fn new(game: &Game, level: u32, seed: Seed) -> Question {
        let plies = game.moves().len();
        let first = plies.saturating_sub(game.position().halfmove_clock() as usize);
        let (fen, moves) = (fen::write(game.position_at(first)), game.moves()[first..].to_vec());
        Question { fen, moves, level, seed: seed.branch(plies as u64) }
    }
}

impl Thinking for Search {
    const TOPIC: Topic = Topic::ChessMove;
    type Question = Question;
    /// `None` if there is no legal move.
    type Answer = Option<Move>;

    fn begin(Question { fen, moves, level, seed }: Question) -> Search {
        let start = fen::read(&fen).expect("it is the FEN of a game's position");
        let position = moves.iter().fold(start, |position, &m| position.after(m));
        let mut limits = levels::limits(level, &position, seed);
        // Each level knows one move more of the book's lines.
        if let Some(known) = book::choose(&position, level, seed) {
            (limits.moves, limits.depth) = (vec![known], 1);
        }
        let memory = Memory::new((limits.nodes / 40).min(MOST_TABLE_KILOBYTES) as usize);
        Search::new(&start, &moves, limits, memory)
    }

    fn think(&mut self) -> bool {
        self.run(NODES_A_SLICE)
    }

    fn answer(self) -> Option<Move> {
        self.finish().0.line.first().copied()
    }
}

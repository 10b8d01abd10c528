//! One move of the computer's, or a hint.

use serde::{Deserialize, Serialize};

use super::{Memory, Search, book, levels};
use crate::bots::thinking::{Thinking, Topic};
use crate::formats::fen;
use crate::rules::chess::{Game, Move, Position};
use crate::rules::random::Seed;

const NODES_A_SLICE: u64 = 400;
const MOST_TABLE_KILOBYTES: u64 = 2048;

/// The earliest position that could come about again, and the moves since.
#[derive(Deserialize, Serialize)]
pub struct History {
    fen: String,
    moves: Vec<Move>,
}

impl History {
    /// Of the position after `plies`.
    pub fn of(game: &Game, plies: usize) -> History {
        let first = plies.saturating_sub(game.position_at(plies).halfmove_clock() as usize);
        let (fen, moves) =
            (fen::write(game.position_at(first)), game.moves()[first..plies].to_vec());
        History { fen, moves }
    }

    pub(super) fn read(self) -> (Position, Vec<Move>) {
        (fen::read(&self.fen).expect("it is the FEN of a game's position"), self.moves)
    }
}

/// The same game, level and seed always give the same move, unless it is hurried.
#[derive(Deserialize, Serialize)]
pub struct Question {
    history: History,
    level: u32,
    seed: Seed,
}

impl Question {
    /// `level` is from 1 to 8. One seed can serve for a whole game.
    pub fn new(game: &Game, level: u32, seed: Seed) -> Question {
        let plies = game.moves().len();
        Question { history: History::of(game, plies), level, seed: seed.branch(plies as u64) }
    }
}

impl Thinking for Search {
    const TOPIC: Topic = Topic::ChessMove;
    type Question = Question;
    /// `None` if there is no legal move.
    type Answer = Option<Move>;

    fn begin(Question { history, level, seed }: Question) -> Search {
        let (start, moves) = history.read();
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

//! What the benchmarks' games share: openings, early verdicts and the count of results.

use nanoserde::SerJson;

use crate::bots::chess::{Limits, Memory, Question, Report, Search};
use crate::bots::thinking::decide;
use crate::rules::chess::{Game, Move, Position, Side};
use crate::rules::random::Seed;

const OPENING_PLIES: usize = 10;
/// It knows the book for about that long, and is sound enough to look like chess after it.
const OPENING_LEVEL: u32 = 4;
const MOST_OPENING_LEAD: i32 = 50;

const DECISIVE_SCORE: i32 = 600;
const DECISIVE_PLIES: usize = 8;
const LEVEL_SCORE: i32 = 10;
const LEVEL_PLIES: usize = 16;
const EARLIEST_DRAW_PLY: usize = 80;

/// Games 1 and 2 share an opening, then 3 and 4, and so on.
pub fn opening(seed: Seed, number: u32) -> Game {
    let mut seed = seed.branch(number.div_ceil(2).into());
    loop {
        let mut game = Game::new(Position::start());
        while game.moves().len() < OPENING_PLIES && game.ending().is_none() {
            game.play(think(&game, OPENING_LEVEL, seed));
        }
        if analyse(&game, 20_000, Memory::new(256)).0.score.abs() <= MOST_OPENING_LEAD {
            return game;
        }
        seed = seed.branch(0);
    }
}

/// The side of the player being measured.
pub fn side_in(number: u32) -> Side {
    if number % 2 == 1 { Side::White } else { Side::Black }
}

/// A level's move in a game that is not over.
pub fn think(game: &Game, level: u32, seed: Seed) -> Move {
    decide::<Search>(Question::new(game, level, seed)).expect("the game is not over")
}

pub fn analyse(game: &Game, nodes: u32, memory: Memory) -> (Report, Memory) {
    let limits = Limits { nodes: nodes.into(), ..Limits::default() };
    let mut search = Search::new(game.start(), game.moves(), limits, memory);
    search.run(u64::MAX);
    search.finish()
}

#[derive(Clone, Copy)]
pub struct Verdict {
    pub winner: Option<Side>,
    pub is_adjudicated: bool,
}

impl Verdict {
    /// By the rules, or else by both players' agreement. `scores` are White's, one for each ply.
    pub fn of(game: &Game, scores: &[i32]) -> Option<Verdict> {
        if let Some(ending) = game.ending() {
            return Some(Verdict { winner: ending.winner(), is_adjudicated: false });
        }
        let held = |plies: usize, test: fn(i32) -> bool| {
            scores.len() >= plies && scores.iter().rev().take(plies).all(|&score| test(score))
        };
        let winner = if held(DECISIVE_PLIES, |score| score >= DECISIVE_SCORE) {
            Some(Side::White)
        } else if held(DECISIVE_PLIES, |score| score <= -DECISIVE_SCORE) {
            Some(Side::Black)
        } else if game.moves().len() >= EARLIEST_DRAW_PLY
            && held(LEVEL_PLIES, |score| score.abs() <= LEVEL_SCORE)
        {
            None
        } else {
            return None;
        };
        Some(Verdict { winner, is_adjudicated: true })
    }

    pub fn points(self, side: Side) -> f64 {
        self.winner.map_or(0.5, |winner| f64::from(winner == side))
    }
}

/// A score for the side to move, as White sees it.
pub fn for_white(position: &Position, score: i32) -> i32 {
    if position.side_to_move() == Side::White { score } else { -score }
}

#[derive(Default, SerJson)]
pub struct Results {
    wins: u32,
    draws: u32,
    losses: u32,
    points: f64,
}

impl Results {
    pub fn add(&mut self, verdict: Verdict, side: Side) {
        self.points += verdict.points(side);
        match verdict.winner {
            None => self.draws += 1,
            Some(winner) if winner == side => self.wins += 1,
            Some(_) => self.losses += 1,
        }
    }
}

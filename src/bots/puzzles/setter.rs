//! The bot that sets puzzles.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use serde::{Deserialize, Serialize};

use super::puzzle::{Puzzle, PuzzleGame};
use super::{chess, puyo, tetris};
use crate::bots::thinking::{Thinking, Topic};
use crate::formats::link::CoachLink;
use crate::rules::exercise::Task;
use crate::rules::random::{Random, Seed};

/// The same order always gives the same puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Order {
    pub game: PuzzleGame,
    pub seed: Seed,
    /// Within [`CoachLink::LEVELS`].
    pub level: u32,
}

impl Order {
    /// By their names in links.
    pub const GAMES: [&str; 3] = PuzzleGame::NAMES;

    /// `game` and `seed` are as a link has them.
    pub fn new(game: &str, seed: &str, level: u32) -> Order {
        let game = match game {
            "tetris" => PuzzleGame::Tetris,
            "puyo" => PuzzleGame::Puyo,
            _ => PuzzleGame::Chess,
        };
        Order { game, seed: Seed::from_text(seed), level }
    }
}

pub struct Setter {
    work: Pin<Box<dyn Future<Output = Puzzle>>>,
    puzzle: Option<Puzzle>,
}

async fn set(Order { game, seed, level }: Order) -> Puzzle {
    let level = level.clamp(*CoachLink::LEVELS.start(), *CoachLink::LEVELS.end());
    let random = &mut Random::new(seed.branch(level.into()));
    let (task, theme) = match game {
        PuzzleGame::Tetris => (Task::Tetris(tetris::set(level, random).await), None),
        PuzzleGame::Puyo => (Task::Puyo(puyo::set(level, random).await), None),
        PuzzleGame::Chess => {
            let (task, theme) = chess::set(level, random).await;
            (Task::Chess(task), Some(theme))
        }
    };
    Puzzle::new(&task, theme)
}

impl Thinking for Setter {
    const TOPIC: Topic = Topic::Puzzle;
    type Question = Order;
    type Answer = Puzzle;

    fn begin(order: Order) -> Setter {
        Setter { work: Box::pin(set(order)), puzzle: None }
    }

    fn think(&mut self) -> bool {
        if self.puzzle.is_none()
            && let Poll::Ready(it) =
                self.work.as_mut().poll(&mut Context::from_waker(Waker::noop()))
        {
            self.puzzle = Some(it);
        }
        self.puzzle.is_some()
    }

    /// There is no best so far, so one that is hurried finishes here.
    fn answer(mut self) -> Puzzle {
        loop {
            if let Some(puzzle) = self.puzzle {
                return puzzle;
            }
            self.think();
        }
    }
}

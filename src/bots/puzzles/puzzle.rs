//! A puzzle as plain data.

use serde::{Deserialize, Serialize};

use super::theme::Theme;
use crate::formats::task;
use crate::rules::exercise::{Task, puyo, tetris};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum PuzzleGame {
    Tetris,
    Puyo,
    Chess,
}

impl PuzzleGame {
    pub(super) const NAMES: [&str; 3] = ["tetris", "puyo", "chess"];
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Puzzle {
    game: PuzzleGame,
    /// The task, as a lesson writes it.
    text: String,
    theme: Option<Theme>,
}

impl Puzzle {
    pub(super) fn new(task: &Task, theme: Option<Theme>) -> Puzzle {
        let (game, goal) = match task {
            Task::Tetris(task) => match task.goal {
                tetris::Goal::Spin(rows) => (PuzzleGame::Tetris, format!("spin {rows}")),
                tetris::Goal::Dig => (PuzzleGame::Tetris, "dig".into()),
                _ => (PuzzleGame::Tetris, "perfect-clear".into()),
            },
            Task::Puyo(task) => match task.goal {
                puyo::Goal::Chain(links) => (PuzzleGame::Puyo, format!("chain {links}")),
                _ => (PuzzleGame::Puyo, "all-clear".into()),
            },
            Task::Chess(_) => (PuzzleGame::Chess, "line".into()),
        };
        // Of two goals, the first is read.
        Puzzle { game, text: format!("goal {goal}\n{}", task::write_drill(task)), theme }
    }

    pub fn task(&self) -> Task {
        let game = PuzzleGame::NAMES[self.game as usize];
        task::read(game, &self.text).expect("it was written from a task")
    }

    /// Only chess has themes.
    pub fn theme(&self) -> Option<Theme> {
        self.theme
    }
}

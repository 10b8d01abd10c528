//! A puzzle as plain data.

use serde::{Deserialize, Serialize};

use super::theme::Theme;
use crate::formats::task;
use crate::rules::exercise::Task;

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
        let game = match task {
            Task::Tetris(_) => PuzzleGame::Tetris,
            Task::Puyo(_) => PuzzleGame::Puyo,
            Task::Chess(_) => PuzzleGame::Chess,
        };
        Puzzle { game, text: task::write(task), theme }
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

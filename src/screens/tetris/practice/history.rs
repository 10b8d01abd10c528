//! Every position that practice has been in, for undo and redo.

use super::pages::Bookmark;
use crate::rules::tetris::{Game, Piece};

#[derive(Clone)]
pub struct Step {
    /// As a piece enters, with no button down.
    pub game: Game,
    /// The step that it was played or edited from. A new game or a fumen's page has none.
    pub parent: Option<usize>,
    /// The piece whose lock led here.
    pub placed: Option<Piece>,
    pub bookmark: Option<Bookmark>,
}

impl Step {
    pub fn start(game: Game, bookmark: Option<Bookmark>) -> Step {
        Step { game, parent: None, placed: None, bookmark }
    }
}

/// Steps in the order that they were taken. Those after `at` were undone.
pub struct History {
    steps: Vec<Step>,
    at: usize,
}

impl History {
    pub fn new(first: Step) -> History {
        History { steps: vec![first], at: 0 }
    }

    pub fn current(&self) -> &Step {
        &self.steps[self.at]
    }

    /// A step that follows from the current one.
    pub fn child(&self, game: Game, placed: Option<Piece>) -> Step {
        let bookmark = self.current().bookmark.as_ref().map(|mark| mark.after(placed, &game));
        Step { game, parent: Some(self.at), placed, bookmark }
    }

    /// The current step, the one that it came from, and so on back to a start.
    pub fn ancestry(&self) -> impl Iterator<Item = &Step> {
        std::iter::successors(Some(self.current()), |step| self.steps.get(step.parent?))
    }

    pub fn push(&mut self, step: Step) {
        self.at += 1;
        self.steps.truncate(self.at);
        self.steps.push(step);
    }

    /// Changes the current step, so that one undo takes back both.
    pub fn amend(&mut self, step: Step) {
        let parent = self.current().parent;
        self.steps.truncate(self.at);
        self.steps.push(Step { parent, ..step });
    }

    /// Undoes (-1) or redoes (1) a step, and says whether there was one.
    pub fn go(&mut self, by: isize) -> bool {
        let to = self.at.checked_add_signed(by).filter(|&to| to < self.steps.len());
        self.at = to.unwrap_or(self.at);
        to.is_some()
    }
}

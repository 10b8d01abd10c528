//! What a game gives the review's screens.

use crate::bots::jobs::Jobs;
use crate::bots::review::{Move, Remark, Review, Verdict};
use crate::ui::{Painter, Rect};

type Drawing = Box<dyn Fn(&mut Painter, Rect)>;

/// One step of a line of play.
pub struct Frame {
    pub caption: String,
    /// For `#board`.
    pub board: String,
    pub draw: Drawing,
}

/// A move that the review can show.
pub trait Shown: Move {
    /// See [`outlook`](crate::bots::review::outlook).
    const DRIFT: f32 = 2.0;
    /// Whether its pictures are narrow enough for two to stand side by side.
    const IS_NARROW: bool = true;

    /// Such as `Piece 12`.
    fn name(&self) -> String;

    /// The line that was played, and a better one, which is empty if there is none.
    fn lines(&self, verdict: &Verdict<Self>, remark: &Remark) -> [Vec<Frame>; 2];

    /// The lines of a task that sets this fault again, if it has a better move that can be played.
    fn drill(&self, verdict: &Verdict<Self>) -> Option<String>;

    /// What stands over the graph, the most telling line first.
    fn about(review: &Review<Self>) -> Vec<String>;
}

/// The [`Review`] of any game.
pub trait Subject {
    fn advance(&mut self, jobs: &Jobs);
    fn length(&self) -> usize;
    fn remarks(&self) -> &[Remark];
    fn name(&self, index: usize) -> String;
    fn lines(&self, index: usize) -> [Vec<Frame>; 2];
    fn drill(&self, index: usize) -> Option<String>;
    fn about(&self) -> Vec<String>;
    fn drift(&self) -> f32;
    fn is_narrow(&self) -> bool;

    fn is_done(&self) -> bool {
        self.remarks().len() == self.length()
    }
}

impl<M: Shown> Subject for Review<M> {
    fn advance(&mut self, jobs: &Jobs) {
        Review::advance(self, jobs);
    }

    fn length(&self) -> usize {
        self.moves.len()
    }

    fn remarks(&self) -> &[Remark] {
        &self.remarks
    }

    fn name(&self, index: usize) -> String {
        self.moves[index].name()
    }

    fn lines(&self, index: usize) -> [Vec<Frame>; 2] {
        self.moves[index].lines(&self.verdicts[index], &self.remarks[index])
    }

    fn drill(&self, index: usize) -> Option<String> {
        self.moves[index].drill(&self.verdicts[index])
    }

    fn about(&self) -> Vec<String> {
        M::about(self)
    }

    fn drift(&self) -> f32 {
        M::DRIFT
    }

    fn is_narrow(&self) -> bool {
        M::IS_NARROW
    }
}

//! Has every move of a game judged, a few at a time.

use std::collections::VecDeque;

use super::remark::Remark;
use crate::bots::jobs::{Job, Jobs};
use crate::bots::thinking::Thinking;

/// The verdicts that are asked for ahead, so that the worker need not wait for a frame.
const JOBS_AHEAD: usize = 8;

/// A move that was played, with what its player could see.
pub trait Move: Clone + 'static {
    type Judge: Thinking;

    fn question(&self) -> <Self::Judge as Thinking>::Question;

    fn remark(&self, verdict: &Verdict<Self>) -> Remark;
}

pub type Verdict<M> = <<M as Move>::Judge as Thinking>::Answer;

pub struct Review<M: Move> {
    pub moves: Vec<M>,
    /// These two are for the moves that have been judged so far.
    pub verdicts: Vec<Verdict<M>>,
    pub remarks: Vec<Remark>,
    asked: VecDeque<Job<M::Judge>>,
}

impl<M: Move> Review<M> {
    pub fn new(moves: Vec<M>) -> Review<M> {
        Review { moves, verdicts: Vec::new(), remarks: Vec::new(), asked: VecDeque::new() }
    }

    /// The whole review, worked out here and now.
    pub fn finished(moves: Vec<M>) -> Review<M> {
        let (mut review, jobs) = (Review::new(moves), Jobs::answered_at_once());
        while review.remarks.len() < review.moves.len() {
            review.advance(&jobs);
        }
        review
    }

    /// Takes in the verdicts that have come, in the game's order, and asks for more.
    pub fn advance(&mut self, jobs: &Jobs) {
        while let Some(verdict) = self.asked.front().and_then(Job::answer) {
            self.asked.pop_front();
            self.remarks.push(self.moves[self.verdicts.len()].remark(&verdict));
            self.verdicts.push(verdict);
        }
        let next = self.moves[self.verdicts.len()..].iter().take(JOBS_AHEAD).skip(self.asked.len());
        self.asked.extend(next.map(|played| jobs.ask(played.question())));
    }
}

//! The review of a game of Tetris: what each position was worth, and the costliest placements.

mod moves;
mod reasons;
#[cfg(test)]
mod tests;

pub use moves::{Move, Moves};

use std::collections::VecDeque;
use std::iter::Fuse;

use super::jobs::{Job, Jobs};
use super::tetris::{Aim, Judge, Placement, Verdict};
use crate::rules::tetris::{Mode, Rules};
pub use reasons::Reason;

const FAULTS_SHOWN: usize = 3;
/// The costliest placements that wait for a second opinion.
const SUSPECTS: usize = 10;
/// The verdicts that are asked for ahead, so that the worker need not wait for a frame.
const JOBS_AHEAD: usize = 16;
/// Below this worth the game is lost whatever is played.
const HOPELESS: i32 = -10_000;

/// What a game is played for.
pub fn aim_of(mode: Mode, rules: &Rules) -> Aim {
    match mode {
        Mode::Computer | Mode::TwoPlayers => Aim::Attack,
        _ if rules.is_timed() => Aim::Speed,
        Mode::Ultra | Mode::Daily | Mode::Practice => Aim::Score,
        _ if rules.time_limit().is_some() => Aim::Score,
        _ => Aim::Survival,
    }
}

/// A smaller loss is within what two searches of one position differ by. Less is enough where the
/// field itself shows the harm.
fn least_loss(aim: Aim, is_plain_to_see: bool) -> i32 {
    match (aim, is_plain_to_see) {
        (Aim::Attack | Aim::Score, false) => 175,
        (Aim::Attack | Aim::Score, true) => 45,
        (Aim::Survival | Aim::Speed, false) => 50,
        (Aim::Survival | Aim::Speed, true) => 25,
    }
}

/// A placement that cost much, for a reason that can be named.
#[derive(Clone)]
pub struct Fault {
    /// How many were placed before it.
    pub index: usize,
    pub played: Move,
    pub better: Placement,
    pub loss: i32,
    pub reason: Reason,
    is_plain_to_see: bool,
}

enum Task {
    Judging(Move),
    /// Building for points is no fault in a mode that only asks to survive, so a suspect there
    /// has to be a poor move for points too.
    Confirming(Fault),
}

pub struct Review<M> {
    aim: Aim,

    moves: Fuse<M>,
    tasks: VecDeque<(Task, Job<Judge>)>,
    worths: Vec<i32>,
    /// Both with the costliest first.
    suspects: Vec<Fault>,
    faults: Vec<Fault>,
}

impl<M: Iterator<Item = Move>> Review<M> {
    pub fn new(aim: Aim, moves: M, jobs: &Jobs) -> Review<M> {
        let mut review = Review {
            aim,
            moves: moves.fuse(),
            tasks: VecDeque::new(),
            worths: Vec::new(),
            suspects: Vec::new(),
            faults: Vec::new(),
        };
        review.ask(jobs);
        review
    }

    /// Takes in the verdicts that have come, in the game's order, and asks for more.
    pub fn advance(&mut self, jobs: &Jobs) {
        while let Some(verdict) = self.tasks.front().and_then(|(_, job)| job.answer()) {
            match self.tasks.pop_front() {
                Some((Task::Judging(played), _)) => self.note(played, verdict),
                Some((Task::Confirming(fault), _))
                    if verdict.loss >= least_loss(Aim::Score, fault.is_plain_to_see) * 2 / 3 =>
                {
                    self.faults.push(fault)
                }
                _ => {}
            }
        }
        self.ask(jobs);
    }

    pub fn is_done(&self) -> bool {
        self.tasks.is_empty()
    }

    /// For each placement so far, what the position after it promised.
    pub fn worths(&self) -> &[i32] {
        &self.worths
    }

    /// Up to three, the costliest first, once it is done.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    fn note(&mut self, played: Move, Verdict { worth, best: better, loss }: Verdict) {
        let index = self.worths.len();
        self.worths.push(worth - loss);
        let is_plain_to_see = reasons::is_plain_to_see(&played, better);
        if loss < least_loss(self.aim, is_plain_to_see)
            || worth < HOPELESS
            || played.is_in_the_finish
        {
            return;
        }
        if let Some(reason) = reasons::find(&played, better, self.aim) {
            let place = self.suspects.partition_point(|known| known.loss >= loss);
            self.suspects
                .insert(place, Fault { index, played, better, loss, reason, is_plain_to_see });
            self.suspects.truncate(SUSPECTS);
        }
    }

    fn ask(&mut self, jobs: &Jobs) {
        let judge =
            |played: &Move, aim| jobs.ask((played.situation.clone(), aim, played.placement));
        for played in self.moves.by_ref().take(JOBS_AHEAD - self.tasks.len()) {
            let job = judge(&played, self.aim);
            self.tasks.push_back((Task::Judging(played), job));
        }
        while self.tasks.is_empty() && self.faults.len() < FAULTS_SHOWN && !self.suspects.is_empty()
        {
            let fault = self.suspects.remove(0);
            if self.aim == Aim::Survival {
                let job = judge(&fault.played, Aim::Score);
                self.tasks.push_back((Task::Confirming(fault), job));
            } else {
                self.faults.push(fault);
            }
        }
    }
}

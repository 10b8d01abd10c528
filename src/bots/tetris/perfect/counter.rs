//! Tries queue after queue on one field, in a bounded amount of memory.

use super::budget::Spent;
use super::gaps::pieces_to_fill;
use super::hand::Hand;
use super::solver::{START, Solver};
use crate::bots::tetris::board::Board;
use crate::bots::tetris::conditions::Conditions;
use crate::bots::tetris::situation::Hold;
use crate::rules::tetris::Kind;

const STEPS_BETWEEN_CHECKS: u64 = 1000;

/// One queue's search does not fit in the memory that is allowed.
#[derive(Debug, PartialEq, Eq)]
pub struct TooHard;

pub struct Counter {
    conditions: Conditions,
    hold: Hold,
    board: Board,
    rows: u32,
    needed: usize,
    most_bytes: usize,
    solver: Solver,
    /// Whether the solver holds nothing but its work on the present queue.
    is_fresh: bool,
}

impl Counter {
    /// For clearing exactly `rows`, if some number of pieces fills them.
    pub fn new(
        conditions: Conditions,
        hold: Hold,
        board: Board,
        rows: u32,
        most_bytes: usize,
    ) -> Option<Counter> {
        let (needed, solver) =
            (pieces_to_fill(&board, rows)?, Solver::new(conditions, &board, rows));
        Some(Counter { conditions, hold, board, rows, needed, most_bytes, solver, is_fresh: true })
    }

    /// However long that takes.
    pub fn clears(&mut self, queue: &[Kind]) -> Result<bool, TooHard> {
        loop {
            self.allow(STEPS_BETWEEN_CHECKS)?;
            if let Ok(clears) = self.try_queue(queue) {
                return Ok(clears);
            }
        }
    }

    /// Gives it a budget. If its memory is full, it forgets the earlier queues.
    pub(super) fn allow(&mut self, steps: u64) -> Result<(), TooHard> {
        if self.solver.bytes() > self.most_bytes {
            self.solver = Solver::new(self.conditions, &self.board, self.rows);
            if std::mem::replace(&mut self.is_fresh, true) {
                return Err(TooHard);
            }
        }
        self.solver.budget.allow(steps);
        Ok(())
    }

    pub(super) fn try_queue(&mut self, queue: &[Kind]) -> Result<bool, Spent> {
        let clears = self.solver.clears(START, Hand::new(queue, self.hold, self.needed))?;
        self.is_fresh = false;
        Ok(clears)
    }
}

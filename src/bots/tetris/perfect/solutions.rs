//! Every distinct way in which one hand clears a board.

use serde::{Deserialize, Serialize};

use super::budget::Spent;
use super::gaps::pieces_to_fill;
use super::hand::Hand;
use super::index::Index;
use super::solver::{CLEARED, Move, START, Solver};
use super::tiler::nth_row;
use crate::bots::tetris::board::Board;
use crate::bots::tetris::conditions::Conditions;
use crate::bots::tetris::features::HIGHEST_PERFECT_CLEAR;
use crate::bots::tetris::situation::Hold;
use crate::bots::tetris::spot::{Placement, Spot};
use crate::bots::tetris::state::State;
use crate::rules::random::Seed;
use crate::rules::tetris::Kind;

/// A bot with no perfect clear to find has to give up soon, since it takes time from the beam.
const STEPS_FOR_A_BOT: u64 = 100_000;

/// The pieces in an order that can be played. Another order of the same pieces, in the same
/// cells, is the same solution.
pub type Solution = Vec<Laid>;

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub struct Laid {
    /// On the field as it is when the piece's turn comes.
    pub placement: Placement,
    /// On the field as it is now. They lie apart if rows between them are cleared first.
    pub cells: [(u8, u8); 4],
}

/// The start of a solution, or of a line that is yet to be checked.
struct Line {
    laid: Solution,
    board: Board,
    /// The solver's number for the board.
    number: u32,
    hand: Hand,
    /// A bit for each row of the first board that has not been cleared.
    rows: u32,
    /// A hash of `laid` that leaves out its order.
    key: u128,
}

pub struct Solutions {
    pub solver: Solver,
    /// The last is looked at next.
    open: Vec<Line>,
    seen: Index,
}

impl Solutions {
    pub fn new(conditions: Conditions, board: Board, rows: u32, hand: Hand) -> Solutions {
        let root = Line { laid: Vec::new(), board, number: START, hand, rows: u32::MAX, key: 0 };
        Solutions {
            solver: Solver::new(conditions, &board, rows),
            open: vec![root],
            seen: Index::new(),
        }
    }

    pub fn next(&mut self) -> Result<Option<Solution>, Spent> {
        while let Some(&Line { number, hand, .. }) = self.open.last() {
            if number == CLEARED {
                return Ok(self.open.pop().map(|line| line.laid));
            }
            if self.solver.clears(number, hand)? {
                self.branch(None)?;
            } else {
                self.open.pop();
            }
            self.solver.budget.spend(1)?;
        }
        Ok(None)
    }

    /// Replaces the last line with those that are a piece longer, by any placement or by one of `only`.
    fn branch(&mut self, only: Option<&[Spot]>) -> Result<(), Spent> {
        let Some(line) = self.open.last() else { return Ok(()) };
        let mut longer = Vec::new();
        for (kind, rest) in line.hand.choices().into_iter().flatten() {
            let moves = self.solver.moves(line.number, kind)?.iter();
            let allowed = moves.filter(|it| only.is_none_or(|spots| spots.contains(&it.spot)));
            longer.extend(allowed.map(|&it| line.after(it, rest)));
        }
        self.solver.budget.used += 4 * longer.len() as u64;
        self.open.pop();
        let first = self.open.len();
        for line in longer {
            if self.seen.find(line.key).is_none() {
                self.seen.add(line.key);
                self.open.insert(first, line);
            }
        }
        Ok(())
    }
}

impl Line {
    fn after(&self, Move { spot, to }: Move, hand: Hand) -> Line {
        let (mut cells, mut hash) = ([(0, 0); 4], Seed(0));
        for (cell, (x, y)) in cells.iter_mut().zip(spot.cells()) {
            *cell = (x as u8, nth_row(self.rows, y) as u8);
            hash = hash.branch(u64::from(cell.0) << 8 | u64::from(cell.1));
        }
        let (mut board, mut rows, mut laid) = (self.board, self.rows, self.laid.clone());
        let mut full = board.lock(spot);
        while full != 0 {
            rows ^= 1 << nth_row(self.rows, full.trailing_zeros() as u8);
            full &= full - 1;
        }
        laid.push(Laid { placement: spot.into(), cells });
        let key = self.key + u128::from(hash.0);
        Line { laid, board, number: to, hand, rows, key }
    }
}

/// A bot's way to a perfect clear, of which the first placement is one of `firsts`. It is empty if
/// none is found soon.
pub fn first_line(
    state: &State,
    firsts: &[Spot],
    queue: &[Kind],
    conditions: Conditions,
) -> Vec<Spot> {
    let pieces = [state.spare.as_slice(), queue].concat();
    let hold = if state.spare.is_some() { Hold::Now } else { Hold::Never };
    let mut steps_left = STEPS_FOR_A_BOT;
    for rows in (1..=HIGHEST_PERFECT_CLEAR as u32).filter(|_| state.threat() == 0) {
        let Some(needed) = pieces_to_fill(&state.board, rows).filter(|&it| it <= queue.len())
        else {
            continue;
        };
        let mut search =
            Solutions::new(conditions, state.board, rows, Hand::new(&pieces, hold, needed));
        search.solver.budget.allow(steps_left);
        if let Ok(Some(solution)) = search.branch(Some(firsts)).and_then(|()| search.next()) {
            return solution.iter().map(|laid| laid.placement.into()).collect();
        }
        steps_left = steps_left.saturating_sub(search.solver.budget.used);
    }
    Vec::new()
}

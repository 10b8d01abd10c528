//! The lowest perfect clears that the known pieces make.

use serde::{Deserialize, Serialize};

use super::hand::Hand;
use super::inquiry::{Inquiry, MOST_BYTES, STEPS_A_SLICE};
use super::solutions::{Solution, Solutions};
use crate::bots::thinking::{Thinking, Topic};

/// Nobody steps through more.
const MOST_SOLUTIONS: usize = 200;

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Findings {
    pub solutions: Vec<Solution>,
    /// The lines that each of them clears.
    pub rows: u32,
    /// Whether there are no others. If not, a limit ended the search.
    pub are_all: bool,
}

pub struct Survey {
    inquiry: Inquiry,
    findings: Findings,
    /// Those of the height in hand.
    search: Option<Solutions>,
    needed: usize,
}

impl Survey {
    /// Begins on the next height that the known pieces may fill. Says whether there is one.
    fn go_higher(&mut self) -> bool {
        let Inquiry { conditions, board, known, hold, .. } = &self.inquiry;
        let height = self.inquiry.height(self.needed + 1).filter(|it| it.needed <= known.len());
        self.findings.are_all = height.is_none();
        let Some(height) = height.filter(|it| it.can_be_searched()) else { return false };
        (self.findings.rows, self.needed) = (height.rows, height.needed);
        let hand = Hand::new(known, *hold, height.needed);
        self.search = Some(Solutions::new(*conditions, *board, height.rows, hand));
        true
    }
}

impl Thinking for Survey {
    const TOPIC: Topic = Topic::TetrisSolutions;
    type Question = Inquiry;
    type Answer = Findings;

    fn begin(inquiry: Inquiry) -> Survey {
        Survey { inquiry, findings: Findings::default(), search: None, needed: 0 }
    }

    fn think(&mut self) -> bool {
        let Some(search) = &mut self.search else { return !self.go_higher() };
        search.solver.budget.allow(STEPS_A_SLICE);
        while let Ok(found) = search.next() {
            let solutions = &mut self.findings.solutions;
            match found {
                Some(_) if solutions.len() == MOST_SOLUTIONS => return true,
                Some(solution) => solutions.push(solution),
                None if solutions.is_empty() => return !self.go_higher(),
                None => {
                    self.findings.are_all = true;
                    return true;
                }
            }
        }
        self.inquiry.slices = self.inquiry.slices.saturating_sub(1);
        self.inquiry.slices == 0 || search.solver.bytes() > MOST_BYTES
    }

    fn answer(self) -> Findings {
        self.findings
    }
}

//! Asks the worker for perfect clears, and then for the chance of one, and words what it says.

use crate::bots::jobs::{Job, Jobs};
use crate::bots::tetris::Situation;
use crate::bots::tetris::perfect::{Chance, Findings, Inquiry, Odds, Solution, Survey};
use crate::rules::tetris::Game;
use crate::text::text;
use crate::ui::words::{self, grouped};

/// For each of the two questions. They take a few seconds.
const SLICES: u32 = 8000;

/// Dropping it cancels the search.
pub struct Answer {
    inquiry: Inquiry,
    stage: Stage,
    findings: Findings,
}

enum Stage {
    Unasked,
    Solving(Job<Survey>),
    Counting(Job<Odds>),
    /// The chance was not wanted.
    Solved,
    Counted(Option<Chance>),
}

impl Answer {
    pub fn new(game: &Game) -> Answer {
        let (mut situation, chosen) = (Situation::of(game), game.chosen_queue());
        // The editor shows the whole of a queue that was set by hand, and a new bag follows it.
        if chosen.len() > situation.queue.len() {
            situation.queue = chosen;
        }
        if game.piece().is_none() {
            (situation.queue, situation.held, situation.bag) = (Vec::new(), None, Vec::new());
        }
        Answer {
            inquiry: Inquiry::new(situation, SLICES),
            stage: Stage::Unasked,
            findings: Findings::default(),
        }
    }

    /// Takes what has come, and asks the next question.
    pub fn advance(&mut self, jobs: &Jobs) {
        self.stage = match &self.stage {
            Stage::Unasked if self.inquiry.known.is_empty() => Stage::Solved,
            Stage::Unasked => Stage::Solving(jobs.ask(self.inquiry.clone())),
            Stage::Solving(job) => {
                let Some(findings) = job.answer() else { return };
                self.findings = findings;
                match self.findings.are_all && self.solutions().is_empty() {
                    true => Stage::Counting(jobs.ask(self.inquiry.clone())),
                    false => Stage::Solved,
                }
            }
            Stage::Counting(job) => {
                let Some(chance) = job.answer() else { return };
                Stage::Counted(chance)
            }
            Stage::Solved | Stage::Counted(_) => return,
        };
    }

    pub fn solutions(&self) -> &[Solution] {
        &self.findings.solutions
    }

    /// The lines that each solution clears.
    pub fn rows(&self) -> u32 {
        self.findings.rows
    }

    /// Whether the known pieces have one.
    pub fn verdict(&self) -> String {
        let Findings { solutions, rows, are_all } = &self.findings;
        let message = match (&self.stage, solutions.len(), are_all) {
            _ if self.inquiry.known.is_empty() => "no-room",
            (Stage::Unasked | Stage::Solving(_), ..) => "solver-searching",
            (_, 0, true) => "solver-none",
            (_, 0, false) => "solver-unknown",
            (_, _, true) => "solver-all",
            (_, _, false) => "solver-some",
        };
        let pieces = String::from_iter(self.inquiry.known.iter().map(|kind| kind.letter()));
        // A queue that was set by hand can be any length, and a word can't be wrapped.
        let pieces = if pieces.len() > 14 { format!("{}…", &pieces[..14]) } else { pieces };
        text!(
            message,
            pieces = pieces,
            count = solutions.len(),
            lines = text!("solver-lines", count = *rows)
        )
    }

    /// What the pieces that are yet to be seen may bring.
    pub fn chance(&self) -> String {
        match self.stage {
            Stage::Counting(_) => text!("solver-counting").to_owned(),
            Stage::Counted(None) => text!("solver-too-far").to_owned(),
            Stage::Counted(Some(chance)) => chance_words(chance),
            _ => String::new(),
        }
    }
}

fn chance_words(Chance { rows, queues, tried, cleared }: Chance) -> String {
    let message = match (tried == queues, cleared) {
        (true, _) => "solver-chance",
        (false, 0) => "solver-chance-unknown",
        (false, _) => "solver-chance-least",
    };
    // Rounded down, so that only a certainty is 100%.
    let tenths = 1000 * cleared / queues;
    let percent = match tenths % 10 {
        0 => (tenths / 10).to_string(),
        _ => words::tenths(tenths.into()),
    };
    text!(
        message,
        lines = text!("solver-lines", count = rows),
        percent = percent,
        cleared = grouped(cleared.into()),
        queues = grouped(queues.into())
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_that_was_cut_short_is_only_a_lower_bound() {
        let words = |tried, cleared| chance_words(Chance { rows: 4, queues: 2520, tried, cleared });
        assert!(words(2520, 2519).contains(": 99.9% (2,519 of 2,520"));
        assert!(words(2520, 0).contains(": 0% "));
        assert!(words(2000, 1260).contains("at least 50%"));
        assert!(words(2000, 0).contains("not known"));
    }
}

//! The engine's opinion of the position on show: a quick one, then deeper ones, and then it rests.

use crate::bots::chess::{Line, Lines, LinesQuestion, mate_in};
use crate::bots::jobs::{Job, Jobs};
use crate::games::chess::wording;
use crate::rules::chess::{Game, Move, Position, Side};
use crate::ui::words;

/// The nodes of each search in turn.
const BUDGETS: [u64; 3] = [3_000, 30_000, 300_000];
const PLIES_SHOWN: usize = 10;

pub struct Advice {
    pub first: Move,
    /// `+0.3`, or `#-2` where Black mates in two.
    pub score: String,
    pub moves: String,
}

#[derive(Default)]
pub struct Engine {
    pub is_off: bool,
    pub advice: Vec<Advice>,
    pub depth: u32,
    /// For White, from -1 to 1. It outlasts its position, so that the bar doesn't flicker.
    pub lead: f32,
    /// The searches of this position that are done.
    done: usize,
    job: Option<Job<Lines>>,
}

fn advice(mut position: Position, line: &Line) -> Advice {
    let mut moves = Vec::new();
    for &m in line.moves.iter().take(PLIES_SHOWN) {
        let is_numbered = moves.is_empty() || position.side_to_move() == Side::White;
        let number = if is_numbered { wording::move_number(&position) } else { String::new() };
        moves.push(number + &wording::notation(&position, m));
        position = position.play(m);
    }
    let tenths = (line.score.abs() + 5) / 10;
    let score = match mate_in(line.score) {
        Some(moves) => format!("#{moves}"),
        None if tenths == 0 => words::tenths(0),
        None => {
            format!("{}{}", if line.score > 0 { '+' } else { '-' }, words::tenths(tenths as u64))
        }
    };
    Advice { first: line.moves[0], score, moves: moves.join(" ") }
}

impl Engine {
    /// Forgets what it found, for another position.
    pub fn reset(&mut self) {
        *self = Engine { is_off: self.is_off, lead: self.lead, ..Engine::default() };
    }

    /// It will begin the same search again.
    pub fn pause(&mut self) {
        self.job = None;
    }

    pub fn think(&mut self, game: &Game, jobs: &Jobs) {
        if let Some(lines) = self.job.as_ref().and_then(Job::answer) {
            (self.job, self.done) = (None, self.done + 1);
            self.advice = lines.iter().map(|line| advice(*game.position(), line)).collect();
            if let Some(best) = lines.first() {
                self.depth = best.depth;
                self.lead = best.score as f32 / (best.score.abs() + 400) as f32;
            }
        }
        if self.job.is_none() && !self.is_off {
            self.job =
                BUDGETS.get(self.done).map(|&nodes| jobs.ask(LinesQuestion::new(game, nodes)));
        }
    }
}

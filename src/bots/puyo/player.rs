//! The computer in one seat of a match: it asks where each pair should go, and presses buttons.

use super::choice::{Choice, Question, first_in_reach};
use super::levels::Level;
use super::tactics::{self, Rival};
use crate::bots::jobs::{Job, Jobs};
use crate::rules::puyo::{Game, Piece, Placement};
use crate::rules::random::{Random, Seed};
use crate::rules::{Button, Change, Facing};

/// How long past its first press it waits for a slow machine to finish thinking.
const PATIENCE_TICKS: u32 = 10;

/// The computer in one seat of a match.
pub struct Player {
    level: Level,
    seed: Seed,
    /// The number of the pair that it last saw enter, and the tick on which it did.
    pair: u32,
    entered_at: u32,
    next_press_at: u32,
    job: Option<Job<Choice>>,
    /// The placement that it steers to, and then those that it would fall back on.
    choices: Vec<Placement>,
    is_dropping: bool,
}

impl Player {
    /// A player of `level`, from 1 to 5. Its guesses and slips come from `seed`.
    pub fn new(level: u32, seed: Seed) -> Player {
        let level = Level::numbered(level);
        Player {
            level,
            seed,
            pair: 0,
            entered_at: 0,
            next_press_at: 0,
            job: None,
            choices: Vec::new(),
            is_dropping: false,
        }
    }

    /// Called once before every tick. Returns the presses to apply to `own`.
    pub fn act(&mut self, own: &Game, rival: Option<&Game>, jobs: &Jobs) -> Vec<Change> {
        self.act_against(own, rival.map_or(Rival::None, Rival::Puyo), jobs)
    }

    /// The same, against a rival at either game.
    pub fn act_against(&mut self, own: &Game, rival: Rival, jobs: &Jobs) -> Vec<Change> {
        let is_new_pair = own.pairs_dealt() != self.pair;
        if self.is_dropping && (own.piece().is_none() || is_new_pair) {
            self.is_dropping = false;
            return vec![Change::Release(Button::SoftDrop)];
        }
        let Some(piece) = own.piece() else { return Vec::new() };
        if is_new_pair {
            (self.pair, self.entered_at) = (own.pairs_dealt(), own.ticks());
            self.next_press_at = own.ticks() + self.level.reaction_ticks;
            self.job = self.question(own, rival).map(|question| jobs.ask(question));
        }
        if self.is_dropping || own.ticks() < self.next_press_at {
            return Vec::new();
        }
        if let Some(job) = &self.job {
            let Some(ranked) = job.answer() else {
                if own.ticks() == self.next_press_at + PATIENCE_TICKS {
                    job.hurry();
                }
                return Vec::new();
            };
            (self.job, self.choices) = (None, self.slip(piece).map_or(ranked, |slip| vec![slip]));
        }
        self.steer(own)
    }

    fn question(&self, own: &Game, rival: Rival) -> Option<Question> {
        let mut question = Question::hint(own)?;
        (question.breadth, question.nodes) = (self.level.breadth, self.level.nodes);
        (question.aim, question.seed) =
            (tactics::aim(&self.level, own, rival), self.seed.branch(self.pair.into()));
        Some(question)
    }

    fn slip(&self, piece: Piece) -> Option<Placement> {
        let mut random = Random::new(self.seed.branch(!u64::from(self.pair)));
        let slips = random.below(100) < self.level.slips;
        slips.then(|| Placement { x: piece.x, facing: Facing::ALL[random.below(4) as usize] })
    }

    fn steer(&mut self, own: &Game) -> Vec<Change> {
        self.next_press_at = own.ticks() + self.level.tap_ticks;
        let (target, taps) = first_in_reach(&self.choices, own, self.level.tap_ticks).unzip();
        // It doesn't turn back for one that was out of reach.
        self.choices.drain(..self.choices.iter().take_while(|&&it| Some(it) != target).count());
        match taps.unwrap_or_default().first() {
            Some(&button) => button.tap().to_vec(),
            None if own.ticks() < self.entered_at + self.level.dawdle_ticks => Vec::new(),
            None => {
                self.is_dropping = true;
                vec![Change::Press(Button::SoftDrop)]
            }
        }
    }
}

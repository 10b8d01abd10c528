//! The computer at the buttons: it asks where each piece should go, and taps its way there.

use super::choice::{Choice, Question};
use super::conditions::Conditions;
use super::levels::Level;
use super::rival::Rival;
use super::routes::{Routes, Step};
use super::situation::Situation;
use super::spot::Placement;
use crate::bots::jobs::{Job, Jobs};
use crate::rules::random::{Random, Seed};
use crate::rules::tetris::{Game, Piece};
use crate::rules::{Button, Change};

/// A slip is one of this many placements after the best.
const SLIP_CHOICES: u32 = 3;
/// About how many presses a piece takes.
const USUAL_TAPS: u32 = 4;

/// The computer in one seat of a match, or alone. It taps and never holds a button down, so it
/// plays alike under any handling.
pub struct Player {
    level: Level,
    seed: Seed,
    /// The pieces that had locked when it last saw one enter.
    pieces: Option<u32>,
    next_press_at: u32,
    job: Option<Job<Choice>>,
    /// The rows of garbage that waited when it asked, and those on the field.
    garbage: (u32, u32),
    /// The placement that it steers to, and then those that it would fall back on.
    choices: Vec<Placement>,
    /// The way there, last step first.
    route: Vec<Step>,
}

impl Player {
    pub const HIGHEST_LEVEL: u32 = Level::HIGHEST;

    /// A player of `level`, from 1 to 8, for one game. Its slips come from `seed`.
    pub fn new(level: u32, seed: Seed) -> Player {
        let level = Level::numbered(level);
        Player {
            level,
            seed,
            pieces: None,
            next_press_at: 0,
            job: None,
            garbage: (0, 0),
            choices: Vec::new(),
            route: Vec::new(),
        }
    }

    /// Called once before every tick. Returns the presses to apply to `game`.
    pub fn act(&mut self, game: &Game, rival: Option<&Game>, jobs: &Jobs) -> Vec<Change> {
        let Some(piece) = game.piece() else { return Vec::new() };
        let is_new = self.pieces.replace(game.figures().pieces) != Some(game.figures().pieces);
        if is_new {
            self.next_press_at = game.ticks() + self.level.reaction_ticks;
        }
        // Once it has begun to steer, only a stack that rises under the piece changes its mind.
        let garbage = (game.incoming(), game.field().garbage_rows());
        if is_new || garbage.1 != self.garbage.1 || self.job.is_some() && garbage != self.garbage {
            (self.job, self.garbage) = (Some(jobs.ask(self.question(game, rival))), garbage);
            (self.choices, self.route) = Default::default();
        }
        let is_about_to_lock = game.lock_percent() > 80;
        if game.ticks() < self.next_press_at && !is_about_to_lock {
            return Vec::new();
        }
        if let Some(job) = &self.job {
            let Some(ranked) = job.answer() else {
                if game.lock_percent() > 0 {
                    job.hurry();
                }
                return Vec::new();
            };
            self.job = None;
            self.choose(ranked, game);
        }
        let button = self.steer(piece, game);
        // Taps of soft drop stand for one long press.
        let pause = if button == Button::SoftDrop { 1 } else { self.level.tap_ticks };
        self.next_press_at = game.ticks() + pause;
        button.tap().to_vec()
    }

    /// Where it has decided to put the falling piece.
    pub(super) fn target(&self) -> Option<Placement> {
        self.choices.first().copied()
    }

    fn question(&self, game: &Game, rival: Option<&Game>) -> Question {
        let Level { aim, nodes, previews, reaction_ticks, tap_ticks, .. } = self.level;
        let conditions = Conditions::of(game, reaction_ticks + USUAL_TAPS * tap_ticks);
        let mut situation =
            Situation { conditions, rival: rival.map(Rival::of), ..Situation::of(game) };
        if situation.queue.len() > 1 + previews {
            situation.queue.truncate(1 + previews);
            situation.bag.clear();
        }
        Question { situation, aim, nodes }
    }

    fn choose(&mut self, ranked: Vec<Placement>, game: &Game) {
        self.choices = ranked;
        let mut random = Random::new(self.seed.branch(game.figures().pieces.into()));
        let (slips, slip) =
            (random.below(100) < self.level.slips, 1 + random.below(SLIP_CHOICES) as usize);
        if slips && slip < self.choices.len() {
            self.choices.swap(0, slip);
        }
    }

    fn steer(&mut self, piece: Piece, game: &Game) -> Button {
        if self.target().is_some_and(|it| it.piece.kind() != piece.kind()) && game.can_hold() {
            return Button::Hold;
        }
        let is_astray = self.route.last().is_none_or(|step| step.from != piece);
        if is_astray && !self.find_route(game) {
            let within_reach = Routes::new(game, self.level.tap_ticks).placements();
            self.choices.retain(|choice| within_reach.contains(choice));
            self.find_route(game);
        }
        self.route.pop().map_or(Button::HardDrop, |step| step.button)
    }

    fn find_route(&mut self, game: &Game) -> bool {
        let routes = Routes::new(game, self.level.tap_ticks);
        self.route = self.target().and_then(|target| routes.to(target)).unwrap_or_default();
        !self.route.is_empty()
    }
}

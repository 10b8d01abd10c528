//! The computer at the buttons: it thinks a little on every tick, and taps its way to its choice.

use super::levels::Level;
use super::routes::{Routes, Step};
use super::search::Search;
use super::situation::{Hold, Situation};
use super::spot::Placement;
use crate::rules::random::{Random, Seed};
use crate::rules::tetris::{Game, Piece};
use crate::rules::{Button, Change};

/// A slip is one of this many placements after the best.
const SLIP_CHOICES: u32 = 3;

/// The computer in one seat of a match, or alone. It taps and never holds a button down, so it
/// plays alike under any handling.
pub struct Player {
    level: Level,
    seed: Seed,
    search: Search,
    /// The pieces that had locked when it last saw one enter.
    pieces: Option<u32>,
    next_press_at: u32,
    target: Option<Placement>,
    /// The way to the target, last step first.
    route: Vec<Step>,
    slices_left: u32,
}

impl Player {
    pub const HIGHEST_LEVEL: u32 = Level::HIGHEST;

    /// A player of `level`, from 1 to 8, for one game. Its slips come from `seed`.
    pub fn new(level: u32, seed: Seed) -> Player {
        let level = Level::numbered(level);
        Player {
            level,
            seed,
            search: Search::new(&Situation::default(), level.aim.values()),
            pieces: None,
            next_press_at: 0,
            target: None,
            route: Vec::new(),
            slices_left: u32::MAX,
        }
    }

    /// Limits its thinking to that of two ticks until the next call, so that a slow frame, which
    /// runs many ticks, is not made slower still.
    pub fn begin_frame(&mut self) {
        self.slices_left = 2;
    }

    /// Called once before every tick. Returns the presses to apply to `game`.
    pub fn act(&mut self, game: &Game) -> Vec<Change> {
        let Some(piece) = game.piece() else { return Vec::new() };
        if self.pieces != Some(game.figures().pieces) {
            self.meet(game);
        }
        if self.slices_left > 0 {
            self.slices_left -= 1;
            self.search.think(self.level.nodes_a_tick);
        }
        let is_about_to_lock = game.lock_percent() > 80;
        if game.ticks() < self.next_press_at && !is_about_to_lock {
            return Vec::new();
        }
        let button = self.steer(piece, game);
        // Taps of soft drop stand for one long press.
        let pause = if button == Button::SoftDrop { 1 } else { self.level.tap_ticks };
        self.next_press_at = game.ticks() + pause;
        button.tap().to_vec()
    }

    /// Where it has decided to put the falling piece.
    #[cfg(test)]
    pub(super) fn target(&self) -> Option<Placement> {
        self.target
    }

    fn meet(&mut self, game: &Game) {
        (self.pieces, self.target) = (Some(game.figures().pieces), None);
        self.next_press_at = game.ticks() + self.level.reaction_ticks;
        self.route.clear();
        self.search.follow(&self.look_at(game));
    }

    fn look_at(&self, game: &Game) -> Situation {
        let mut situation = Situation::of(game);
        if situation.queue.len() > 1 + self.level.previews {
            situation.queue.truncate(1 + self.level.previews);
            situation.bag.clear();
        }
        situation
    }

    fn steer(&mut self, piece: Piece, game: &Game) -> Button {
        if self.target.is_none() {
            self.settle_on(self.slip(game).or_else(|| self.search.best()));
        }
        if self.target.is_some_and(|it| it.piece.kind() != piece.kind()) && game.can_hold() {
            return Button::Hold;
        }
        let is_astray = self.route.last().is_none_or(|step| step.from != piece);
        if is_astray && !self.find_route(game) {
            self.choose_within_reach(game);
            self.find_route(game);
        }
        self.route.pop().map_or(Button::HardDrop, |step| step.button)
    }

    fn slip(&self, game: &Game) -> Option<Placement> {
        let mut random = Random::new(self.seed.branch(game.figures().pieces.into()));
        (random.below(100) < self.level.slips).then_some(())?;
        let ranked = Search::glance(&self.look_at(game), self.level.aim.values());
        ranked.get(1 + random.below(SLIP_CHOICES) as usize).copied()
    }

    /// Turns its thoughts to the next piece while it steers this one.
    fn settle_on(&mut self, target: Option<Placement>) {
        self.target = target;
        if let Some(target) = target {
            self.search.play(target);
        }
    }

    fn find_route(&mut self, game: &Game) -> bool {
        let routes = Routes::new(game, self.level.tap_ticks);
        self.route = self.target.and_then(|target| routes.to(target)).unwrap_or_default();
        !self.route.is_empty()
    }

    /// The way has closed and the piece is falling, so one slice of thought has to do.
    fn choose_within_reach(&mut self, game: &Game) {
        let mut situation = self.look_at(game);
        if situation.hold == Hold::Now {
            situation.hold = Hold::Later;
        }
        self.search.follow(&situation);
        self.search.restrict(&Routes::new(game, self.level.tap_ticks).placements());
        self.search.think(self.level.nodes_a_tick);
        self.settle_on(self.search.best());
    }
}

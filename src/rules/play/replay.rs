//! The record of a game: making it, and playing it back.

use super::{Action, Event, Play, Setup};
use crate::rules::{Button, Change};

/// An action, and how many ticks had passed before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Step {
    pub tick: u32,
    pub action: Action,
}

/// A game from its start to its end, or as far as it has come. The computer's presses are in it
/// too, so it never depends on how a bot thinks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub(crate) setup: Setup,
    /// In order, and none later than `ticks`.
    pub(crate) steps: Vec<Step>,
    pub(crate) ticks: u32,
}

impl Replay {
    /// What the game began with.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// All that was done, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Its length.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// Plays it afresh, and returns the game as it stands at the end.
    pub fn simulate(&self) -> Play {
        self.play_to_the_end().play
    }

    /// The record as it was when `playback` got to where it is.
    pub fn up_to(&self, playback: &Playback) -> Replay {
        let steps = self.steps.iter().take(playback.applied).copied().collect();
        Replay { setup: self.setup.clone(), steps, ticks: playback.play.ticks() }
    }

    fn play_to_the_end(&self) -> Playback {
        let mut playback = Playback::new(self);
        while playback.advance(self) {
            playback.play.forget_events();
        }
        playback
    }
}

/// A place in a replay, with the game as it was there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playback {
    pub(super) play: Play,
    applied: usize,
}

impl Playback {
    /// The start of `replay`.
    pub fn new(replay: &Replay) -> Playback {
        let mut play = Play::new(replay.setup.clone());
        play.forget_events();
        Playback { play, applied: 0 }
    }

    /// Makes the next step or else the next tick of `replay`, and says whether there was one.
    pub fn advance(&mut self, replay: &Replay) -> bool {
        match replay.steps.get(self.applied) {
            Some(step) if step.tick <= self.play.ticks() => {
                self.play.apply(step.action);
                self.applied += 1;
            }
            _ if self.play.ticks() < replay.ticks && !self.play.is_over() => self.play.tick(),
            _ => return false,
        }
        true
    }

    /// Plays on to `tick` and through its steps, or to the end.
    pub fn run_to(&mut self, tick: u32, replay: &Replay) {
        let is_due = |step: &Step| step.tick <= tick;
        while (self.play.ticks() < tick || replay.steps.get(self.applied).is_some_and(is_due))
            && self.advance(replay)
        {}
    }

    /// The ticks and steps so far. It tells apart two pieces that locked within one tick.
    pub fn moment(&self) -> usize {
        self.play.ticks() as usize + self.applied
    }

    /// The game here.
    pub fn play(&self) -> &Play {
        &self.play
    }

    /// See [`Play::take_events`].
    pub fn take_events(&mut self) -> Vec<(usize, Event)> {
        self.play.take_events()
    }
}

/// A game that writes its own replay as it is played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    play: Play,
    replay: Replay,
}

impl Recording {
    /// A new game.
    pub fn new(setup: Setup) -> Recording {
        let play = Play::new(setup);
        let replay = Replay { setup: play.setup().clone(), steps: Vec::new(), ticks: 0 };
        Recording { play, replay }
    }

    /// Takes up a game where `replay` ends.
    pub fn resume(replay: &Replay) -> Recording {
        let end = replay.play_to_the_end();
        Recording { replay: replay.up_to(&end), play: end.play }
    }

    /// Releases every button at every seat, for when other hands take over.
    pub fn let_go(&mut self) {
        for seat in 0..self.play.games().len() as u8 {
            for button in Button::HELD {
                self.apply(Action::Change(seat, Change::Release(button)));
            }
        }
    }

    /// See [`Play::apply`].
    pub fn apply(&mut self, action: Action) {
        if self.play.apply(action) {
            self.replay.steps.push(Step { tick: self.play.ticks(), action });
        }
    }

    /// See [`Play::tick`].
    pub fn tick(&mut self) {
        self.play.tick();
        self.replay.ticks = self.play.ticks();
    }

    /// See [`Play::take_events`].
    pub fn take_events(&mut self) -> Vec<(usize, Event)> {
        self.play.take_events()
    }

    /// The game now.
    pub fn play(&self) -> &Play {
        &self.play
    }

    /// Its record so far.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }
}

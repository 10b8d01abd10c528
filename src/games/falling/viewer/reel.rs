//! A replay in motion: its place, its speed, and the scene that shows it.

use crate::games::falling::field_view::Views;
use crate::games::falling::scene::Scene;
use crate::rules::play::{Play, Playback, Replay, Timeline};
use crate::shell::{Context, Effects, Ticker};

/// In quarters of real time, with their labels.
const SPEEDS: [(u32, &str); 6] =
    [(4, "1×"), (8, "2×"), (16, "4×"), (32, "8×"), (1, "¼×"), (2, "½×")];
/// Faster than this, the game's sounds are only noise.
const FASTEST_HEARD: u32 = 8;

pub struct Reel {
    pub timeline: Timeline,
    pub scene: Scene,
    playback: Playback,
    /// `None` while it is paused.
    ticker: Option<Ticker>,
    speed: usize,
    /// Quarters of a tick that are due.
    owed: u32,
}

impl Reel {
    pub fn new(replay: Replay, views: Views) -> Reel {
        let timeline = Timeline::new(replay);
        let playback = timeline.at_piece(0);
        Reel {
            scene: Scene::new(playback.play(), views),
            timeline,
            playback,
            ticker: None,
            speed: 0,
            owed: 0,
        }
    }

    pub fn play(&self) -> &Play {
        self.playback.play()
    }

    pub fn length(&self) -> u32 {
        self.timeline.end().play().ticks()
    }

    pub fn is_at_end(&self) -> bool {
        self.playback.moment() >= self.timeline.end().moment()
    }

    pub fn is_running(&self) -> bool {
        self.ticker.is_some()
    }

    pub fn speed(&self) -> &'static str {
        SPEEDS[self.speed].1
    }

    /// Whether it plays faster than the game did.
    pub fn is_hurried(&self) -> bool {
        SPEEDS[self.speed].0 > SPEEDS[0].0
    }

    /// The game up to here.
    pub fn so_far(&self) -> Replay {
        self.timeline.replay().up_to(&self.playback)
    }

    pub fn run(&mut self, now: f64) {
        if self.is_at_end() {
            self.jump(self.timeline.at_piece(0));
        }
        self.ticker = Some(Ticker::starting_at(now));
    }

    pub fn pause(&mut self) {
        self.ticker = None;
    }

    pub fn change_speed(&mut self) {
        self.speed = (self.speed + 1) % SPEEDS.len();
    }

    pub fn seek(&mut self, tick: i64) {
        self.jump(match tick {
            ..=0 => self.timeline.at_piece(0),
            _ => self.timeline.at_tick(tick.min(self.length().into()) as u32),
        });
    }

    /// Pauses where the next piece locks, or the last one before here.
    pub fn step(&mut self, is_forward: bool) {
        let pieces = self.play().pieces();
        let here = self.timeline.at_piece(pieces);
        self.pause();
        self.jump(match is_forward {
            true => self.timeline.at_piece(pieces + 1),
            false if here.moment() < self.playback.moment() => here,
            false => self.timeline.at_piece(pieces.saturating_sub(1)),
        });
    }

    fn jump(&mut self, playback: Playback) {
        (self.scene, self.playback) = (Scene::new(playback.play(), self.scene.views), playback);
    }

    pub fn advance(&mut self, context: &Context, effects: &mut Effects) {
        let (quarters, heard) = (SPEEDS[self.speed].0, effects.sounds.len());
        self.owed +=
            self.ticker.as_mut().map_or(0, |ticker| ticker.advance(context.now)) * quarters;
        if self.owed >= 4 {
            self.playback.run_to(self.play().ticks() + self.owed / 4, self.timeline.replay());
            self.owed %= 4;
        }
        let events = self.playback.take_events();
        self.scene.follow(self.playback.play(), &events, context, &mut effects.sounds);
        if quarters > FASTEST_HEARD {
            effects.sounds.truncate(heard);
        }
        if self.is_at_end() {
            self.pause();
        }
    }
}

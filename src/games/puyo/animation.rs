//! Where one field's puyos seem to be, as they catch up with where the rules have put them.

use super::wording;
use crate::audio::Sound;
use crate::games::falling::{Hit, Impact};
use crate::rules::puyo::{Event, Fall, Field, Game, Link, Piece, Puyo};
use crate::shell::Context;
use crate::text::text;
use crate::ui::Theme;

const GLIDE_MS: f32 = 70.0;
const BOUNCE_MS: f32 = 260.0;
/// A fall of n rows takes this times the root of n, which is the time that the rules allow it.
const FALL_MS: f32 = 100.0;
pub const WORDS_MS: f32 = 1100.0;

/// The entry column is in danger from this height on.
const DANGER_HEIGHT: i32 = 9;

/// A gap between what is shown and what is so, which closes by itself.
#[derive(Clone, Copy, Default)]
struct Lag {
    since: f64,
    gap: f32,
}

impl Lag {
    fn at(self, now: f64) -> f32 {
        let left = (1.0 - (now - self.since) as f32 / GLIDE_MS).max(0.0);
        self.gap * left * left
    }

    /// A third of the way is gone at once, so that the very next frame shows the press.
    fn widen(&mut self, by: f32, now: f64) {
        *self = Lag { since: now, gap: self.at(now) + by * 0.67 };
    }
}

/// A puyo on its way down: rows above its cell, and how flat its landing has squashed it.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Descent {
    pub above: f32,
    pub squash: f32,
}

#[derive(Default)]
pub struct Animation {
    now: f64,
    /// With reduced motion, everything is at once where it belongs.
    pub is_calm: bool,
    piece: Option<Piece>,
    glide: Lag,
    lift: Lag,
    /// In quarter turns.
    swing: Lag,
    /// For each cell, when its puyo began to fall and from how many rows above.
    falls: [[(f64, i32); Field::HEIGHT as usize]; Field::WIDTH as usize],
    link: Option<(f64, Link)>,
    words: Option<(f64, String)>,
    lost_at: Option<f64>,
    was_in_danger: bool,
    last_event_at: f64,
    pub impact: Impact,
    /// The last event, for a screen reader.
    pub report: String,
}

pub fn is_in_danger(game: &Game) -> bool {
    game.field().height(Field::ENTRY.0) >= DANGER_HEIGHT
}

/// A chain builds with each link.
fn hit_of(event: &Event, game: &Game) -> Option<Hit> {
    Some(match event {
        Event::Locked(_) => Hit::Landed,
        Event::Shifted => match game.piece()?.cells().map(|cell| cell.0) {
            [0, _] | [_, 0] => Hit::Wall(-1.0),
            columns => columns.contains(&(Field::WIDTH - 1)).then_some(Hit::Wall(1.0))?,
        },
        Event::Burst(link, _) => {
            let &(x, y, Puyo::Coloured(colour)) =
                link.cells.iter().find(|it| it.2 != Puyo::Rock)?
            else {
                return None;
            };
            Hit::Burst(
                (x, y),
                (0.13 * link.number as f32).min(1.0),
                Theme::MIDNIGHT.puyos[colour as usize],
            )
        }
        Event::RocksFell { count, .. } => Hit::Struck(*count as f32 / 18.0),
        Event::AllClear => Hit::Triumph,
        _ => return None,
    })
}

impl Animation {
    pub fn new(game: &Game) -> Animation {
        Animation { report: wording::figures(game), ..Animation::default() }
    }

    /// With every puyo where it belongs.
    pub fn at_rest() -> Animation {
        Animation { is_calm: true, ..Animation::default() }
    }

    /// Takes in the game's events, and returns their sounds. The computer's own presses make no sound.
    pub fn follow(
        &mut self,
        events: &[Event],
        game: &Game,
        is_person: bool,
        context: &Context,
    ) -> Vec<Sound> {
        let mut sounds = Vec::new();
        (self.now, self.is_calm) = (context.now, context.reduces_motion());
        self.impact.advance(context.now, context.is_calm());
        for event in events {
            hit_of(event, game).into_iter().for_each(|hit| self.impact.add(hit));
            self.last_event_at = self.now;
            self.add(event);
            if is_person
                || matches!(event, Event::Linked(_) | Event::RocksFell { .. } | Event::AllClear)
            {
                sounds.extend(wording::sound(event));
            }
            if let Some(report) = wording::report(event, game) {
                self.report = report;
            }
        }
        if let (Some(old), Some(new)) = (self.piece, game.piece()) {
            let quarter_turns = (old.facing as i32 - new.facing as i32 + 6) % 4 - 2;
            for (lag, by) in [(&mut self.glide, old.x - new.x), (&mut self.swing, quarter_turns)] {
                if by != 0 {
                    lag.widen(by as f32, self.now);
                }
            }
            if quarter_turns != 0 {
                self.lift.widen((old.y - new.y) as f32, self.now);
            }
        }
        self.piece = game.piece();
        if self.piece.is_some() {
            if is_person && is_in_danger(game) && !self.was_in_danger {
                sounds.push(Sound::Danger);
            }
            self.was_in_danger = is_in_danger(game);
        }
        sounds
    }

    fn add(&mut self, event: &Event) {
        match event {
            Event::Entered => (self.piece, self.glide, self.lift, self.swing) = Default::default(),
            Event::Locked(falls) | Event::Burst(_, falls) | Event::RocksFell { falls, .. } => {
                for &Fall { x, from, to } in falls {
                    self.falls[x as usize][to as usize] = (self.now, (from - to).max(0));
                }
            }
            Event::Linked(link) => self.link = Some((self.now, link.clone())),
            Event::AllClear => self.say(text!("all-clear").to_owned()),
            Event::LevelUp(level) => self.say(text!("level-up", level = level)),
            Event::Lost => self.lost_at = Some(self.now),
            Event::Shifted | Event::Turned => {}
        }
    }

    /// Shows words over the field for a moment.
    pub fn say(&mut self, words: String) {
        self.words = Some((self.now, words));
        self.last_event_at = self.now;
    }

    fn age(&self, since: f64) -> f32 {
        (self.now - since) as f32
    }

    /// The pair's lag: columns, rows and quarter turns.
    pub fn pair_lag(&self) -> [f32; 3] {
        [self.glide, self.lift, self.swing]
            .map(|lag| if self.is_calm { 0.0 } else { lag.at(self.now) })
    }

    pub fn descent(&self, x: i32, y: i32) -> Descent {
        if self.is_calm {
            return Descent::default();
        }
        let rows_fallen = |milliseconds: f32| (milliseconds.max(0.0) / FALL_MS).powi(2);
        if let Some(lost_at) = self.lost_at {
            // A lost field drops out through its floor, the middle first.
            let delay = 40.0 * (x - Field::ENTRY.0).abs() as f32;
            return Descent { above: -rows_fallen((self.age(lost_at) - delay) / 2.0), squash: 0.0 };
        }
        let (since, rows) = self.falls[x as usize][y as usize];
        let bounce = (self.age(since) - FALL_MS * (rows as f32).sqrt()) / BOUNCE_MS;
        match bounce {
            ..0.0 => Descent { above: rows as f32 - rows_fallen(self.age(since)), squash: -0.08 },
            0.0..1.0 => Descent {
                above: 0.0,
                squash: 0.3 * (1.0 - bounce) * (bounce * 3.0 * std::f32::consts::PI).sin(),
            },
            _ => Descent::default(),
        }
    }

    /// The latest link, with its age in milliseconds.
    pub fn link(&self) -> Option<(f32, &Link)> {
        self.link.as_ref().map(|(since, link)| (self.age(*since), link))
    }

    pub fn words(&self) -> Option<(f32, &str)> {
        self.words
            .as_ref()
            .map(|(since, words)| (self.age(*since), words.as_str()))
            .filter(|(age, _)| *age < WORDS_MS)
    }

    /// Swells from 0 to 1 and back once a second.
    pub fn pulse(&self, game: &Game) -> f32 {
        if self.is_calm { 0.5 } else { (game.ticks() % 60).abs_diff(30) as f32 / 30.0 }
    }

    pub fn is_moving(&self) -> bool {
        self.age(self.last_event_at) < WORDS_MS || self.impact.is_moving()
    }
}

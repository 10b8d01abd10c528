//! Where a game comes from: what its link says, and what a restart goes back to.

use std::rc::Rc;

use crate::formats::link::{self, Link};
use crate::formats::replay::{self, Purpose};
use crate::rules::play::{Mode, Recording, Replay, Setup};
use crate::rules::tetris;
use crate::shell::Context;
use crate::store::Date;

/// Without the letters and digits that look alike, since a seed is read off a screen.
const SEED_LETTERS: &[u8; 32] = b"abcdefghijkmnpqrstuvwxyz23456789";

#[derive(Clone)]
// There is one for each open game.
#[allow(clippy::large_enum_variant)]
pub enum Origin {
    /// With an empty seed, each game gets a new one.
    Start(Setup),
    /// The same pieces as this game, beside it.
    Race(Rc<Replay>),
    /// The end of this part of a game. It sets no record.
    Branch(Rc<Replay>),
}

impl Origin {
    /// A match has no one field to race, and a game that has ended can't go on. Those come back,
    /// to be watched.
    pub fn of_replay(purpose: Purpose, replay: Replay) -> Result<Origin, Box<Replay>> {
        match purpose {
            Purpose::Race if !replay.setup().mode.is_versus() => Ok(Origin::Race(Rc::new(replay))),
            // One keyboard has room for two.
            Purpose::Continue
                if replay.setup().people() <= 2
                    && replay.setup().online.is_none()
                    && !replay.simulate().is_over() =>
            {
                Ok(Origin::Branch(Rc::new(replay)))
            }
            _ => Err(Box::new(replay)),
        }
    }

    pub fn of_link(link: &str) -> Option<Origin> {
        match link.parse() {
            Ok(Link::Tetris(link)) => Some(Origin::Start(link.setup())),
            Ok(Link::Puyo(link)) => Some(Origin::Start(link.setup())),
            // A replay may be longer than other links.
            _ => replay::read_link(link)
                .ok()
                .and_then(|(purpose, it)| Origin::of_replay(purpose, it).ok()),
        }
    }

    pub fn setup(&self) -> &Setup {
        match self {
            Origin::Start(setup) => setup,
            Origin::Race(replay) | Origin::Branch(replay) => replay.setup(),
        }
    }

    pub(super) fn link(&self) -> String {
        match self {
            Origin::Race(replay) => replay::link(Purpose::Race, replay),
            Origin::Branch(replay) => replay::link(Purpose::Continue, replay),
            Origin::Start(setup) => link::of_setup(setup),
        }
    }

    pub(super) fn is_daily(&self) -> bool {
        self.setup().mode == Mode::Tetris(tetris::Mode::Daily)
    }

    /// A Daily that was given no seed gets that of `day`.
    pub(super) fn on_day(&self, day: i64) -> Origin {
        match self {
            Origin::Start(setup) if self.is_daily() && setup.seed.is_empty() => {
                Origin::Start(Setup { seed: Date::at(86_400 * day).to_string(), ..setup.clone() })
            }
            _ => self.clone(),
        }
    }

    /// For a game that begins `today`. A Daily counts only on its day, but may be finished on the next.
    pub(super) fn record_until(&self, today: i64) -> Option<i64> {
        let is_todays = || Date::day_of(&self.on_day(today).setup().seed) == Some(today);
        match self {
            Origin::Branch(_) => Some(0),
            _ => self.is_daily().then(|| if is_todays() { today + 1 } else { 0 }),
        }
    }

    /// What follows its game. After a Daily that is today's, but a race can be restarted.
    pub(super) fn again(&self, is_over: bool, today: i64) -> Origin {
        let is_stale = match self {
            Origin::Start(_) => self.is_daily(),
            Origin::Race(_) => is_over && self.record_until(today) == Some(0),
            Origin::Branch(_) => false,
        };
        let Setup { mode, level, tetris, .. } = *self.setup();
        if is_stale {
            Origin::Start(Setup { level, tetris, ..Setup::new(mode, "") })
        } else {
            self.clone()
        }
    }

    pub(super) fn begin(&self, context: &Context) -> Recording {
        let mut setup = match self.on_day(context.today()) {
            Origin::Branch(replay) => return Recording::resume(&replay),
            Origin::Start(setup) if setup.seed.is_empty() => {
                Setup { seed: new_seed(context), ..setup }
            }
            origin => origin.setup().clone(),
        };
        setup.handlings =
            (0..setup.seats()).map(|seat| context.settings().handling_of(seat)).collect();
        Recording::new(setup)
    }
}

fn new_seed(context: &Context) -> String {
    let chance = context.seed(None).0;
    (0..6).map(|place| char::from(SEED_LETTERS[(chance >> (5 * place)) as usize % 32])).collect()
}

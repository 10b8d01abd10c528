//! Where a game comes from: what its link says, and what a restart goes back to.

use std::rc::Rc;

use crate::formats::link::Start;
use crate::formats::replay::{self, Purpose};
use crate::formats::text::percent_encoded;
use crate::rules::play::{Mode, Recording, Replay, Setup};
use crate::rules::tetris;
use crate::screens::Context;
use crate::store::Date;

/// Without the letters and digits that look alike, since a seed is read off a screen.
const SEED_LETTERS: &[u8; 32] = b"abcdefghijkmnpqrstuvwxyz23456789";

#[derive(Clone)]
pub enum Origin {
    /// With an empty seed, each game gets a new one.
    Start(Setup),
    /// The same pieces as this game, beside it.
    Race(Rc<Replay>),
    /// The end of this part of a game. It sets no record.
    Branch(Rc<Replay>),
}

impl Origin {
    pub fn of<M>(mode: Mode, start: &Start<M>) -> Origin {
        let mut setup = Setup::new(mode, start.seed.as_deref().unwrap_or_default());
        setup.level = start.level.unwrap_or(setup.level);
        setup.colours = start.colours.unwrap_or(setup.colours);
        setup.is_mixed = start.is_mixed;
        Origin::Start(setup)
    }

    pub fn setup(&self) -> &Setup {
        match self {
            Origin::Start(setup) => setup,
            Origin::Race(replay) | Origin::Branch(replay) => replay.setup(),
        }
    }

    /// Options at their usual values are left out, so that one game has one link.
    pub(super) fn link(&self) -> String {
        match self {
            Origin::Race(replay) => replay::link(Purpose::Race, replay),
            Origin::Branch(replay) => replay::link(Purpose::Continue, replay),
            Origin::Start(setup) => link(setup, &["seed", "level", "colours", "rival"]),
        }
    }

    /// The link that its game is stored under, if it begins on `day`.
    pub fn key(&self, day: i64) -> String {
        self.on_day(day).link()
    }

    /// A Daily that was given no seed gets that of `day`.
    pub(super) fn on_day(&self, day: i64) -> Origin {
        match self {
            Origin::Start(setup) if is_daily(setup) && setup.seed.is_empty() => {
                Origin::Start(Setup { seed: daily_seed(day), ..setup.clone() })
            }
            _ => self.clone(),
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
        setup.handling = context.settings().handling;
        Recording::new(setup)
    }
}

fn link(setup: &Setup, options: &[&str]) -> String {
    let values = |setup: &Setup| {
        [
            ("seed", percent_encoded(&setup.seed)),
            ("level", setup.level.to_string()),
            ("colours", setup.colours.to_string()),
            ("rival", setup.seat(1).0.names().0.to_owned()),
        ]
    };
    let (game, mode) = setup.mode.names();
    let (mut link, mut joint) = (format!("{game}/{mode}"), '?');
    for ((name, value), (_, usual)) in
        values(setup).into_iter().zip(values(&Setup::new(setup.mode, "")))
    {
        if value != usual && options.contains(&name) {
            link += &format!("{}{name}={value}", std::mem::replace(&mut joint, '&'));
        }
    }
    link
}

/// The name of a game's high scores. An option that makes points cheaper has a table of its own.
pub fn table(setup: &Setup) -> String {
    match setup.mode {
        Mode::Tetris(tetris::Mode::Ultra | tetris::Mode::Daily) => link(setup, &["level"]),
        mode if mode.is_versus() => link(setup, &[]),
        _ => link(setup, &["colours"]),
    }
}

fn new_seed(context: &Context) -> String {
    let chance = context.seed(None).0;
    (0..6).map(|place| char::from(SEED_LETTERS[(chance >> (5 * place)) as usize % 32])).collect()
}

fn daily_seed(day: i64) -> String {
    Date::at(86_400 * day).to_string()
}

pub(super) fn is_daily(setup: &Setup) -> bool {
    setup.mode == Mode::Tetris(tetris::Mode::Daily)
}

pub(super) fn is_daily_of(setup: &Setup, day: i64) -> bool {
    is_daily(setup) && setup.seed == daily_seed(day)
}

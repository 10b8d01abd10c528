//! Puyo on screen.

mod animation;
mod contest;
mod contest_layout;
mod field_view;
mod listing;
mod practice;
mod side_view;
mod solo;
mod wording;

pub(super) use listing::LISTING;

use super::session::{Round, Session};
use super::{Context, Screen};
use crate::formats::link::Start;
use crate::rules::puyo::{Game, Mode, Setup};
use crate::rules::tetris::Handling;

pub(super) fn open(start: Start<Mode>, context: &Context) -> Box<dyn Screen> {
    Box::new(Session::new(round(start, context), context))
}

fn round(start: Start<Mode>, context: &Context) -> Box<dyn Round> {
    let mut setup = Setup::new(start.mode, context.seed(start.seed.as_deref()));
    setup.level = start.level.unwrap_or(setup.level);
    setup.colours = start.colours.unwrap_or(setup.colours);
    setup.field = start.field.unwrap_or_default();
    match start.mode {
        Mode::Practice => Box::new(practice::Practice::new(setup)),
        Mode::Computer | Mode::TwoPlayers => Box::new(contest::Contest::new(start, setup)),
        Mode::Endless | Mode::Rocks => Box::new(solo::SoloRound::new(start, setup)),
    }
}

/// The player's key repeat, with a fifth off the delay, since the field is narrower.
fn follow_handling(game: &mut Game, context: &Context) {
    let Handling { das, arr, .. } = context.settings().handling;
    game.set_repeat(das - das / 5, arr);
}

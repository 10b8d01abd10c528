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

/// The player's key repeat. Puyo's own delay is shorter, and holds until the player sets one.
fn follow_handling(game: &mut Game, context: &Context) {
    let Handling { das, arr, .. } = context.settings().handling;
    let own = Setup::new(game.setup().mode, game.setup().seed).das;
    game.set_repeat(if das == Handling::default().das { own } else { das }, arr);
}

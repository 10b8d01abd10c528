//! Tetris on screen.

mod effects;
mod layout;
mod listing;
mod practice;
mod round;
mod sounds;
mod view;
mod wording;

pub(super) use listing::LISTING;
pub(super) use wording::board;

use super::session::Session;
use super::{Context, Screen};
use crate::formats::link::Start;
use crate::rules::tetris::Mode;

pub(super) fn open(start: Start<Mode>, context: &Context) -> Box<dyn Screen> {
    if start.mode == Mode::Practice {
        return Box::new(practice::Practice::new(start, context));
    }
    Box::new(Session::new(Box::new(round::TetrisRound::new(start, context)), context))
}

//! Tetris on screen.

mod effects;
mod layout;
mod listing;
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
    Box::new(Session::new(Box::new(round::TetrisRound::new(start, context)), context))
}

//! Puyo on screen.

mod animation;
mod field_view;
mod listing;
mod position;
mod practice;
mod side_view;
pub(super) mod view;
mod wording;

pub(super) use animation::Animation;
pub(super) use listing::LISTING;
pub(super) use wording::board;

use super::play::{self, Origin};
use super::session::Session;
use super::{Context, Screen};
use crate::formats::link::Start;
use crate::rules::play::Mode as Falling;
use crate::rules::puyo::Mode;

pub(super) fn open(start: Start<Mode>, context: &mut Context) -> Box<dyn Screen> {
    if start.mode != Mode::Practice {
        return play::open(Origin::of(Falling::Puyo(start.mode), &start), context);
    }
    Box::new(Session::new(Box::new(practice::Practice::open(&start, context)), context))
}

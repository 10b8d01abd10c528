//! Tetris on screen.

mod animation;
mod demo;
mod effects;
mod layout;
mod listing;
mod panel;
mod practice;
mod sounds;
mod view;
mod wording;

pub(super) use animation::Animation;
pub(super) use demo::Demo;
pub(super) use layout::Layout;
pub(super) use listing::LISTING;
pub(super) use panel::rates;
pub(super) use wording::board;

use super::play::{self, Origin};
use super::{Context, Screen};
use crate::formats::link::Start;
use crate::rules::play::Mode as Falling;
use crate::rules::tetris::Mode;

pub(super) fn open(start: Start<Mode>, context: &mut Context) -> Box<dyn Screen> {
    if start.mode == Mode::Practice {
        return Box::new(practice::Practice::new(start, context));
    }
    play::open(Origin::of(Falling::Tetris(start.mode), &start), context)
}

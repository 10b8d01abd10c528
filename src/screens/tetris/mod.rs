//! Tetris on screen.

mod effects;
mod layout;
mod lessons;
mod poster;
mod round;
mod sounds;
mod view;
mod wording;

pub(super) use lessons::LESSONS;
pub(super) use poster::draw_poster;
pub(super) use wording::{board, summary, table, title};

use super::session::Session;
use super::{Context, Goto};
use crate::formats::link::Start;
use crate::rules::tetris::Mode;

pub(super) fn play(start: Start<Mode>, context: &Context) -> Goto {
    Goto::Open(Box::new(Session::new(Box::new(round::TetrisRound::new(start, context)), context)))
}

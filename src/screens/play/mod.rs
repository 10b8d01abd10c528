//! Recorded games of Tetris and Puyo: playing one, keeping it, racing it and watching it.

mod captions;
mod figures;
mod keeper;
mod live;
mod origin;
mod pair_layout;
mod result;
mod review;
mod scene;
mod view;
mod viewer;
mod wording;

pub(super) use origin::{Origin, table};
pub(super) use pair_layout::SeatLayout;
pub(super) use wording::result_text;

use std::rc::Rc;

use super::catalogue::Listing;
use super::session::Session;
use super::{Context, Goto, Screen, puyo, tetris};
use crate::formats::replay::Purpose;
use crate::rules::play::{Mode, Replay};
use crate::store::Finished;
use live::Live;
use viewer::Viewer;

/// Resumes the unfinished game from `origin`, or else begins one.
pub(super) fn open(origin: Origin, context: &mut Context) -> Box<dyn Screen> {
    Box::new(Session::new(Box::new(Live::resume_or_begin(origin, context)), context))
}

/// A match has no one field to race, and a game that has ended can't go on: those are watched.
pub(super) fn open_replay(
    purpose: Purpose,
    replay: Replay,
    context: &mut Context,
) -> Box<dyn Screen> {
    match purpose {
        Purpose::Race if !replay.setup().mode.is_versus() => {
            open(Origin::Race(Rc::new(replay)), context)
        }
        Purpose::Continue if !replay.simulate().is_over() => {
            open(Origin::Branch(Rc::new(replay)), context)
        }
        _ => Box::new(Viewer::new(replay, context)),
    }
}

/// Watches or races a stored game, or says why not.
pub(super) fn open_finished(
    purpose: Purpose,
    game: &Finished,
    context: &mut Context,
) -> Option<Goto> {
    let replay = context.store.replay_of(game);
    let replay = replay
        .map_err(|cause| context.notices.push(format!("Can't open that game: {cause}.")))
        .ok()?;
    let screen = open_replay(purpose, replay, context);
    Some(if purpose == Purpose::Watch { Goto::Open(screen) } else { Goto::Begin(screen) })
}

/// The best game of `table`, if its replay was kept.
pub(super) fn best_of<'a>(table: &str, context: &'a Context) -> Option<&'a Finished> {
    context.store.finished(table, *context.store.scores().table(table).first()?)
}

fn listing(mode: Mode) -> &'static Listing {
    match mode {
        Mode::Tetris(_) => &tetris::LISTING,
        Mode::Puyo(_) => &puyo::LISTING,
    }
}

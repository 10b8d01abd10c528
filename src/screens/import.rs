//! Text from outside, pasted or in a file: a replay, a link, or chess.

use super::{Context, Goto, chess, play};
use crate::formats::link::Link;
use crate::formats::replay::{self, ReplayError};

/// Opens what `text` holds. Anything else gets a notice.
pub(super) fn open(text: String, context: &mut Context) -> Option<Goto> {
    if !replay::is_meant(&text) {
        return match text.parse() {
            Ok(Link::Tetris(_) | Link::Puyo(_) | Link::TicTacToe(_)) => Some(Goto::Play(text)),
            _ => chess::import(text, context),
        };
    }
    let refuse = |error: &ReplayError| context.notices.push(format!("Can't open that: {error}."));
    let (purpose, replay) = replay::read_link(&text).inspect_err(refuse).ok()?;
    Some(Goto::Open(play::open_replay(purpose, replay, context)))
}

//! Text from outside, pasted or in a file: a backup, a replay, a link, or chess.

use super::{Context, Goto, chess, play};
use crate::formats::link::Link;
use crate::formats::replay::{self, ReplayError};
use crate::store::Backup;

/// Opens what `text` holds. Anything else gets a notice.
pub(super) fn open(text: String, context: &mut Context) -> Option<Goto> {
    if Backup::is_meant(&text) {
        restore(&text, context);
        return None;
    }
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

fn restore(text: &str, context: &mut Context) {
    match Backup::read(text).map(|backup| context.store.import(&backup)) {
        Ok(Ok(())) => context.news.push("Imported, and merged with what was here.".to_owned()),
        Ok(Err(cause)) => context.notices.push(format!("Not all was imported: {cause}.")),
        Err(cause) => context.notices.push(format!("Nothing was imported: {cause}.")),
    }
    context.follow_keys();
}

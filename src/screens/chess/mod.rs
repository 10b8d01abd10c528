//! Chess on screen.

mod board_view;
mod hand;
mod layout;
mod listing;
mod panel_view;
mod picker;
mod share;
mod sitting;
mod table;
mod wording;

pub(super) use listing::LISTING;
pub(super) use sitting::link_of;

use super::{Context, Goto, Screen};
use crate::formats::chess_text::ChessText;
use crate::formats::link::{Link, Start};
use crate::formats::pgn::{NO_GAME, Record};
use crate::formats::text;
use crate::rules::chess::Mode;
use sitting::Sitting;
use table::Table;

pub(super) fn open(start: Start<Mode>, context: &mut Context) -> Box<dyn Screen> {
    Box::new(Table::new(Sitting::resume_or_begin(start, context), context))
}

/// Opens a game that came from outside. Whatever was being played stays saved under its own link.
fn open_record(record: Record, context: &mut Context) -> Box<dyn Screen> {
    let start = Start { game: Some(Box::new(record.game)), ..Start::new(Mode::TwoPlayers) };
    Box::new(Table::new(Sitting::new(start, record.tags, None, context), context))
}

/// Opens a link, a FEN, a PGN game or a list to pick one from. Anything else gets a notice.
pub(super) fn import(text: String, context: &mut Context) -> Option<Goto> {
    match read(text, context) {
        Ok(screen) => Some(Goto::Open(screen)),
        Err(cause) => {
            // Whatever is nothing else is tried as chess.
            let is_unknown = cause.ends_with(NO_GAME);
            let cause =
                if is_unknown { "it is no export, replay, link or game of chess" } else { &cause };
            context.notices.push(format!("Can't open that: {cause}."));
            None
        }
    }
}

fn read(text: String, context: &mut Context) -> Result<Box<dyn Screen>, String> {
    let line = text.trim_start_matches('\u{feff}').trim_ascii();
    if line.split_ascii_whitespace().next().is_some_and(|word| word.contains("chess/")) {
        return match line.parse() {
            Ok(Link::Chess(start)) => Ok(open(start, context)),
            Ok(_) => Err(format!("{} is not a link to a game", text::quoted(line))),
            Err(error) => Err(error.to_string()),
        };
    }
    Ok(open_text(ChessText::read(text).map_err(|error| error.to_string())?, context))
}

pub(super) fn open_text(text: ChessText, context: &mut Context) -> Box<dyn Screen> {
    match text {
        ChessText::One(record) => open_record(*record, context),
        ChessText::Many { text, games } => Box::new(picker::Picker::new(text, games)),
    }
}

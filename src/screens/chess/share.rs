//! The page that passes a game on, or opens another.

use super::sitting::Sitting;
use crate::formats::link::chess_link;
use crate::formats::{fen, pgn};
use crate::rules::chess::{Position, Side};
use crate::screens::{Context, Request, page};
use crate::store::Date;
use crate::ui::{Form, Look, Metrics, Rect};

pub const TITLE: &str = "Share";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Back,
    CopyLink,
    CopyPgn,
    CopyFen,
    SavePgn,
    Paste,
    OpenFile,
}

pub fn form(metrics: Metrics) -> Form<Item> {
    let rows = [
        [(Item::CopyLink, "Copy link"), (Item::Paste, "Paste a game")],
        [(Item::CopyPgn, "Copy PGN"), (Item::SavePgn, "Save PGN")],
        [(Item::CopyFen, "Copy FEN"), (Item::OpenFile, "Open a file")],
    ];
    let (mut form, gap) = (page::form(metrics, Item::Back), 3 * metrics.unit);
    let mut column = page::column(metrics, 220);
    for pair in rows {
        let row = Rect { h: metrics.target, ..column.cut_top(metrics.target + gap) };
        for (index, (item, label)) in (0..).zip(pair) {
            form.add(item, row.column(index, 2, gap), label, Look::Button);
        }
    }
    form.end_scrolling(column.y);
    form
}

/// The game as PGN, with today's date and the players where it has none of its own.
fn export(sitting: &Sitting, today: Date) -> String {
    let mut record = sitting.record.clone();
    let name = |side| match sitting.computer() {
        Some(computer) if computer == side => format!("Quadcade level {}", sitting.level()),
        _ => "?".to_owned(),
    };
    for (tag, value) in [
        ("Date", today.to_string().replace('-', ".")),
        ("White", name(Side::White)),
        ("Black", name(Side::Black)),
    ] {
        if !record.tags.iter().any(|(known, value)| known == tag && !value.starts_with('?')) {
            record.tags.retain(|(known, _)| known != tag);
            record.tags.push((tag.to_owned(), value));
        }
    }
    pgn::write(&record)
}

/// `shown` is the position on the board, which may be an earlier one.
pub fn act(item: Item, sitting: &Sitting, shown: &Position, context: &mut Context) {
    let today = context.entry(0, 0, 0).date();
    match item {
        Item::Back => {}
        Item::CopyLink => {
            context.hand_over(Request::CopyLink(chess_link(sitting.game())), "Link copied.")
        }
        Item::CopyPgn => context.hand_over(Request::Copy(export(sitting, today)), "PGN copied."),
        Item::CopyFen => context.hand_over(Request::Copy(fen::write(shown)), "FEN copied."),
        Item::SavePgn => {
            let (name, text) = (format!("quadcade-{today}.pgn"), export(sitting, today));
            context.requests.push(Request::Save { name, text });
        }
        Item::Paste => context.requests.push(Request::Paste),
        Item::OpenFile => context.requests.push(Request::OpenFile),
    }
}

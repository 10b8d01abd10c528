//! The page behind a game's menu button: ending it, sharing it, and opening another.

use super::sitting::Sitting;
use crate::formats::link::chess_link;
use crate::formats::{fen, pgn};
use crate::rules::chess::{Position, Side};
use crate::screens::sound_buttons::SoundButton;
use crate::screens::{Context, Request, page};
use crate::store::Date;
use crate::ui::{Form, Look, Rect};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Resume,
    NewGame,
    Resign,
    Draw,
    Share(Share),
    Paste,
    OpenFile,
    Settings,
    Sound,
    Leave,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Share {
    Link,
    Pgn,
    Fen,
    File,
}

/// `is_asking` is whether New game waits to be confirmed.
pub fn form(sitting: &Sitting, is_asking: bool, context: &Context) -> Form<Item> {
    let (metrics, gap) = (context.metrics, 3 * context.metrics.unit);
    let draw = if sitting.computer().is_some() { "Offer a draw" } else { "Agree a draw" };
    let rows = [
        [
            (Item::Resume, "Resume"),
            (Item::NewGame, if is_asking { "Lose this one?" } else { "New game" }),
        ],
        [(Item::Draw, draw), (Item::Resign, "Resign")],
        [(Item::Share(Share::Link), "Copy link"), (Item::Paste, "Paste a game")],
        [(Item::Share(Share::Pgn), "Copy PGN"), (Item::Share(Share::File), "Save PGN")],
        [(Item::Share(Share::Fen), "Copy FEN"), (Item::OpenFile, "Open a file")],
    ];
    let mut form = page::form(metrics, Item::Resume);
    let mut column = page::column(metrics, 220);
    let mut next_row = || Rect { h: metrics.target, ..column.cut_top(metrics.target + gap) };
    for pair in rows.into_iter().filter(|[(item, _), _]| *item != Item::Draw || !sitting.is_over())
    {
        let row = next_row();
        for (index, (item, label)) in (0..).zip(pair) {
            form.add(item, row.column(index, 2, gap), label, Look::Button);
        }
    }
    let mut last = next_row();
    form.add(Item::Leave, last.column(0, 2, gap), "Menu", Look::Button);
    last = last.column(1, 2, gap);
    let sound = last.cut_right(metrics.target + gap);
    form.add(Item::Settings, last, "Settings", Look::Button);
    SoundButton::Effects.add_to(
        &mut form,
        Item::Sound,
        Rect { w: metrics.target, ..sound.moved(gap, 0) },
        context,
    );
    form.end_scrolling(last.bottom() + gap);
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

/// Hands the game, or the position on show, to the clipboard or a file. Returns what to say.
pub fn share(
    what: Share,
    sitting: &Sitting,
    shown: &Position,
    context: &mut Context,
) -> &'static str {
    let today = context.entry(0, 0, 0).date();
    let (request, words) = match what {
        Share::Link => (Request::CopyLink(chess_link(sitting.game())), "Link copied"),
        Share::Pgn => (Request::Copy(export(sitting, today)), "PGN copied"),
        Share::Fen => (Request::Copy(fen::write(shown)), "FEN copied"),
        Share::File => (
            Request::Save { name: format!("quadcade-{today}.pgn"), text: export(sitting, today) },
            "",
        ),
    };
    context.requests.push(request);
    words
}

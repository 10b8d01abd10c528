//! The page that passes a game on, or opens another.

use crate::formats::link::{AnalysisLink, analysis_link, chess_link};
use crate::formats::pgn::Tree;
use crate::formats::{fen, pgn};
use crate::platform::Input;
use crate::rules::chess::Position;
use crate::shell::{Context, Effects, Request, Route, Screen};
use crate::store::Date;
use crate::text::text;
use crate::ui::words::sentences;
use crate::ui::{Cursor, Form, Look, Metrics, Painter, Rect, page};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Back,
    CopyLink,
    CopyPgn,
    CopyFen,
    SavePgn,
    Paste,
    OpenFile,
}

fn form(metrics: Metrics) -> Form<Item> {
    let rows = [
        [(Item::CopyLink, text!("copy-link")), (Item::Paste, text!("paste-game"))],
        [(Item::CopyPgn, text!("copy-pgn")), (Item::SavePgn, text!("save-pgn"))],
        [(Item::CopyFen, text!("copy-fen")), (Item::OpenFile, text!("open-file"))],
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

struct SharePage {
    pgn: String,
    link: String,
    /// The one that was on the board, which may be an earlier one.
    position: Position,
    cursor: Cursor,
}

/// `shown` is the plies of the position on the board.
pub fn route(pgn: &str, shown: usize) -> Route {
    Route::Page("chess".to_owned(), format!("{shown} {pgn}"))
}

/// For the analysis board, whose position may be in a variation.
pub fn analysis_route(pgn: &str, shown: &Position) -> Route {
    Route::Page("chess".to_owned(), format!("{} {pgn}", fen::write(shown).replace(' ', "_")))
}

/// The page of either route.
pub fn open(data: &str) -> Option<Box<dyn Screen>> {
    let (shown, pgn) = data.split_once(' ')?;
    let record = pgn::read(pgn).ok()?;
    let (position, link) = match shown.parse() {
        Ok(ply) => (*record.game.position_at(ply), chess_link(&record.game)),
        Err(_) if record.tree == Tree::default() => {
            (fen::read(shown).ok()?, analysis_link(&record.game))
        }
        Err(_) => (fen::read(shown).ok()?, AnalysisLink::new(record).write()),
    };
    Some(Box::new(SharePage { pgn: pgn.to_owned(), link, position, cursor: Cursor::on(1) }))
}

impl Screen for SharePage {
    fn handle(&mut self, input: &Input, context: &Context, effects: &mut Effects) {
        let Some((item, _)) = effects.operate(&form(context.metrics), input, &mut self.cursor)
        else {
            return;
        };
        effects.back();
        match item {
            Item::Back => {}
            Item::CopyLink => {
                effects.copy(Request::CopyLink(self.link.clone()), text!("link-copied"))
            }
            Item::CopyPgn => effects.copy(Request::Copy(self.pgn.clone()), text!("pgn-copied")),
            Item::CopyFen => {
                effects.copy(Request::Copy(fen::write(&self.position)), text!("fen-copied"))
            }
            Item::SavePgn => {
                let name = format!("quadcade-{}.pgn", Date::at(context.local_seconds()));
                effects.request(Request::Save { name, text: self.pgn.clone() });
            }
            Item::Paste => effects.request(Request::Paste),
            Item::OpenFile => effects.request(Request::OpenFile),
        }
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        page::draw(painter, text!("share"), &form(context.metrics), &self.cursor);
    }

    fn describe(&self, context: &Context) -> String {
        sentences([text!("share"), &form(context.metrics).describe(&self.cursor)])
    }
}

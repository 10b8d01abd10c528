//! The last ten games of Tetris and Puyo.

use crate::screens::catalogue::title_of;
use crate::store::{Finished, Shelf, Store};
use crate::ui::{Painter, Rect, Style};

pub fn game(store: &Store, place: usize) -> Option<&Finished> {
    store.shelf().finished.get(place.checked_sub(1).filter(|&index| index < Shelf::LATEST)?)
}

/// One line: the headings at place 0, and a blank if there is no game.
pub fn draw_row(painter: &mut Painter, row: Rect, store: &Store, place: usize) {
    let (unit, theme) = (painter.metrics.unit, painter.theme);
    let (title, result, date) = match game(store, place) {
        Some(game) => (title_of(&game.table), game.result.clone(), game.entry.date().to_string()),
        None if place == 0 => ("Game".to_owned(), "Result".to_owned(), "Date".to_owned()),
        None => return,
    };
    let dim = Style::text(unit, theme.dim_text);
    let (ink, mut rest) =
        (if place == 0 { dim } else { Style::text(unit, theme.text) }, row.inset_by(3 * unit, 0));
    if rest.w >= 190 * unit {
        painter.text(&date, rest.cut_right(58 * unit), dim.right());
    }
    let result = painter.shortened(&result, rest.w / 2, ink);
    painter.text(&result, rest.cut_right(painter.width(&result, ink) + 3 * unit), ink.right());
    painter.text(&painter.shortened(&title, rest.w, ink), rest, ink);
}

pub fn describe(store: &Store) -> String {
    let games = (1..).map_while(|place| game(store, place).map(|game| (place, game)));
    games
        .map(|(place, game)| {
            format!("{place}: {}, {}, {}. ", title_of(&game.table), game.result, game.entry.date())
        })
        .collect()
}

//! The last ten games of Tetris and Puyo.

use crate::shell::{Games, game_of, title_of};
use crate::store::{Finished, ReplayIndex, Scores, Store};
use crate::text::text;
use crate::ui::words::{self, sentences};
use crate::ui::{Painter, Rect, Style};

pub fn game(store: &Store, place: usize) -> Option<&Finished> {
    store.replays().get(place.checked_sub(1).filter(|&index| index < ReplayIndex::LATEST)?)
}

/// Its title, result and date.
fn cells(games: Games, game: &Finished, store: &Store) -> [String; 3] {
    let variant = game_of(games, &game.table).map(|it| it.variant(&game.table, store.settings()));
    let (title, is_timed) = (title_of(games, &game.table), Scores::is_timed(&game.table));
    let result = match game.rounds[..] {
        [] if is_timed && !game.is_won => text!("no-finish").to_owned(),
        [] => words::result(game.entry.result(&game.table), is_timed),
        _ => words::rounds(&game.rounds),
    };
    let title = variant
        .filter(|it| !it.is_empty())
        .map_or(title.clone(), |it| [title.as_str(), &it].join(text!("comma")));
    let title = if game.sets_no_record { text!("no-record-title", title = title) } else { title };
    [title, result, words::date(game.entry.date())]
}

/// One line: the headings at place 0, and a blank if there is no game.
pub fn draw_row(painter: &mut Painter, row: Rect, games: Games, store: &Store, place: usize) {
    let (unit, theme) = (painter.metrics.unit, painter.theme);
    let [title, result, date] = match game(store, place) {
        Some(game) => cells(games, game, store),
        None if place == 0 => [text!("game"), text!("result"), text!("date")].map(str::to_owned),
        None => return,
    };
    let dim = Style::text(unit, theme.dim_text);
    let (ink, mut rest) =
        (if place == 0 { dim } else { Style::text(unit, theme.text) }, row.inset_by(3 * unit, 0));
    if rest.w >= 190 * unit {
        painter.text(&date, rest.cut_right(58 * unit), dim.right());
    } else if rest.h >= 20 * unit && place > 0 {
        let mut lines = rest.centered(rest.w, 20 * unit);
        painter.text(&painter.shortened(&title, rest.w, ink), lines.cut_top(10 * unit), ink);
        return painter.text(&painter.shortened(&result, rest.w, ink), lines, ink.right());
    }
    let result = painter.shortened(&result, rest.w / 2, ink);
    painter.text(&result, rest.cut_right(painter.width(&result, ink) + 3 * unit), ink.right());
    painter.text(&painter.shortened(&title, rest.w, ink), rest, ink);
}

pub fn describe(games: Games, store: &Store) -> String {
    let line = |place| {
        Some(format!("{place}: {}", cells(games, game(store, place)?, store).join(text!("comma"))))
    };
    sentences((1..).map_while(line))
}

//! A table of wins, draws and losses: a row for each of the computer's levels, or just one.

use crate::formats::link::at_level;
use crate::shell::ModeListing;
use crate::store::{Store, Tally};
use crate::text::text;
use crate::ui::words::sentences;
use crate::ui::{Painter, Rect, Style, words};

fn tally(store: &Store, table: &str, levels: u32, level: usize) -> Tally {
    store.results().tally(&if levels == 0 {
        table.to_owned()
    } else {
        at_level(table, level as u32)
    })
}

/// Whether it counts for X and O, and not for one player.
fn is_of_marks(table: &str, levels: u32) -> bool {
    levels == 0 && !table.ends_with(ModeListing::ONLINE.name)
}

/// One line: the headings at place 0.
pub fn draw_row(
    painter: &mut Painter,
    row: Rect,
    store: &Store,
    table: &str,
    levels: u32,
    place: usize,
) {
    let (unit, theme) = (painter.metrics.unit, painter.theme);
    let tally = tally(store, table, levels, place);
    let mut rest = row.inset_by(3 * unit, 0);
    let small = Style::text(unit, theme.dim_text).right();
    let dates =
        [(text!("tally-played"), tally.last_played()), (text!("tally-last-won"), tally.last_won())];
    for (heading, date) in
        dates.into_iter().take(if levels > 0 && rest.w >= 230 * unit { 2 } else { 1 })
    {
        let date = date.map_or("-".to_owned(), words::date);
        painter.text(if place == 0 { heading } else { &date }, rest.cut_right(54 * unit), small);
    }
    let is_roomy = rest.w >= 120 * unit;
    let level = rest.cut_left(unit * if is_roomy { 26 } else { 12 });
    if levels > 0 {
        let heading = if is_roomy { text!("level") } else { text!("tally-level-short") };
        painter.text(
            &if place == 0 { heading.to_owned() } else { place.to_string() },
            level,
            small,
        );
    }
    let headings = if !is_of_marks(table, levels) {
        [text!("tally-won"), text!("tally-drawn"), text!("tally-lost")]
    } else {
        ["X", text!("tally-drawn"), "O"]
    };
    for (index, (heading, count)) in (0..).zip(headings.into_iter().zip(tally.counts)) {
        let cell = rest.column(index, 3, 0);
        match place {
            0 => painter.text(heading, cell, small),
            _ => painter.text(&count.to_string(), cell, Style::display(unit, theme.text).right()),
        }
    }
}

pub fn describe(store: &Store, table: &str, levels: u32) -> String {
    let row = |level| {
        let tally = tally(store, table, levels, level);
        let ([won, drawn, lost], date) = (tally.counts, words::date(tally.last_played()?));
        Some(match levels {
            0 if !is_of_marks(table, levels) => {
                text!("tally-matches", won = won, lost = lost, drawn = drawn, date = date)
            }
            0 => text!("tally-marks", won = won, lost = lost, drawn = drawn, date = date),
            _ => text!(
                "tally-level",
                level = level,
                won = won,
                lost = lost,
                drawn = drawn,
                date = date
            ),
        })
    };
    sentences((1..=levels.max(1) as usize).filter_map(row))
}

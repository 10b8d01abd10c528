//! A table of high scores.

use crate::store::{Entry, Scores, Store};
use crate::text::text;
use crate::ui::words::{self, clock, grouped, sentences};
use crate::ui::{Icon, Painter, Rect, Style};

/// One line: the headings at place 0, and a blank if there is no entry.
pub fn draw_row(
    painter: &mut Painter,
    row: Rect,
    store: &Store,
    table: &str,
    counted: &str,
    place: usize,
) {
    let (unit, theme) = (painter.metrics.unit, painter.theme);
    let entry = store.scores().table(table).get(place.wrapping_sub(1));
    let is_timed = Scores::is_timed(table);
    let is_new = entry.is_some() && entry.copied() == store.newest();
    let (ink, dim_ink) =
        if is_new { (theme.on_accent, theme.on_accent) } else { (theme.text, theme.dim_text) };
    let mut rest = row.inset_by(3 * unit, 0);
    let small = Style::text(unit, dim_ink).right();
    let (number, marker) = (rest.cut_left(10 * unit), rest.cut_left(11 * unit));
    if is_new {
        painter.rounded(row, theme.accent);
        painter.icon(Icon::STAR, marker, unit, ink);
    }
    // From the right, with widths in units. A narrow window drops the later ones, but has the count
    // over the date.
    let cells = entry.map(|entry| {
        [
            words::date(entry.date()),
            entry.count().to_string(),
            entry.level.to_string(),
            if is_timed { grouped(entry.score) } else { clock(entry.ticks) },
        ]
    });
    let columns = [
        (text!("date"), 54),
        (counted, 30),
        (text!("level"), 32),
        (if is_timed { text!("score") } else { text!("time") }, 36),
    ];
    let cell = |index: usize| {
        cells.as_ref().map_or(if place == 0 { columns[index].0 } else { "" }, |it| &it[index])
    };
    let mut date = rest.cut_right(columns[0].1 * unit);
    let fits = |rest: Rect, index: usize| rest.w >= (columns[index].1 + 58) * unit;
    if entry.is_some() && !fits(rest, 1) {
        date = date.centered(date.w, 20 * unit);
        painter.text(&format!("{counted} {}", cell(1)), date.cut_top(10 * unit), small);
    }
    painter.text(cell(0), date, small);
    for (index, (_, width)) in columns.into_iter().enumerate().skip(1) {
        if fits(rest, index) {
            painter.text(cell(index), rest.cut_right(width * unit), small);
        }
    }
    match entry {
        Some(entry) => painter.text(
            &words::result(entry.result(table), is_timed),
            rest,
            Style::display(unit, ink).right(),
        ),
        None if place > 0 => painter.text("-", rest, small),
        None => painter.text(if is_timed { text!("time") } else { text!("score") }, rest, small),
    }
    if place > 0 {
        painter.text(&place.to_string(), number, small);
    }
}

pub fn describe(store: &Store, table: &str, counted: &str) -> String {
    let line = |(place, entry): (u32, &Entry)| {
        let result = words::spoken(words::result(entry.result(table), Scores::is_timed(table)));
        let row = text!(
            "score-row",
            place = place,
            result = result,
            counted = counted.to_lowercase(),
            count = entry.count(),
            level = entry.level,
            date = words::date(entry.date())
        );
        if Some(*entry) == store.newest() { text!("score-row-new", row = row) } else { row }
    };
    sentences((1..).zip(store.scores().table(table)).map(line))
}

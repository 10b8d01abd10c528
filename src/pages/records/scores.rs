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
    // From the right, with widths in units. A narrow window drops the later ones.
    let cells = entry.map(|entry| {
        [
            entry.date().to_string(),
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
    for (index, (heading, width)) in columns.into_iter().enumerate() {
        if index == 0 || rest.w >= (width + 58) * unit {
            let text =
                cells.as_ref().map_or(if place == 0 { heading } else { "" }, |cells| &cells[index]);
            painter.text(text, rest.cut_right(width * unit), small);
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
        let result = words::result(entry.result(table), Scores::is_timed(table)).replace(',', "");
        let row = text!(
            "score-row",
            place = place,
            result = result,
            counted = counted.to_lowercase(),
            count = entry.count(),
            level = entry.level,
            date = entry.date().to_string()
        );
        if Some(*entry) == store.newest() { text!("score-row-new", row = row) } else { row }
    };
    sentences((1..).zip(store.scores().table(table)).map(line))
}

//! A mode's latest results as a chart, on which up is better.

use crate::store::{Date, Scores, Store};
use crate::text::text;
use crate::ui::words;
use crate::ui::{Painter, Rect, Style};

pub const HEIGHT_UNITS: i32 = 100;

/// A dot for each game, the latest largest, under a line that follows the best so far.
pub fn draw(painter: &mut Painter, panel: Rect, store: &Store, table: &str) {
    let (unit, theme) = (painter.metrics.unit, painter.theme);
    let (results, is_timed) = (store.charts().results(table), Scores::is_timed(table));
    let dim = Style::text(unit, theme.dim_text);
    painter.panel(panel);
    let mut area = panel.inset_by(6 * unit, 4 * unit);
    painter.text(text!("chart-title"), area.cut_top(14 * unit), Style::text(unit, theme.accent));
    let [(first_at, _), .., (last_at, _)] = *results else {
        return painter.text(text!("chart-empty"), area, dim.centered());
    };
    let values = results.iter().map(|&(_, value)| value);
    let (least, most) = (values.clone().min().unwrap_or(0), values.clone().max().unwrap_or(0));
    let (best, worst) = if is_timed { (least, most) } else { (most, least) };

    let dates = area.cut_bottom(12 * unit);
    painter.text(&words::date(Date::at(first_at)), dates, dim);
    painter.text(&words::date(Date::at(last_at)), dates, dim.right());
    let labels = [best, worst].map(|value| words::result(value, is_timed));
    let mut axis = area.cut_left(painter.width(&words::result(most, is_timed), dim) + 3 * unit);
    painter.text(&labels[0], axis.cut_top(9 * unit), dim);
    painter.text(&labels[1], axis.cut_bottom(9 * unit), dim);
    painter.fill(area, theme.cell);

    let plot = area.inset(4 * unit);
    let (mut record, mut last_x) = (plot.bottom(), plot.x);
    for (index, value) in (0..).zip(values) {
        let x = plot.x + plot.w * index / (results.len() as i32 - 1);
        let y = plot.y
            + (value.abs_diff(best) as f32 / (most - least).max(1) as f32 * plot.h as f32) as i32;
        if index > 0 {
            let line = theme.accent.faded(0.6);
            painter.fill(Rect::new(last_x, record - unit / 2, x - last_x, unit), line);
            painter.fill(Rect::new(x - unit / 2, y, unit, record - y), line);
        }
        let side = unit * if index as usize + 1 == results.len() { 5 } else { 3 };
        painter.rounded(
            Rect::new(x, y, 0, 0).centered(side, side),
            if y <= record { theme.accent } else { theme.text },
        );
        (record, last_x) = (record.min(y), x);
    }
}

pub fn describe(store: &Store, table: &str) -> String {
    let latest = store.charts().results(table).iter().rev().take(5);
    let latest = Vec::from_iter(
        latest.map(|&(_, value)| words::result(value, Scores::is_timed(table)).replace(',', "")),
    );
    if latest.len() < 2 {
        String::new()
    } else {
        text!("chart-status", results = latest.join(text!("comma")))
    }
}

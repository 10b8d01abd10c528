//! The worth of the position after each piece. It fills from the left as the review goes on.

use crate::ui::{Painter, Rect, Style};

/// Worths further below the best than this, such as a lost game's, lie on the floor.
const MOST_RANGE: i32 = 2500;
/// So that the ripples of a steady game are not drawn as cliffs.
const LEAST_RANGE: i32 = 800;

/// `marks` are the pieces to point out, of which the one at `chosen` is being looked at.
pub fn draw(
    painter: &mut Painter,
    panel: Rect,
    heading: &str,
    worths: &[i32],
    pieces: usize,
    marks: &[usize],
    chosen: usize,
) {
    let (unit, theme) = (painter.metrics.unit, painter.theme);
    let dim = Style::text(unit, theme.dim_text);
    painter.panel(panel);
    let mut plot = panel.inset(3 * unit);
    let title = plot.cut_top(12 * unit).inset_by(unit, 0);
    painter.text(&painter.shortened(heading, title.w, dim), title, dim);
    painter.fill(plot, theme.cell);

    let (most, least) = (worths.iter().max().unwrap_or(&0), worths.iter().min().unwrap_or(&0));
    let range = (most - least).clamp(LEAST_RANGE, MOST_RANGE);
    let top_of =
        |worth: i32| plot.y + 4 * unit + (plot.h - 6 * unit) * (most - worth).min(range) / range;
    let left_of =
        |index: usize| plot.x + (i64::from(plot.w) * index as i64 / pieces.max(1) as i64) as i32;
    // Where several pieces share a bar, it shows the worst of them.
    let per_bar = pieces.div_ceil((plot.w / unit).max(1) as usize).max(1);
    let mut last_top = None;
    for (bar, worths) in worths.chunks(per_bar).enumerate() {
        let (left, top) = (left_of(bar * per_bar), top_of(*worths.iter().min().unwrap_or(most)));
        let bar =
            Rect::new(left, top, left_of(bar * per_bar + worths.len()) - left, plot.bottom() - top);
        painter.gradient(bar, theme.accent.faded(0.35), theme.accent.faded(0.05));
        painter.fill(Rect { h: unit, ..bar }, theme.accent);
        let from = last_top.replace(top).unwrap_or(top);
        painter.fill(Rect::new(left, top.min(from), unit, (top - from).abs() + unit), theme.accent);
    }
    for (rank, &index) in marks.iter().enumerate() {
        let (x, side) = (
            left_of(index).midpoint(left_of(index + 1)),
            if rank == chosen { 7 } else { 5 } * unit,
        );
        if rank == chosen {
            painter.fill(Rect { x, w: unit, ..plot }, theme.text.faded(0.6));
        }
        painter.plate(
            Rect::new(x, top_of(worths[index]), 0, 0).centered(side, side),
            theme.danger,
            theme.text,
        );
    }
}

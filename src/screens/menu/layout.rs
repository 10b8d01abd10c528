//! Where a game's poster and its rows of modes and options go.

use super::modes::Choice;
use crate::screens::page;
use crate::ui::{Metrics, Rect};

fn height(row: &[Choice], metrics: Metrics) -> i32 {
    match row {
        [Choice::Continue | Choice::Mode(_)] => {
            metrics.target.max(metrics.safe.h / 12).clamp(28 * metrics.unit, 34 * metrics.unit)
        }
        _ => metrics.target,
    }
}

/// The poster, and each row's place. The rows stand beside the poster, in two columns if one
/// is too long, or else under a poster that takes what they leave.
pub fn places(rows: &[Vec<Choice>], metrics: Metrics) -> (Rect, Vec<Rect>) {
    let (Metrics { unit, safe, .. }, gap) = (metrics, 3 * metrics.unit);
    let heights = Vec::from_iter(rows.iter().map(|row| height(row, metrics) + gap));
    let total: i32 = heights.iter().sum();
    let room = safe.bottom() - 6 * unit - page::column(metrics, 0).y;
    let is_wide = safe.w >= 300 * unit && safe.w > safe.h;
    let is_split = is_wide && total > room && safe.w >= 340 * unit;
    let mut area = Rect {
        h: room,
        ..page::column(
            metrics,
            if is_split {
                500
            } else if is_wide {
                380
            } else {
                200
            },
        )
    };
    let poster = if is_wide {
        area.cut_left(if is_split { area.w - area.w.min(350 * unit) } else { area.w * 2 / 5 })
            .inset_by(6 * unit, 0)
    } else {
        let poster =
            area.cut_top(if room - total > 50 * unit { (room - total).min(220 * unit) } else { 0 });
        Rect { h: poster.h - 6 * unit, ..poster }
    };
    let columns = if is_split { 2 } else { 1 };
    area.y += if is_wide {
        (room - total / columns - metrics.target * (columns - 1)).max(0) / 2
    } else {
        0
    };
    let (mut column, mut used, mut places) = (area.column(0, columns, 2 * gap), 0, Vec::new());
    for (row, height) in rows.iter().zip(heights) {
        // A dial stays under its mode.
        if is_split
            && column.x == area.x
            && 2 * used + height >= total
            && !matches!(row[0], Choice::Dial(_))
        {
            column = area.column(1, columns, 2 * gap);
        }
        places.push(Rect { h: height - gap, ..column });
        (column.y, used) = (column.y + height, used + height);
    }
    (poster, places)
}

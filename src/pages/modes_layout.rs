//! Where the sections of a game's page go, and its poster.

use crate::ui::{Metrics, Rect, page};

pub const HEADING_UNITS: i32 = 13;

/// The top of each section of these heights, and the poster's place. The sections run down as many
/// columns as are needed and fit, and the poster takes the room that is left.
pub fn places(heights: &[i32], metrics: Metrics) -> (Vec<Rect>, Rect) {
    let (Metrics { unit, safe, .. }, total) = (metrics, heights.iter().sum::<i32>());
    let (gap, room) = (8 * unit, safe.bottom() - 4 * unit - page::column(metrics, 0).y);
    let fitting = ((safe.w - 4 * unit) / (160 * unit)).clamp(1, 3);
    // The least height that packs them into so many columns, in order.
    let pack = |limit: i32| {
        let (mut column, mut used) = (0, 0);
        Vec::from_iter(heights.iter().map(|&height| {
            if used > 0 && used + height > limit {
                (column, used) = (column + 1, 0);
            }
            used += height;
            (column, used - height)
        }))
    };
    let limits = (room.max(1)..total + gap).step_by(gap as usize).chain([total]);
    let spots = limits
        .map(pack)
        .find(|spots| spots.iter().all(|spot| spot.0 < fitting))
        .unwrap_or_default();
    let used = spots.last().map_or(1, |spot| spot.0 + 1);
    let columns = (used + 1).min(fitting);
    let mut area = Rect { h: room, ..page::column(metrics, 195 * columns) };
    let poster = match columns - used {
        0 if used == 1 && room - total > 50 * unit => {
            area.cut_top((room - total).min(220 * unit)).inset_by(0, 2 * unit)
        }
        0 => Rect::default(),
        _ => area.column(0, columns, gap).inset(gap),
    };
    let tallest =
        spots.iter().zip(heights).map(|(spot, height)| spot.1 + height).max().unwrap_or(0);
    let margin = if columns > 1 { (room - tallest).max(0) / 2 } else { 0 };
    let place = |&(column, y): &(i32, i32)| {
        area.column(column + columns - used, columns, gap).moved(0, margin + y)
    };
    (spots.iter().map(place).collect(), poster)
}

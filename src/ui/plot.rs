//! A line chart, whose values start at zero.

use super::{Painter, Rect, Style};

pub struct Plot {
    pub title: String,
    /// Points from left to right. The first line is in front, and a second is dim.
    pub lines: Vec<Vec<(i64, u64)>>,
    /// How a value is written.
    pub label: fn(u64) -> String,
    /// What stands under its left and its right end.
    pub ends: [String; 2],
}

impl Plot {
    pub const HEIGHT_UNITS: i32 = 100;

    pub fn draw(&self, painter: &mut Painter, panel: Rect) {
        let (unit, theme) = (painter.metrics.unit, painter.theme);
        let (dim, mut area) =
            (Style::text(unit, theme.dim_text), panel.inset_by(6 * unit, 4 * unit));
        painter.panel(panel);
        painter.text(&self.title, area.cut_top(14 * unit), Style::text(unit, theme.accent));
        let foot = area.cut_bottom(12 * unit);
        painter.text(&self.ends[0], foot, dim);
        painter.text(&self.ends[1], foot, dim.right());

        let points = || self.lines.iter().flatten();
        let [first, last] =
            [points().min(), points().max()].map(|it| it.map_or(0, |point| point.0));
        let most = points().map(|point| point.1).max().unwrap_or(0);
        let mut axis = area.cut_left(painter.width(&(self.label)(most), dim) + 3 * unit);
        painter.text(&(self.label)(most), axis.cut_top(9 * unit), dim);
        painter.text("0", axis.cut_bottom(9 * unit), dim);
        painter.fill(area, theme.cell);

        let area = area.inset(4 * unit);
        let share =
            |part: f32, whole: f32, length: i32| (part / whole.max(1.0) * length as f32) as i32;
        let place = |&(x, y): &(i64, u64)| {
            (
                area.x + share((x - first) as f32, (last - first) as f32, area.w),
                area.bottom() - share(y as f32, most as f32, area.h),
            )
        };
        for (line, color) in self.lines.iter().zip([theme.accent, theme.dim_text]).rev() {
            let places = Vec::from_iter(line.iter().map(place));
            for (&(x, y), &(to_x, to_y)) in places.iter().zip(places.iter().skip(1)) {
                let (dx, dy) = if (to_y - y).abs() > to_x - x { (unit, 0) } else { (0, unit) };
                painter.polygon(
                    [(x, y), (to_x, to_y), (to_x + dx, to_y + dy), (x + dx, y + dy)],
                    color,
                );
            }
            for &(x, y) in &places {
                painter.rounded(Rect::new(x, y, unit, unit).inset(-unit), color);
            }
        }
    }
}

//! The wall of the flat themes: faint pieces, still, and thinning toward the middle.

use crate::rules::random::Seed;
use crate::rules::tetris::{Kind, Turn};
use crate::ui::{Painter, Rect};

/// Cells from one piece to the next.
const PITCH: i32 = 6;

pub fn draw(painter: &mut Painter) {
    let (screen, theme) = (painter.metrics.screen, painter.theme);

    let cell = (screen.w.max(screen.h) / 52).max(4);
    let (columns, rows) = (screen.w / (2 * PITCH * cell) + 1, screen.h / (PITCH * cell) + 1);
    for column in -columns..columns {
        for row in 0..=rows {
            let chance = Seed(column as u64).branch(row as u64).0;
            let kind = Kind::ALL[(3 * column + 2 * row).rem_euclid(7) as usize];
            let matrix =
                (0..chance % 4).fold(kind.matrix(), |matrix, _| matrix.turned(Turn::Clockwise));
            let x = screen.center_x() + (column * PITCH + (chance >> 8) as i32 % 2 + 1) * cell;
            let y = (row * PITCH - (column & 1) * PITCH / 2) * cell;
            let outward =
                (x + 2 * cell - screen.center_x()).abs() as f32 / screen.w.max(screen.h) as f32;
            let color = theme.well.faded((outward - 0.2) * theme.ornament);
            for (dx, dy) in matrix.cells().into_iter().filter(|_| outward > 0.24) {
                painter.fill(
                    Rect::new(x + dx * cell, y + dy * cell, cell, cell).inset(cell / 16),
                    color,
                );
            }
        }
    }
}

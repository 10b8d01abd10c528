//! Arrows over the board.

use super::layout::BoardPlace;
use crate::rules::chess::{Move, Square};
use crate::ui::{Color, Painter};

/// An arrow along `m`. A colour that is partly clear lets the pieces show through.
pub fn draw(painter: &mut Painter, board: BoardPlace, m: Move, color: Color) {
    between(painter, board, m.from(), m.to(), color);
}

pub fn between(painter: &mut Painter, board: BoardPlace, from: Square, to: Square, color: Color) {
    if from == to {
        return;
    }
    let (cell, from, to) = (board.cell(), board.square(from), board.square(to));
    let (dx, dy) = ((to.x - from.x) as f32, (to.y - from.y) as f32);
    let length = (dx * dx + dy * dy).sqrt();
    // In squares: so far short of the tip, and so far to the right of the line.
    let point = |short: f32, right: f32| {
        let share = cell as f32 / length;
        (
            to.center_x() - (share * (short * dx + right * dy)) as i32,
            to.y + cell / 2 - (share * (short * dy - right * dx)) as i32,
        )
    };
    // It starts clear of the piece's middle, and its shaft and head meet without overlapping.
    let (tail, neck, tip) = (length / cell as f32 - 0.3, 0.42, point(0.0, 0.0));
    painter.polygon(
        [point(tail, -0.08), point(neck, -0.08), point(neck, 0.08), point(tail, 0.08)],
        color,
    );
    painter.polygon([point(neck, -0.25), tip, tip, point(neck, 0.25)], color);
}

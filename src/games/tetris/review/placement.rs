//! A picture of one placement on the field that it was made on.

use crate::bots::review::Fault;
use crate::bots::tetris::Placement;
use crate::rules::tetris::{Block, Field};
use crate::ui::{Color, Grid, Painter, Rect, Style};

const LEAST_ROWS: i32 = 10;

/// `fault`'s field with `placement` on it. The stack is dimmed, so that the piece stands out.
pub fn draw(
    painter: &mut Painter,
    mut area: Rect,
    fault: &Fault,
    placement: Placement,
    label: &str,
    color: Color,
) {
    let (unit, theme, field) = (painter.metrics.unit, painter.theme, &fault.played.field);
    let tops = [fault.played.placement, fault.better].map(|it| it.piece.cells()[3].1 + 1);
    let (top, bottom) = (
        field.height().max(tops[0]).max(tops[1]) + 1,
        fault.played.placement.piece.bottom().min(fault.better.piece.bottom()),
    );
    let caption = area.cut_top(14 * unit);
    area = area.inset(2 * unit);
    // The foot of a tall stack is left out if that makes the rest larger.
    let rows_that_fit = (area.h * Field::WIDTH / area.w.max(1)).min(Field::VISIBLE);
    let lowest = (top - rows_that_fit.max(LEAST_ROWS)).min(bottom - 3).max(0);
    let rows = (top - lowest).max(rows_that_fit).max(LEAST_ROWS);
    let cell = (area.w / Field::WIDTH).min(area.h / rows).max(1);
    let grid =
        Grid { field: Rect { y: area.y, ..area.centered(Field::WIDTH * cell, rows * cell) }, cell };
    painter.text(label, caption, Style::text(unit, color).centered());
    painter.well(grid.field, cell, color);
    painter.opacity = 0.5;
    for (y, row) in (0..rows).zip(&field.rows()[lowest as usize..]) {
        for (x, block) in (0..).zip(row) {
            block.iter().for_each(|&block| painter.block(grid.square(x, y), block));
        }
    }
    painter.opacity = 1.0;
    for (x, y) in placement.piece.cells() {
        painter.block(grid.square(x, y - lowest), Block::Piece(placement.piece.kind()));
        painter.outline(grid.square(x, y - lowest), (cell / 12).max(1), theme.text);
    }
}

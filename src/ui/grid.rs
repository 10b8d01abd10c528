//! A field's place on the screen.

use super::{Color, Painter, Rect, Style};

#[derive(Clone, Copy)]
pub struct Grid {
    /// The visible cells.
    pub field: Rect,
    pub cell: i32,
}

impl Grid {
    /// The square of the cell (x, y), counted from the bottom left.
    pub fn square(&self, x: i32, y: i32) -> Rect {
        Rect::new(
            self.field.x + x * self.cell,
            self.field.bottom() - (y + 1) * self.cell,
            self.cell,
            self.cell,
        )
    }

    /// Large words across the upper part of the field.
    pub fn draw_banner(&self, painter: &mut Painter, words: &str, color: Color) {
        let field = self.field;
        let line = Rect { y: field.y + field.h / 4, h: field.h / 12, ..field };
        let style = Style::display((field.w / 60).max(1), color).centered();
        painter.call_out(words, line.inset_by(field.w / 48, 0), style);
    }
}

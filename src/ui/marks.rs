//! Draws tic-tac-toe as if with a square pen, so that a mark can be shown half written.

use std::f32::consts::TAU;

use super::{Color, Painter, Rect};

impl Painter<'_> {
    /// Stamps the first `progress` of a path, given as shares of `area`, on a grid of `step`.
    fn pen(
        &mut self,
        area: Rect,
        step: i32,
        progress: f32,
        color: Color,
        path: impl Fn(f32) -> (f32, f32),
    ) {
        let (steps, mut last) = (4 * area.w.max(area.h) / step, None);
        for index in 0..(steps as f32 * progress) as i32 + i32::from(progress > 0.0) {
            let (x, y) = path(index as f32 / steps.max(1) as f32);
            let snap = |share: f32, length: i32| {
                (share * length as f32 / step as f32).round() as i32 * step
            };
            let nib = Rect::new(area.x + snap(x, area.w), area.y + snap(y, area.h), 0, 0)
                .centered(3 * step, 3 * step);
            if last.replace(nib) != Some(nib) {
                self.fill(nib, color);
            }
        }
    }

    /// `X` or `O` in `cell`, written as far as `progress`, from 0 to 1.
    pub fn mark(&mut self, letter: char, cell: Rect, progress: f32) {
        let step = (cell.w / 22).max(1);
        let side = cell.w * 9 / 16 / step * step;
        let (area, [cross, nought]) = (cell.centered(side, side), self.theme.marks);
        match letter.to_ascii_uppercase() {
            'X' => {
                self.pen(area, step, (2.0 * progress).min(1.0), cross, |along| (along, along));
                self.pen(area, step, 2.0 * progress - 1.0, cross, |along| (1.0 - along, along));
            }
            'O' => self.pen(area.inset(-step), step, progress, nought, |along| {
                let (sine, cosine) = (along * TAU).sin_cos();
                (0.5 - sine / 2.0, 0.5 - cosine / 2.0)
            }),
            _ => {}
        }
    }

    /// The four lines of a board.
    pub fn hash_lines(&mut self, board: Rect) {
        let (cell, width) = (board.w / 3, (board.w / 60).max(1));
        for line in [cell, 2 * cell] {
            self.fill(
                Rect::new(board.x + line, board.y, 0, board.h).inset_by(-width, cell / 10),
                self.theme.edge,
            );
            self.fill(
                Rect::new(board.x, board.y + line, board.w, 0).inset_by(cell / 10, -width),
                self.theme.edge,
            );
        }
    }

    /// Strikes through from the middle of one cell to the middle of another, and a little beyond.
    pub fn strike(&mut self, from: Rect, to: Rect, progress: f32) {
        let (start, cell) = (from.centered(0, 0), from.w as f32);
        let run = [to.x - from.x, to.y - from.y].map(|pixels| pixels as f32 / (2.0 * cell));
        let area = Rect { w: 2 * from.w, h: 2 * from.w, ..start };
        self.pen(area, (from.w / 70).max(1), progress, self.theme.accent, |along| {
            (run[0] * (1.36 * along - 0.18), run[1] * (1.36 * along - 0.18))
        });
    }

    /// Like [`diagram`](Self::diagram), for tic-tac-toe. Marks in lower case are struck through.
    pub fn marks_diagram(&mut self, picture: &str, area: Rect) {
        let cell = (area.w.min(area.h) - 4 * self.metrics.unit) / 3;
        let board = area.centered(3 * cell, 3 * cell);
        self.plate(board.inset(-2 * self.metrics.unit), self.theme.cell, self.theme.edge);
        self.hash_lines(board);
        let mut struck = Vec::new();
        for (square, letter) in super::block::cells(picture, board.x, board.y, cell) {
            self.mark(letter, square, 1.0);
            struck.extend(letter.is_ascii_lowercase().then_some(square));
        }
        if let [first, _, last] = struck[..] {
            self.strike(first, last, 1.0);
        }
    }
}

//! Where the board and the tally go: one above the other, or side by side.

use crate::ui::{Metrics, Rect, TopBar};

pub struct Layout {
    pub board: Rect,
    pub words: Rect,
    pub tally: Rect,
    /// The result's buttons, which leave the board in sight.
    pub choices: Rect,
    pub top: TopBar,
}

impl Layout {
    pub fn new(metrics: Metrics) -> Layout {
        let Metrics { unit, target, safe, .. } = metrics;
        let gap = 6 * unit;
        let mut top = TopBar::new(metrics);
        let (words_height, tally_height) = (32 * unit, 33 * unit);
        let others = words_height + tally_height + gap + target;
        let mut area = safe.inset(gap);
        let (board, words);
        if area.w >= area.h {
            let panel = (area.w * 2 / 5).clamp(124 * unit, 150 * unit);
            let side = area.h.min(area.w - panel - 2 * gap).min(300 * unit) / 3 * 3;
            area = area.centered(side + 2 * gap + panel, area.h);
            board = area.cut_left(side).centered(side, side);
            area.cut_left(2 * gap);
            if top.overlaps(board.inset(-2 * unit)) {
                top = TopBar::over(area, metrics);
            }
            area = area.centered(area.w, others);
            area.y = area.y.max(top.pause.bottom());
            words = area.cut_top(words_height);
        } else {
            area.cut_top(target - gap);
            let side = area.w.min(area.h - others - gap) / 3 * 3;
            area = area.centered(side.max(area.w.min(148 * unit)), side + others + gap);
            words = area.cut_top(words_height);
            board = area.cut_top(side + gap).centered(side, side);
        }
        let tally = area.cut_top(tally_height + gap).centered(area.w, tally_height);
        Layout { board, words, tally, choices: Rect { h: target, ..area }, top }
    }

    /// Cells count from 0, in reading order.
    pub fn cell(&self, cell: usize) -> Rect {
        let side = self.board.w / 3;
        Rect::new(
            self.board.x + cell as i32 % 3 * side,
            self.board.y + cell as i32 / 3 * side,
            side,
            side,
        )
    }
}

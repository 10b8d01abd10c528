//! Where the analysis board's parts go: in one column, or side by side.

use crate::games::chess::layout::BoardPlace;
use crate::ui::{Metrics, Rect, TopBar};

pub struct Layout {
    pub board: BoardPlace,
    /// The evaluation, beside the board.
    pub bar: Rect,
    pub top: TopBar,
    pub status: Rect,
    /// The engine's.
    pub lines: [Rect; 3],
    pub moves: Rect,
    pub buttons: Rect,
}

impl Layout {
    /// The moves take the room of the engine's lines if it has none.
    pub fn new(metrics: Metrics, is_flipped: bool, has_lines: bool) -> Layout {
        let Metrics { unit, target, safe, .. } = metrics;
        let (gap, bar, least_panel) = (2 * unit, 7 * unit, 5 * target + 8 * unit);
        let is_high = safe.h >= 300 * unit;
        let (margin, row, tools) = if is_high {
            (11 * unit, 15 * unit, target.max(26 * unit))
        } else {
            (0, 11 * unit, target)
        };
        let is_wide = safe.w > safe.h;
        let mut column = safe.inset(if is_wide { gap.max(safe.h / 40) } else { gap });
        let side = match is_wide {
            true => {
                (column.h - margin + gap).min(column.h).min(column.w - bar - 2 * gap - least_panel)
            }
            false => (safe.w - bar).min(column.h - target - tools - margin - 4 * row - 50 * unit),
        };
        let side = side.max(8) / 8 * 8;
        let mut beside = Rect::default();
        if is_wide {
            let panel = (column.w - bar - side - 2 * gap).min(200 * unit);
            column.cut_bottom((margin - gap).max(0));
            column =
                column.centered(bar + side + 2 * gap + panel, side.max(column.h.min(220 * unit)));
            beside = column.cut_left(bar + side);
            column.cut_left(2 * gap);
        } else {
            column = column.centered((bar + side).max(least_panel).min(column.w), column.h);
        }
        let top = TopBar::over(column.cut_top(target), metrics);
        let buttons = column.cut_bottom(tools);
        column = column.inset_by(0, gap);
        if !is_wide {
            beside = column.cut_top(side);
            column.cut_top(margin.max(unit));
        }
        let mut rect = beside.centered(bar + side, side);
        let bar = Rect { w: 4 * unit, ..rect.cut_left(bar) }.moved(unit, 0);
        let status = column.cut_top(row);
        let lines = [0; 3].map(|_| column.cut_top(if has_lines { row } else { 0 }));
        column.cut_top(unit);
        Layout {
            board: BoardPlace { rect, is_flipped, margin },
            bar,
            top,
            status,
            lines,
            moves: column,
            buttons,
        }
    }
}

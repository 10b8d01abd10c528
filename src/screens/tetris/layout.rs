//! Where the parts of a game go, for any window.

use crate::rules::tetris::{Field, Mode};
use crate::ui::{Metrics, Rect};

/// Rows left free above the field, where a piece enters.
const HEADROOM: i32 = 2;
/// In units, the least width beside the field: for a label, and for a large score.
const NARROW_SIDE: i32 = 31;
const WIDE_SIDE: i32 = 64;
pub const LABEL_UNITS: i32 = 13;
pub const LEGEND_UNITS: (i32, i32) = (98, 98);

pub struct Layout {
    pub cell: i32,
    /// The visible 10 x 20.
    pub field: Rect,
    pub hold: Option<Rect>,
    pub next: Rect,
    /// The side of a block in the hold and next boxes.
    pub preview_cell: i32,
    pub score: Rect,
    /// Level, lines and time.
    pub figures: [Rect; 3],
    pub is_wide: bool,
    /// The keys, where there is room to keep them in sight.
    pub legend: Option<Rect>,
    pub restart: Rect,
    pub pause: Rect,
}

impl Layout {
    pub fn new(metrics: Metrics, mode: Mode) -> Layout {
        let Metrics { unit, target, .. } = metrics;
        let (frame, gap) = (2 * unit, 3 * unit);
        let rows = Field::VISIBLE + HEADROOM;
        let mut area = metrics.safe;
        let mut bar = Rect { h: target, ..area.inset(gap) };
        area.cut_bottom(frame + gap.max(area.h / 50));

        let is_wide = area.w >= area.h / rows * Field::WIDTH + 2 * WIDE_SIDE * unit;
        if !is_wide {
            area.cut_top(target + gap);
        }
        let cell =
            (area.h / rows).min((area.w - 2 * (NARROW_SIDE * unit + frame)) / Field::WIDTH).max(1);
        let mut field = area.centered(Field::WIDTH * cell, rows * cell);
        field.cut_top(HEADROOM * cell);

        let pause = bar.cut_right(target);
        bar.cut_right(gap);
        let restart = if is_wide { bar.cut_right(target) } else { bar.cut_left(target) };
        bar.cut_left(gap);

        let gutter = if is_wide { 2 * gap } else { unit };
        let framed = field.inset(-frame);
        let side = (framed.x - area.x - 2 * gutter).min((5 * cell).max(WIDE_SIDE * unit));
        let mut left = Rect { x: framed.x - gutter - side, w: side, ..framed };
        let mut right = Rect { x: framed.right() + gutter, w: side, ..framed };
        if right.overlaps(restart) {
            right.cut_top(restart.bottom() + gap - right.y);
        }

        let previews = mode.previews() as i32;
        let preview_cell = ((side - 4 * unit) / 4)
            .min(cell * 3 / 4)
            .min((right.h - (LABEL_UNITS + 4) * unit) / (3 * previews))
            .max(1);
        let box_height = |pieces| (LABEL_UNITS + 2) * unit + 3 * pieces * preview_cell;
        let next = right.cut_top(box_height(previews));
        let hold = mode.has_hold().then(|| left.cut_top(box_height(1)));
        left.cut_top(if hold.is_some() { gap } else { 0 });

        let count = if is_wide { 4 } else { 3 };
        let figure_height = (left.h / count).min(if is_wide {
            (2 * cell).max(24 * unit) + 6 * unit
        } else {
            31 * unit
        });
        let mut figure = || Rect {
            h: figure_height - if is_wide { gap } else { 2 * gap },
            ..left.cut_top(figure_height)
        };
        let score = if is_wide { figure() } else { bar };
        let figures = [figure(), figure(), figure()];

        let (legend_width, legend_height) = (LEGEND_UNITS.0 * unit, LEGEND_UNITS.1 * unit);
        let under_next =
            Rect::new(right.x, right.bottom() - legend_height, legend_width, legend_height);
        let beside_next = Rect { x: right.right() + 2 * gap, ..under_next };
        let is_free = |rect: &Rect| {
            rect.right() <= area.right()
                && !rect.overlaps(next.inset(-gap))
                && rect.y > pause.bottom()
        };
        let legend = [under_next, beside_next].into_iter().find(is_free);

        Layout {
            cell,
            field,
            hold,
            next,
            preview_cell,
            score,
            figures,
            is_wide,
            legend,
            restart,
            pause,
        }
    }

    /// The square of the field's cell (x, y).
    pub fn square(&self, x: i32, y: i32) -> Rect {
        Rect::new(
            self.field.x + x * self.cell,
            self.field.bottom() - (y + 1) * self.cell,
            self.cell,
            self.cell,
        )
    }

    /// Whether a row is low enough to be drawn.
    pub fn shows_row(y: i32) -> bool {
        y < Field::VISIBLE + HEADROOM
    }
}

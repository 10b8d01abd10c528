//! Where the parts of a game go, for any window.

use crate::rules::tetris::Field;
use crate::ui::keys::Legend;
use crate::ui::{Metrics, Rect, Stage};

/// Rows left free above the field, where a piece enters.
const HEADROOM: i32 = 2;
/// In units, the least width beside the field: for a label, and for a large score.
const NARROW_SIDE: i32 = 31;
const WIDE_SIDE: i32 = 64;
pub const LABEL_UNITS: i32 = 13;

pub struct Layout {
    pub cell: i32,
    /// The visible 10 x 20.
    pub field: Rect,
    pub hold: Option<Rect>,
    pub next: Option<Rect>,
    pub previews: usize,
    /// The side of a block in the hold and next boxes.
    pub preview_cell: i32,
    pub score: Rect,
    /// Level, lines and time.
    pub figures: [Rect; 3],
    pub is_wide: bool,
    /// A place for the whole legend of keys, if there is room.
    pub legend: Option<Rect>,
}

impl Layout {
    pub fn new(metrics: Metrics, stage: &Stage, has_hold: bool, previews: usize) -> Layout {
        let unit = metrics.unit;
        let (frame, gap) = (2 * unit, 3 * unit);
        let rows = Field::VISIBLE + HEADROOM;
        let is_wide =
            stage.area.w >= stage.area.h / rows * Field::WIDTH + 2 * (WIDE_SIDE + 4) * unit;
        let mut area = if is_wide { stage.area } else { stage.below_bar() };
        area.cut_bottom(frame + if is_wide { gap.max(area.h / 50) } else { unit });

        let cell =
            (area.h / rows).min((area.w - 2 * (NARROW_SIDE * unit + frame)) / Field::WIDTH).max(1);
        let mut field = area.centered(Field::WIDTH * cell, rows * cell);
        field.cut_top(HEADROOM * cell);

        let gutter = if is_wide { 2 * gap } else { unit };
        let framed = field.inset(-frame);
        let side = (framed.x - area.x - gutter - unit).min((5 * cell).max(WIDE_SIDE * unit));
        let column = |x| stage.clear_of_buttons(Rect { x, w: side, ..framed }, gap);
        let (mut left, mut right) =
            (column(framed.x - gutter - side), column(framed.right() + gutter));

        let tallest = (right.h - (LABEL_UNITS + 4) * unit) / 15;
        let preview_cell = ((side - 4 * unit) / 4).min(cell * 3 / 4).min(tallest).max(1);
        let box_height = |pieces| (LABEL_UNITS + 2) * unit + 3 * pieces * preview_cell;
        let next = (previews > 0).then(|| right.cut_top(box_height(previews as i32)));
        let hold = has_hold.then(|| left.cut_top(box_height(1)));
        left.cut_top(if has_hold { gap } else { 0 });

        let (count, roomy) =
            if is_wide { (4, (2 * cell).max(24 * unit) + 6 * unit) } else { (3, 31 * unit) };
        let step = (left.h / count).min(roomy);
        let height = (step - if is_wide { gap } else { 2 * gap }).max(20 * unit);
        let mut figure = || Rect { h: height, ..left.cut_top(step) };
        let room_above = field.y - HEADROOM * cell - stage.bar.y;
        let score = if is_wide {
            figure()
        } else {
            Rect { h: room_above.clamp(stage.bar.h, stage.bar.h.max(30 * unit)), ..stage.bar }
        };
        let figures = [figure(), figure(), figure()];

        let legend = Legend::place_beside(right, stage, unit);
        Layout { cell, field, hold, next, previews, preview_cell, score, figures, is_wide, legend }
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

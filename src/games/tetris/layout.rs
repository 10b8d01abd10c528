//! Where the parts of a game go, for any window.

use crate::games::falling::solo::{LABEL_UNITS, Solo};
use crate::rules::tetris::{Field, Rules};
use crate::shell::Context;
use crate::ui::{Metrics, Rect, Stage};

/// Rows left free above the field, where a piece enters.
const HEADROOM: i32 = 2;

/// Whether a row is low enough to be drawn.
pub fn shows_row(y: i32) -> bool {
    y < Field::VISIBLE + HEADROOM
}

pub struct Layout {
    pub solo: Solo,
    pub hold: Option<Rect>,
    pub next: Option<Rect>,
    pub previews: usize,
    /// The side of a block in the hold and next boxes.
    pub preview_cell: i32,
}

impl Layout {
    /// With what `rules` and the player's settings allow.
    pub fn of(rules: &Rules, stage: &Stage, context: &Context) -> Layout {
        let previews = rules.previews().min(context.settings().previews.into());
        Layout::new(context.metrics, stage, rules.has_hold(), previews)
    }

    pub fn new(metrics: Metrics, stage: &Stage, has_hold: bool, previews: usize) -> Layout {
        let unit = metrics.unit;
        let mut solo = Solo::new(metrics, stage, Field::WIDTH, Field::VISIBLE, HEADROOM);
        let tallest = (solo.right.h - (LABEL_UNITS + 4) * unit) / 15;
        let preview_cell =
            ((solo.right.w - 4 * unit) / 4).min(solo.grid.cell * 3 / 4).min(tallest).max(1);
        let box_height = |pieces| (LABEL_UNITS + 2) * unit + 3 * pieces * preview_cell;
        let next = (previews > 0).then(|| solo.right.cut_top(box_height(previews as i32)));
        let hold = has_hold.then(|| solo.left.cut_top(box_height(1)));
        solo.left.cut_top(if has_hold { 3 * unit } else { 0 });
        Layout { solo, hold, next, previews, preview_cell }
    }
}

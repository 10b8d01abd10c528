//! The layout that one player's falling-block games share: a field between two columns.

use crate::text::text;
use crate::ui::{Grid, Metrics, Painter, Rect, Stage, Style};

/// In units, the least width beside the field: for a label, and for a large score.
const NARROW_SIDE: i32 = 31;
const WIDE_SIDE: i32 = 64;
pub const LABEL_UNITS: i32 = 13;

pub struct Solo {
    pub grid: Grid,
    /// What is still free beside the field.
    pub left: Rect,
    pub right: Rect,
    pub is_wide: bool,
    unit: i32,
    /// The score's place when there is no room beside the field.
    bar: Rect,
}

impl Solo {
    /// The largest centred field of `columns` by `rows`, with `headroom` more rows free above it.
    pub fn new(metrics: Metrics, stage: &Stage, columns: i32, rows: i32, headroom: i32) -> Solo {
        let unit = metrics.unit;
        let (frame, gap, rows) = (2 * unit, 3 * unit, rows + headroom);
        let is_wide = stage.area.w >= stage.area.h / rows * columns + 2 * (WIDE_SIDE + 4) * unit;
        let mut area = if is_wide { stage.area } else { stage.below_bar() };
        area.cut_bottom(frame + if is_wide { gap.max(area.h / 50) } else { unit });

        let cell =
            (area.h / rows).min((area.w - 2 * (NARROW_SIDE * unit + frame)) / columns).max(1);
        let mut field = area.centered(columns * cell, rows * cell);
        let bar = Rect { h: (field.y - stage.bar.y).min(30 * unit).max(stage.bar.h), ..stage.bar };
        field.cut_top(headroom * cell);

        let gutter = if is_wide { 2 * gap } else { unit };
        let framed = field.inset(-frame);
        let side = (framed.x - area.x - gutter - unit).min((field.h / 4).max(WIDE_SIDE * unit));
        let column = |x| stage.clear_of_buttons(Rect { x, w: side, ..framed }, gap);
        let (left, right) = (column(framed.x - gutter - side), column(framed.right() + gutter));
        Solo { grid: Grid { field, cell }, left, right, is_wide, unit, bar }
    }

    /// Draws the score and the other figures down `column`.
    pub fn draw_figures(
        &self,
        painter: &mut Painter,
        column: Rect,
        score: &str,
        others: &[(&str, String)],
    ) {
        self.draw_figures_under(painter, column, (text!("score"), score), others);
    }

    /// Draws the figure that the mode is played for, and the others, down `column`. Returns the
    /// rest of it.
    pub fn draw_figures_under(
        &self,
        painter: &mut Painter,
        mut column: Rect,
        (aim, score): (&str, &str),
        others: &[(&str, String)],
    ) -> Rect {
        let (unit, theme, count) =
            (self.unit, painter.theme, others.len() as i32 + i32::from(self.is_wide));
        let roomy = if self.is_wide {
            (self.grid.field.h / 10).max(24 * unit) + 6 * unit
        } else {
            31 * unit
        };
        let step = (column.h / count.max(1)).min(roomy);
        let height = (step - unit * if self.is_wide { 3 } else { 6 }).max(20 * unit);
        if !self.is_wide {
            painter.figure(&aim.to_uppercase(), score, self.bar, theme.accent);
        }
        let score = self.is_wide.then_some((aim, score, theme.accent));
        for (name, value, color) in score
            .into_iter()
            .chain(others.iter().map(|(name, value)| (*name, &**value, theme.text)))
        {
            let mut area = Rect { h: height, ..column.cut_top(step) };
            if self.is_wide {
                painter.panel(area);
                area = area.inset_by(3 * unit, unit);
            }
            painter.figure(&name.to_uppercase(), value, area, color);
        }
        column
    }
}

/// Draws a labelled box, and returns the room under its label.
pub fn draw_box(painter: &mut Painter, mut area: Rect, label: &str) -> Rect {
    let unit = painter.metrics.unit;
    painter.panel(area);
    let style = Style::text(unit, painter.theme.dim_text).centered();
    painter.text(&label.to_uppercase(), area.cut_top(LABEL_UNITS * unit).moved(0, unit), style);
    area
}

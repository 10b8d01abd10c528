//! How a player stood after each move. It fills from the left as the review goes on.

use crate::bots::review::{Finding, Kind, Mark, Remark};
use crate::ui::{Icon, Painter, Rect, Style};

/// The plot and its lower axis get this much height before any line of text does.
const LEAST_UNITS: i32 = 30;
const LINE_UNITS: i32 = 11;

pub struct Graph<'a> {
    pub panel: Rect,
    pub unit: i32,
    pub about: &'a [String],
    /// The moves of the whole game.
    pub length: usize,
}

impl Graph<'_> {
    /// The lines of text that there is room for, and what they leave.
    fn split(&self) -> (usize, Rect) {
        let mut area = self.panel.inset_by(4 * self.unit, 2 * self.unit);
        let lines =
            ((area.h / self.unit - LEAST_UNITS) / LINE_UNITS).clamp(0, self.about.len() as i32);
        area.cut_top((lines * LINE_UNITS + 1) * self.unit);
        (lines as usize, area)
    }

    fn plot(&self) -> Rect {
        let mut plot = self.split().1;
        plot.cut_left(19 * self.unit);
        plot.cut_bottom(10 * self.unit);
        plot
    }

    fn left_of(&self, index: usize) -> i32 {
        let plot = self.plot();
        plot.x + (i64::from(plot.w) * index as i64 / self.length.max(1) as i64) as i32
    }

    fn middle_of(&self, index: usize) -> i32 {
        self.left_of(index).midpoint(self.left_of(index + 1))
    }

    fn top_of(&self, level: f32) -> i32 {
        let plot = self.plot().inset(self.unit);
        plot.bottom() - (level / 100.0 * plot.h as f32) as i32
    }

    /// The move at `x`. A finger near a fault means that fault.
    pub fn move_at(&self, x: i32, remarks: &[Remark]) -> Option<usize> {
        let distance = |&index: &usize| {
            (self.middle_of(index) - x).abs() - 4 * self.unit * i32::from(remarks[index].is_fault())
        };
        (0..remarks.len()).min_by_key(distance)
    }

    /// `levels` has one from 0 to 100 for each of the remarks.
    pub fn draw(
        &self,
        painter: &mut Painter,
        levels: &[f32],
        remarks: &[Remark],
        is_focused: bool,
    ) {
        let (unit, theme, plot) = (self.unit, painter.theme, self.plot());
        painter.plate(self.panel, theme.panel, if is_focused { theme.accent } else { theme.edge });
        let mut lines = self.panel.inset_by(4 * unit, 2 * unit);
        for line in &self.about[..self.split().0] {
            let style = Style::text(unit, theme.text);
            painter.text(
                &painter.shortened(line, lines.w, style),
                lines.cut_top(LINE_UNITS * unit),
                style,
            );
        }
        painter.fill(plot, theme.cell);
        self.draw_axes(painter, remarks);
        // Where several moves share a bar, it shows the worst of them.
        let (per_bar, mut last_top) =
            (self.length.div_ceil((plot.w / unit).max(1) as usize).max(1), None);
        for (first, levels) in (0..).step_by(per_bar).zip(levels.chunks(per_bar)) {
            let (left, top) =
                (self.left_of(first), self.top_of(levels.iter().copied().fold(100.0, f32::min)));
            let bar = Rect::new(
                left,
                top,
                self.left_of(first + levels.len()) - left,
                plot.bottom() - top,
            );
            painter.gradient(bar, theme.accent.faded(0.35), theme.accent.faded(0.05));
            painter.fill(Rect { h: unit, ..bar }, theme.accent);
            let from = last_top.replace(top).unwrap_or(top);
            let is_drop =
                top > from && remarks[first..][..levels.len()].iter().any(Remark::is_fault);
            let step = Rect::new(left, top.min(from), unit, (top - from).abs() + unit);
            painter.fill(step, if is_drop { theme.danger } else { theme.accent });
        }
    }

    fn draw_axes(&self, painter: &mut Painter, remarks: &[Remark]) {
        let (unit, theme, plot) = (self.unit, painter.theme, self.plot());
        let dim = Style::text(unit, theme.dim_text);
        let side = Rect::new(plot.x - 19 * unit, plot.y, 17 * unit, 7 * unit);
        painter.fill(Rect { y: self.top_of(50.0), h: unit, ..plot }, theme.well);
        for (level, halves) in [("100", 0), ("50", 1), ("0", 2)] {
            if halves != 1 || plot.h >= 30 * unit {
                painter.text(level, side.moved(0, (plot.h - side.h) * halves / 2), dim.right());
            }
        }
        let most = (plot.w / (34 * unit)).max(1) as usize;
        let (Some(first), Some(last)) = (remarks.first(), remarks.last()) else { return };
        // A game of chess has two moves to a number.
        let numbers =
            (last.place.number - first.place.number + 1) as usize * self.length / remarks.len();
        let apart =
            [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000].into_iter().find(|it| it * most >= numbers);
        let ticks = remarks.iter().enumerate().filter(|(_, it)| {
            it.place.seat == first.place.seat
                && (it.place.number as usize).is_multiple_of(apart.unwrap_or(2000))
        });
        for (index, remark) in ticks {
            let (x, number) = (self.middle_of(index), remark.place.number.to_string());
            painter.fill(Rect::new(x, plot.bottom(), unit, 2 * unit), theme.dim_text);
            let width = painter.width(&number, dim);
            let left = (x - width / 2).min(plot.right() - width);
            painter.text(&number, Rect::new(left, plot.bottom() + 3 * unit, width, 7 * unit), dim);
        }
    }

    /// A dot on each of the seat's graver faults, a star on its best moments, and a line through
    /// the move on show.
    pub fn draw_marks(
        &self,
        painter: &mut Painter,
        levels: &[f32],
        remarks: &[Remark],
        findings: &[Finding],
        shown: usize,
    ) {
        let (unit, theme) = (self.unit, painter.theme);
        let at = |index| Rect::new(self.middle_of(index), self.top_of(levels[index]), 0, 0);
        painter.fill(Rect { x: at(shown).x, w: unit, ..self.plot() }, theme.text.faded(0.6));
        for &Finding { index, kind } in findings.iter().rev() {
            let side = if kind == Kind::TurningPoint || remarks[index].mark() == Mark::Blunder {
                7
            } else {
                5
            };
            match kind {
                Kind::BestMoment => painter.icon(Icon::STAR, at(index), unit, theme.text),
                _ => painter.plate(
                    at(index).centered(side * unit, side * unit),
                    theme.danger,
                    theme.text,
                ),
            }
        }
    }
}

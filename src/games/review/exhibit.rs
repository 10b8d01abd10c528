//! The move on show: the line that was played and then the better one, a frame at a time.

use super::subject::{Frame, Subject};
use crate::text::text;
use crate::ui::{Painter, Rect, Style};

const FRAME_MS: f64 = 900.0;

pub struct Exhibit {
    /// Among the remarks.
    pub index: usize,
    lines: [Vec<Frame>; 2],
    is_narrow: bool,
    /// Counted through both lines.
    step: usize,
    /// When the next step is due, while it plays.
    due_at: Option<f64>,
}

impl Exhibit {
    pub fn new(subject: &dyn Subject, index: usize) -> Exhibit {
        let (lines, is_narrow) = (subject.lines(index), subject.is_narrow());
        Exhibit { index, lines, is_narrow, step: 0, due_at: None }
    }

    fn steps(&self) -> usize {
        self.lines[0].len() + self.lines[1].len()
    }

    /// The line that it is in, and the step of that line.
    fn place(&self) -> (usize, usize) {
        self.step.checked_sub(self.lines[0].len()).map_or((0, self.step), |step| (1, step))
    }

    pub fn is_playing(&self) -> bool {
        self.due_at.is_some()
    }

    /// Its first frame stays twice as long, to leave time for reading.
    pub fn play(&mut self, now: f64) {
        let frames = if self.step == 0 { 2.0 } else { 1.0 };
        self.due_at = (self.steps() > 1).then_some(now + frames * FRAME_MS);
    }

    /// Stops, and moves by `steps`, from one end round to the other.
    pub fn step(&mut self, steps: isize) {
        self.step = (self.step as isize + steps).rem_euclid(self.steps() as isize) as usize;
        self.due_at = None;
    }

    /// It comes to rest on its first frame, where the two moves can be compared.
    pub fn advance(&mut self, now: f64) {
        if self.due_at.is_some_and(|due| now >= due) {
            self.step(1);
            self.due_at = (self.step > 0).then_some(now + FRAME_MS);
        }
    }

    fn label(&self, line: usize, step: usize) -> String {
        let name = [text!("line-played"), text!("line-better")][line];
        match self.lines[line].len() {
            1 => name.to_owned(),
            count => text!("line-step", line = name, step = step + 1, count = count),
        }
    }

    pub fn frame(&self) -> &Frame {
        let (line, step) = self.place();
        &self.lines[line][step]
    }

    pub fn describe(&self) -> String {
        let (line, step) = self.place();
        text!("finding-title", kind = self.label(line, step), name = &self.frame().caption)
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect) {
        let (unit, theme, (active, step)) = (painter.metrics.unit, painter.theme, self.place());
        let has_better = !self.lines[1].is_empty();
        let is_split = self.is_narrow && has_better;
        for line in (0..2).filter(|&line| is_split || line == active) {
            let mut pane = if is_split { area.column(line as i32, 2, 4 * unit) } else { area };
            let step = if line == active { step } else { 0 };
            let color = if line == 0 && has_better { theme.danger } else { theme.accent };
            let style = Style::text(unit, color).centered();
            let label = if is_split { self.label(line, step) } else { self.describe() };
            painter.text(&painter.shortened(&label, pane.w, style), pane.cut_top(12 * unit), style);
            (self.lines[line][step].draw)(painter, pane);
        }
    }
}

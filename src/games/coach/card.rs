//! The words that stand by an exercise.

use crate::ui::words::sentences;
use crate::ui::{Atlas, Metrics, Painter, Rect, Style};

const LINE_UNITS: i32 = 11;
const MARGIN_UNITS: i32 = 3;
/// News takes the place of the lesson's words, and may need so many lines.
const LEAST_LINES: usize = 2;

#[derive(Clone, Default)]
pub struct Card {
    pub title: String,
    pub words: String,
    /// What just went wrong, or whose turn it is.
    pub news: String,
    pub is_bad_news: bool,
    /// The goal, or the next press.
    pub prompt: String,
}

/// A low window has no line to spare.
fn has_title(metrics: Metrics) -> bool {
    metrics.safe.h >= 300 * metrics.unit
}

impl Card {
    /// It stays the same while the news and the prompt change, so the field never jumps.
    pub fn height(&self, width: i32, atlas: &Atlas, metrics: Metrics) -> i32 {
        let unit = metrics.unit;
        let lines = atlas.wrap(&self.words, width - 2 * MARGIN_UNITS * unit, Style::measure(unit));
        let spare = usize::from(width < 150 * unit);
        let lines =
            lines.len().max(LEAST_LINES + spare) + 1 + spare + usize::from(has_title(metrics));
        (lines as i32 * LINE_UNITS + MARGIN_UNITS) * unit
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect, atlas: &Atlas) {
        let (unit, theme) = (painter.metrics.unit, painter.theme);
        painter.panel(area);
        let mut inside = area.inset_by(MARGIN_UNITS * unit, unit).moved(0, unit / 2);
        if has_title(painter.metrics) {
            painter.heading(&self.title, inside.cut_top(LINE_UNITS * unit), theme.text);
        }
        let (style, width) = (Style::measure(unit), inside.w);
        for line in atlas.wrap(&self.prompt, width, style).into_iter().rev() {
            let place = inside.cut_bottom(LINE_UNITS * unit);
            painter.text(line, place, Style::text(unit, theme.accent).centered());
        }
        let color = if self.is_bad_news { theme.danger } else { theme.text };
        let words = if self.news.is_empty() { &self.words } else { &self.news };
        for line in atlas.wrap(words, width, style) {
            painter.text(
                line,
                inside.cut_top(LINE_UNITS * unit),
                Style::text(unit, color).centered(),
            );
        }
    }

    pub fn describe(&self) -> String {
        let words = if self.news.is_empty() { &self.words } else { &self.news };
        sentences([&self.title, words, &self.prompt])
    }
}

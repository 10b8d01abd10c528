//! A page of paragraphs and rows of controls, laid out from the top of a column down.

use super::words::sentences;
use super::{Atlas, Cursor, Form, Look, Metrics, Painter, Rect, Style, page};

#[derive(Clone, Copy)]
pub enum Tone {
    Plain,
    Dim,
    Accent,
}

pub struct Sheet<'a, A> {
    pub form: Form<A>,
    /// What is left of the column that is being filled.
    pub column: Rect,
    atlas: &'a Atlas,
    metrics: Metrics,
    paragraphs: Vec<(String, Rect, Tone)>,
    bottom: i32,
}

impl<'a, A: Copy> Sheet<'a, A> {
    pub fn new(back: A, atlas: &'a Atlas, metrics: Metrics) -> Sheet<'a, A> {
        let (form, column) = (page::form(metrics, back), page::column(metrics, 220));
        Sheet {
            form: form.in_listed_order(),
            column,
            atlas,
            metrics,
            paragraphs: Vec::new(),
            bottom: 0,
        }
    }

    /// Up to `most` columns side by side from here on, as many as the window has room for.
    pub fn columns(&mut self, most: i32) -> Vec<Rect> {
        let (unit, wide) = (self.metrics.unit, page::column(self.metrics, 200 * most));
        let count = (wide.w / (170 * unit)).clamp(1, most);
        let area = if count > 1 { Rect { y: self.column.y, ..wide } } else { self.column };
        let columns = Vec::from_iter((0..count).map(|index| area.column(index, count, 8 * unit)));
        self.column = columns[0];
        columns
    }

    /// Goes on at the top of one of its [`columns`](Self::columns), unless it is in that one.
    pub fn go_to(&mut self, columns: &[Rect], index: usize) {
        if self.column.x != columns[index].x {
            self.column = columns[index];
        }
    }

    /// Takes a strip of the column, and leaves a gap under it.
    pub fn take(&mut self, height: i32) -> Rect {
        let strip = self.column.cut_top(height);
        self.column.cut_top(3 * self.metrics.unit);
        self.bottom = self.bottom.max(self.column.y);
        self.form.end_scrolling(self.bottom);
        strip
    }

    pub fn paragraph(&mut self, words: &str, tone: Tone) {
        let style = Style::measure(self.metrics.unit);
        if !words.is_empty() {
            let lines = self.atlas.wrap(words, self.column.w, style).len() as i32;
            let place = self.take(lines * style.leading());
            self.paragraphs.push((words.to_owned(), place, tone));
        }
    }

    pub fn control(&mut self, action: A, label: &str, look: Look) -> Rect {
        let (Metrics { unit, target, .. }, width) = (self.metrics, self.column.w);
        let fitted = |words| self.atlas.shortened(words, width - 12 * unit, Style::measure(unit));
        let (label, look) = match &look {
            Look::Detailed(details) => (fitted(label), Look::Detailed(fitted(details))),
            _ => (label.to_owned(), look),
        };
        let is_tall = matches!(look, Look::Detailed(_) | Look::Card { .. });
        let place = self.take(if is_tall { target.max(28 * unit) } else { target });
        self.form.add(action, place, &label, look);
        place
    }

    pub fn stepper(&mut self, action: A, label: &str, value: impl ToString) {
        self.control(action, label, Look::Stepper(value.to_string()));
    }

    /// Side by side.
    pub fn buttons(&mut self, buttons: &[(A, &str)]) {
        let (row, unit) = (self.take(self.metrics.target), self.metrics.unit);
        let places = self.atlas.places(buttons.iter().map(|it| it.1), row, 3 * unit, unit);
        for (&(action, label), place) in buttons.iter().zip(places) {
            self.form.add(action, place, label, Look::Button);
        }
    }

    /// `draw_more` is told how far down the content has moved.
    pub fn draw_with(
        &self,
        painter: &mut Painter,
        title: &str,
        cursor: &Cursor,
        draw_more: impl FnOnce(&mut Painter, i32),
    ) {
        let (theme, dy) = (painter.theme, -self.form.scroll(cursor));
        for (words, place, tone) in &self.paragraphs {
            let color = [theme.text, theme.dim_text, theme.accent][*tone as usize];
            painter.paragraph(
                words,
                &mut place.moved(0, dy),
                Style::text(self.metrics.unit, color),
            );
        }
        self.form.draw_scrolling(painter, cursor);
        draw_more(painter, dy);
        page::draw_title_bar(painter, title);
        self.form.draw(painter, cursor);
    }

    pub fn draw(&self, painter: &mut Painter, title: &str, cursor: &Cursor) {
        self.draw_with(painter, title, cursor, |_, _| {});
    }

    /// Its paragraphs and its focus, as a screen reader says them.
    pub fn describe(&self, title: &str, cursor: &Cursor) -> String {
        let paragraphs = self.paragraphs.iter().map(|(words, ..)| words.as_str());
        sentences([title, &sentences(paragraphs), &self.form.describe(cursor)])
    }
}

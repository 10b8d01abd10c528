//! A page of panels in columns: lists of figures, and charts.

use crate::pages::chart;
use crate::platform::Input;
use crate::shell::{Context, Effects, Screen};
use crate::ui::words::sentences;
use crate::ui::{Cursor, Form, Metrics, Painter, Plot, Rect, Style, page};

const ROW_UNITS: i32 = 14;

pub type Rows = Vec<(String, String)>;

pub enum Card {
    /// With a heading.
    Rows(String, Rows),
    /// With what a screen reader says for it.
    Plot(Plot, String),
    /// The latest results of this table.
    Results(String),
}

impl Card {
    pub fn rows<'a>(heading: &str, rows: impl IntoIterator<Item = (&'a str, String)>) -> Card {
        Card::Rows(
            heading.to_owned(),
            rows.into_iter().map(|(name, value)| (name.to_owned(), value)).collect(),
        )
    }

    fn height_units(&self) -> i32 {
        match self {
            Card::Rows(_, rows) => (rows.len() as i32 + 1) * ROW_UNITS + 8,
            Card::Plot(..) => Plot::HEIGHT_UNITS,
            Card::Results(_) => chart::HEIGHT_UNITS,
        }
    }
}

pub struct CardsPage {
    title: &'static str,
    cards: Vec<Card>,
    cursor: Cursor,
}

impl CardsPage {
    /// Lists with no rows are left out.
    pub fn new(title: &'static str, mut cards: Vec<Card>) -> CardsPage {
        cards.retain(|card| !matches!(card, Card::Rows(_, rows) if rows.is_empty()));
        CardsPage { title, cards, cursor: Cursor::on(0) }
    }

    /// Each goes into the column that is shortest so far.
    fn panels(&self, metrics: Metrics) -> Vec<Rect> {
        let (area, gap) = (page::column(metrics, 520), 5 * metrics.unit);
        let count = (area.w / (138 * metrics.unit)).clamp(1, 3);
        let mut columns = Vec::from_iter((0..count).map(|index| area.column(index, count, gap)));
        let place = |card: &Card| {
            let shortest = (0..columns.len()).min_by_key(|&index| columns[index].y).unwrap_or(0);
            let panel = Rect { h: card.height_units() * metrics.unit, ..columns[shortest] };
            columns[shortest].y = panel.bottom() + gap;
            panel
        };
        self.cards.iter().map(place).collect()
    }

    fn form(&self, metrics: Metrics) -> Form<()> {
        let mut form = page::form(metrics, ());
        let bottom = self.panels(metrics).iter().map(|panel| panel.bottom()).max();
        form.end_scrolling(bottom.unwrap_or(0) + 6 * metrics.unit);
        form
    }
}

fn draw_rows(painter: &mut Painter, panel: Rect, heading: &str, rows: &Rows) {
    let (unit, theme) = (painter.metrics.unit, painter.theme);
    let (mut lines, dim) = (panel.inset_by(6 * unit, 4 * unit), Style::text(unit, theme.dim_text));
    painter.panel(panel);
    painter.text(
        &painter.shortened(heading, lines.w, dim),
        lines.cut_top(ROW_UNITS * unit),
        Style::text(unit, theme.accent),
    );
    for (name, value) in rows {
        let line = lines.cut_top(ROW_UNITS * unit);
        painter.text(&painter.shortened(name, line.w - painter.width(value, dim), dim), line, dim);
        painter.text(value, line, Style::text(unit, theme.text).right());
    }
}

impl Screen for CardsPage {
    fn handle(&mut self, input: &Input, context: &Context, effects: &mut Effects) {
        if effects.operate(&self.form(context.metrics), input, &mut self.cursor).is_some() {
            effects.back();
        }
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let form = self.form(context.metrics);
        for (card, panel) in self.cards.iter().zip(self.panels(context.metrics)) {
            let panel = panel.moved(0, -form.scroll(&self.cursor));
            match card {
                Card::Rows(heading, rows) => draw_rows(painter, panel, heading, rows),
                Card::Plot(plot, _) => plot.draw(painter, panel),
                Card::Results(table) => chart::draw(painter, panel, &context.store, table),
            }
        }
        page::draw(painter, self.title, &form, &self.cursor);
    }

    fn describe(&self, context: &Context) -> String {
        let words = |card: &Card| match card {
            Card::Rows(heading, rows) => format!(
                "{heading}: {}",
                sentences(rows.iter().map(|(name, value)| format!("{name} {value}")))
            ),
            Card::Plot(_, words) => words.clone(),
            Card::Results(_) => String::new(),
        };
        let focus = self.form(context.metrics).describe(&self.cursor);
        sentences([self.title, &sentences(self.cards.iter().map(words)), &focus])
    }
}

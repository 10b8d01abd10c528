//! The high scores, a mode at a time.

use super::{Context, Goto, Screen, page, tetris, titles};
use crate::platform::Input;
use crate::rules::tetris::Mode;
use crate::store::{Entry, Scores};
use crate::ui::words::{clock, grouped};
use crate::ui::{Cursor, Form, Icon, Look, Metrics, Painter, Rect, Style};

#[derive(Clone, Copy)]
enum Choice {
    Back,
    Table,
}

/// A heading, a width in units, and the cell for an entry. Narrow windows drop the middle ones.
type Column = (&'static str, i32, fn(&Entry) -> String);

const COLUMNS: [Column; 4] = [
    ("Date", 56, |entry| entry.date().to_string()),
    ("Lines", 32, |entry| entry.lines.to_string()),
    ("Level", 32, |entry| entry.level.to_string()),
    ("Time", 36, |entry| clock(entry.ticks)),
];

pub struct ScoreTables {
    index: usize,
    cursor: Cursor,
}

fn row_height(metrics: Metrics) -> i32 {
    let room = metrics.safe.bottom() - table_area(metrics).y - 14 * metrics.unit;
    (room / (Scores::PLACES as i32 + 1)).clamp(14 * metrics.unit, 22 * metrics.unit)
}

fn table_area(metrics: Metrics) -> Rect {
    page::column(metrics, 300).moved(0, metrics.target + 4 * metrics.unit)
}

fn table_height(metrics: Metrics) -> i32 {
    (Scores::PLACES as i32 + 1) * row_height(metrics) + 6 * metrics.unit
}

impl ScoreTables {
    /// Opens on `table`, or else on the one that has the newest entry.
    pub fn new(table: Option<&str>, context: &mut Context) -> ScoreTables {
        context.store.refresh_scores();
        let has_newest = |mode| {
            let entries = context.store.scores().table(&tetris::table(mode));
            context.store.newest().is_some_and(|newest| entries.contains(&newest))
        };
        let index = Mode::ALL
            .iter()
            .position(|&each| table.map_or(has_newest(each), |table| table == tetris::table(each)));
        ScoreTables { index: index.unwrap_or(0), cursor: Cursor::on(1) }
    }

    fn title(&self) -> String {
        format!("{} {}", titles::TETRIS, tetris::title(Mode::ALL[self.index]))
    }

    fn entries<'a>(&self, context: &'a Context) -> &'a [Entry] {
        context.store.scores().table(&tetris::table(Mode::ALL[self.index]))
    }

    fn form(&self, metrics: Metrics) -> Form<Choice> {
        let mut form = page::form(metrics, Choice::Back);
        let picker = Rect { h: metrics.target, ..page::column(metrics, 300) };
        form.add(Choice::Table, picker, "", Look::Stepper(self.title()));
        form.end_scrolling(table_area(metrics).y + table_height(metrics) + 6 * metrics.unit);
        form
    }
}

/// One line of the table: the headings if there is no place, a blank if there is no entry.
fn draw_row(painter: &mut Painter, row: Rect, place: usize, entry: Option<&Entry>, is_new: bool) {
    let (unit, theme) = (painter.metrics.unit, painter.theme);
    let (ink, dim_ink) =
        if is_new { (theme.on_accent, theme.on_accent) } else { (theme.text, theme.dim_text) };
    if is_new || place % 2 == 1 {
        painter.rounded(row, if is_new { theme.accent } else { theme.button.faded(0.55) });
    }
    let mut rest = row.inset_by(3 * unit, 0);
    let small = Style::text(unit, dim_ink).right();
    let number = rest.cut_left(10 * unit);
    let marker = rest.cut_left(13 * unit);
    if is_new {
        painter.icon(Icon::STAR, marker, unit, ink);
    }
    for (heading, width, cell) in COLUMNS {
        if heading == "Date" || rest.w >= (width + 58) * unit {
            let text = entry.map_or_else(|| if place == 0 { heading } else { "" }.to_owned(), cell);
            painter.text(&text, rest.cut_right(width * unit), small);
        }
    }
    match entry {
        Some(entry) => painter.text(&grouped(entry.score), rest, Style::display(unit, ink).right()),
        None => painter.text(if place == 0 { "Score" } else { "-" }, rest, small),
    }
    if place > 0 {
        painter.text(&place.to_string(), number, small);
    }
}

impl Screen for ScoreTables {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Option<Goto> {
        match context.operate(&self.form(context.metrics), input, &mut self.cursor) {
            Some((Choice::Table, step)) => {
                self.index = (self.index as i32 + step).rem_euclid(Mode::ALL.len() as i32) as usize;
                None
            }
            Some((Choice::Back, _)) => Some(Goto::Back),
            None => page::is_back_key(input).then_some(Goto::Back),
        }
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let metrics = context.metrics;
        let form = self.form(metrics);
        let panel = Rect { h: table_height(metrics), ..table_area(metrics) }
            .moved(0, -form.scroll(&self.cursor));
        painter.panel(panel);
        let mut rows = panel.inset(3 * metrics.unit);
        for place in 0..=Scores::PLACES {
            let entry = self.entries(context).get(place.wrapping_sub(1));
            let is_new = entry.is_some() && entry.copied() == context.store.newest();
            draw_row(painter, rows.cut_top(row_height(metrics)), place, entry, is_new);
        }
        page::draw(painter, "High scores", &form, &self.cursor);
    }

    fn describe(&self, context: &Context) -> String {
        let mut text = format!("High scores. {}. ", self.title());
        for (place, entry) in (1..).zip(self.entries(context)) {
            let Entry { score, lines, level, .. } = entry;
            let mark = if Some(*entry) == context.store.newest() { ", new" } else { "" };
            text += &format!(
                "{place}: {score}, lines {lines}, level {level}, {}{mark}. ",
                entry.date()
            );
        }
        if self.entries(context).is_empty() {
            text += "None yet. ";
        }
        text + &self.form(context.metrics).describe(&self.cursor) + "."
    }
}

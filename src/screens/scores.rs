//! The high scores, a mode at a time.

use super::catalogue::{GAMES, Listing};
use super::{Context, Goto, Screen, page};
use crate::platform::Input;
use crate::store::{Entry, Scores};
use crate::ui::words::{clock, grouped};
use crate::ui::{Cursor, Form, Icon, Look, Metrics, Painter, Rect, Style};

#[derive(Clone, Copy)]
enum Choice {
    Back,
    Table,
}

struct Table {
    name: String,
    title: String,
    game: &'static Listing,
}

/// Every mode's table, each followed by those of its variants that have been played.
fn tables(scores: &Scores) -> Vec<Table> {
    let mut tables = Vec::new();
    for game in GAMES {
        for mode in game.modes.iter().filter(|mode| mode.keeps_scores) {
            let (name, title) =
                (format!("{}/{}", game.name, mode.name), game.mode_title(mode.name));
            let variant = |(stored, _): (&str, _)| {
                let (option, value) =
                    stored.strip_prefix(&name)?.strip_prefix('?')?.split_once('=')?;
                Some(Table {
                    name: stored.to_owned(),
                    title: format!("{}, {value} {option}", mode.title),
                    game,
                })
            };
            let variants: Vec<_> = scores.tables().filter_map(variant).collect();
            tables.push(Table { name, title, game });
            tables.extend(variants);
        }
    }
    tables
}

pub struct ScoreTables {
    tables: Vec<Table>,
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
    /// Of the tables whose names start with `prefix`, opens the one with the newest entry, or else
    /// the first that has any.
    pub fn new(prefix: &str, context: &mut Context) -> ScoreTables {
        context.store.refresh_scores();
        let (scores, newest) = (context.store.scores(), context.store.newest());
        let tables = tables(scores);
        let rank = |table: &Table| {
            let entries = scores.table(&table.name);
            let has_newest = newest.is_some_and(|newest| entries.contains(&newest));
            (table.name != prefix, !table.name.starts_with(prefix), !has_newest, entries.is_empty())
        };
        let index = (0..tables.len()).min_by_key(|&index| rank(&tables[index])).unwrap_or(0);
        ScoreTables { tables, index, cursor: Cursor::on(1) }
    }

    fn table(&self) -> &Table {
        &self.tables[self.index]
    }

    fn entries<'a>(&self, context: &'a Context) -> &'a [Entry] {
        context.store.scores().table(&self.table().name)
    }

    fn form(&self, metrics: Metrics) -> Form<Choice> {
        let mut form = page::form(metrics, Choice::Back);
        let picker = Rect { h: metrics.target, ..page::column(metrics, 300) };
        form.add(Choice::Table, picker, "", Look::Stepper(self.table().title.clone()));
        form.end_scrolling(table_area(metrics).y + table_height(metrics) + 6 * metrics.unit);
        form
    }

    /// One line of the table: the headings at place 0, and a blank if there is no entry.
    fn draw_row(
        &self,
        painter: &mut Painter,
        row: Rect,
        place: usize,
        entry: Option<&Entry>,
        is_new: bool,
    ) {
        let (unit, theme) = (painter.metrics.unit, painter.theme);
        let (ink, dim_ink) =
            if is_new { (theme.on_accent, theme.on_accent) } else { (theme.text, theme.dim_text) };
        if is_new || place % 2 == 1 {
            painter.rounded(row, if is_new { theme.accent } else { theme.button.faded(0.55) });
        }
        let mut rest = row.inset_by(3 * unit, 0);
        let small = Style::text(unit, dim_ink).right();
        let (number, marker) = (rest.cut_left(10 * unit), rest.cut_left(11 * unit));
        if is_new {
            painter.icon(Icon::STAR, marker, unit, ink);
        }
        // From the right, with widths in units. A narrow window drops the later ones.
        let cells = entry.map(|entry| {
            [
                entry.date().to_string(),
                entry.count().to_string(),
                entry.level.to_string(),
                clock(entry.ticks),
            ]
        });
        let columns = [("Date", 54), (self.table().game.count, 30), ("Level", 32), ("Time", 36)];
        for (index, (heading, width)) in columns.into_iter().enumerate() {
            if index == 0 || rest.w >= (width + 58) * unit {
                let text = cells
                    .as_ref()
                    .map_or(if place == 0 { heading } else { "" }, |cells| &cells[index]);
                painter.text(text, rest.cut_right(width * unit), small);
            }
        }
        match entry {
            Some(entry) => {
                painter.text(&grouped(entry.score), rest, Style::display(unit, ink).right())
            }
            None => painter.text(if place == 0 { "Score" } else { "-" }, rest, small),
        }
        if place > 0 {
            painter.text(&place.to_string(), number, small);
        }
    }
}

impl Screen for ScoreTables {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Option<Goto> {
        match context.operate(&self.form(context.metrics), input, &mut self.cursor) {
            Some((Choice::Table, step)) => {
                self.index =
                    (self.index as i32 + step).rem_euclid(self.tables.len() as i32) as usize;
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
            self.draw_row(painter, rows.cut_top(row_height(metrics)), place, entry, is_new);
        }
        page::draw(painter, "High scores", &form, &self.cursor);
    }

    fn describe(&self, context: &Context) -> String {
        let mut text = format!("High scores. {}. ", self.table().title);
        let counted = self.table().game.count.to_ascii_lowercase();
        for (place, entry) in (1..).zip(self.entries(context)) {
            let (score, count, level) = (entry.score, entry.count(), entry.level);
            let mark = if Some(*entry) == context.store.newest() { ", new" } else { "" };
            text += &format!(
                "{place}: {score}, {counted} {count}, level {level}, {}{mark}. ",
                entry.date()
            );
        }
        if self.entries(context).is_empty() {
            text += "None yet. ";
        }
        text + &self.form(context.metrics).describe(&self.cursor) + "."
    }
}

//! The high scores and the tallies, a mode at a time.

mod scores;
mod tallies;

use super::catalogue::{GAMES, Records};
use super::{Context, Goto, Screen, page};
use crate::platform::Input;
use crate::store::{Scores, Store};
use crate::ui::{Cursor, Form, Look, Metrics, Painter, Rect};

#[derive(Clone, Copy)]
enum Choice {
    Back,
    Table,
}

struct Table {
    /// Its name in the store.
    name: String,
    title: String,
    records: Records,
}

impl Table {
    /// With the headings.
    fn rows(&self) -> i32 {
        1 + match self.records {
            Records::Tallies { levels } => levels.max(1) as i32,
            _ => Scores::PLACES as i32,
        }
    }

    fn is_empty(&self, store: &Store) -> bool {
        store.scores().table(&self.name).is_empty()
            && !store.results().tallies().iter().any(|(name, _)| name.starts_with(&self.name))
    }
}

/// Every mode's table, each followed by those of its variants that have been played.
fn tables(scores: &Scores) -> Vec<Table> {
    let mut tables = Vec::new();
    for game in GAMES {
        for mode in game.modes.iter().filter(|mode| mode.records != Records::None) {
            let (name, records) = (format!("{}/{}", game.name, mode.name), mode.records);
            let variant = |(stored, _): (&str, _)| {
                let (option, value) =
                    stored.strip_prefix(&name)?.strip_prefix('?')?.split_once('=')?;
                Some(Table {
                    name: stored.to_owned(),
                    title: format!("{}, {value} {option}", mode.title),
                    records,
                })
            };
            let variants: Vec<_> = scores.tables().filter_map(variant).collect();
            tables.push(Table { name, title: game.mode_title(mode.name), records });
            tables.extend(variants);
        }
    }
    tables
}

pub struct RecordsPage {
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

impl RecordsPage {
    /// Of the tables whose names start with `prefix`, opens the one with the newest entry, or else
    /// the first that has any.
    pub fn new(prefix: &str, context: &mut Context) -> RecordsPage {
        context.store.refresh();
        let store = &context.store;
        let tables = tables(store.scores());
        let rank = |table: &Table| {
            let has_newest = store
                .newest()
                .is_some_and(|newest| store.scores().table(&table.name).contains(&newest));
            (
                table.name != prefix,
                !table.name.starts_with(prefix),
                !has_newest,
                table.is_empty(store),
            )
        };
        let index = (0..tables.len()).min_by_key(|&index| rank(&tables[index])).unwrap_or(0);
        RecordsPage { tables, index, cursor: Cursor::on(1) }
    }

    fn table(&self) -> &Table {
        &self.tables[self.index]
    }

    fn panel(&self, metrics: Metrics) -> Rect {
        Rect {
            h: self.table().rows() * row_height(metrics) + 6 * metrics.unit,
            ..table_area(metrics)
        }
    }

    fn form(&self, metrics: Metrics) -> Form<Choice> {
        let mut form = page::form(metrics, Choice::Back);
        let picker = Rect { h: metrics.target, ..page::column(metrics, 300) };
        form.add(Choice::Table, picker, "", Look::Stepper(self.table().title.clone()));
        form.end_scrolling(self.panel(metrics).bottom() + 6 * metrics.unit);
        form
    }
}

impl Screen for RecordsPage {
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
        let (metrics, Table { name, records, .. }) = (context.metrics, self.table());
        let form = self.form(metrics);
        let panel = self.panel(metrics).moved(0, -form.scroll(&self.cursor));
        painter.panel(panel);
        let mut rows = panel.inset(3 * metrics.unit);
        for place in 0..self.table().rows() as usize {
            let row = rows.cut_top(row_height(metrics));
            if place % 2 == 1 {
                painter.rounded(row, painter.theme.button.faded(0.55));
            }
            match *records {
                Records::Scores { counted } => {
                    scores::draw_row(painter, row, &context.store, name, counted, place)
                }
                Records::Tallies { levels } => {
                    tallies::draw_row(painter, row, &context.store, name, levels, place)
                }
                Records::None => {}
            }
        }
        page::draw(painter, "High scores", &form, &self.cursor);
    }

    fn describe(&self, context: &Context) -> String {
        let table @ Table { name, title, records } = self.table();
        let rows = match *records {
            _ if table.is_empty(&context.store) => "None yet. ".to_owned(),
            Records::Scores { counted } => scores::describe(&context.store, name, counted),
            Records::Tallies { levels } => tallies::describe(&context.store, name, levels),
            Records::None => String::new(),
        };
        format!(
            "High scores. {title}. {rows}{}.",
            self.form(context.metrics).describe(&self.cursor)
        )
    }
}

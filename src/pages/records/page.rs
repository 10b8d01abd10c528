//! The page that leafs through the tables.

use super::tables::{LATEST, Table, tables};
use super::{chart, latest, scores, tallies};
use crate::formats::replay::{self, Purpose};
use crate::platform::Input;
use crate::shell::{
    self, Context, Dialog, Effect, Effects, Games, Question, Records, Request, Route, Screen,
};
use crate::store::{Finished, Scores};
use crate::text::text;
use crate::ui::words::sentences;
use crate::ui::{Cursor, Form, Icon, Look, Metrics, Painter, Rect, Style, page};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Back,
    Table,
    /// The replay of the game in this place.
    Watch(usize),
    RaceBest,
    OpenFile,
    /// Turns the rows from watching their replays to deleting them, or back.
    Tidy,
}

pub struct RecordsPage {
    games: Games,
    tables: Vec<Table>,
    index: usize,
    is_tidying: bool,
    deleting: Option<(Finished, Question)>,
    cursor: Cursor,
}

struct Layout {
    picker: Rect,
    panel: Rect,
    /// The headings, then each place.
    rows: Vec<Rect>,
    button: Rect,
    chart: Rect,
}

impl RecordsPage {
    /// Of the tables whose names start with `prefix`, opens the one with the newest entry, or else
    /// the first that has any.
    pub fn new(games: Games, prefix: &str, context: &Context) -> RecordsPage {
        let store = &context.store;
        let tables = tables(games, store);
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
        RecordsPage {
            games,
            tables,
            index,
            is_tidying: false,
            deleting: None,
            cursor: Cursor::on(1),
        }
    }

    fn table(&self) -> &Table {
        &self.tables[self.index]
    }

    fn has_replays(&self, context: &Context) -> bool {
        (1..=self.table().places())
            .any(|place| self.table().replay_at(place, &context.store).is_some())
    }

    fn ask_to_delete(&mut self, place: usize, context: &Context) {
        let dialog = Dialog {
            title: text!("ask-delete"),
            remark: text!("replay-in-place", place = place),
            footnote: text!("score-stays").to_owned(),
            choices: vec![(shell::Choice::Confirm, text!("confirm-delete-replay"))],
            ..Dialog::default()
        };
        let game = self.table().replay_at(place, &context.store);
        self.deleting = game.map(|game| (game.clone(), Question::new(dialog, context)));
    }

    fn title(&self) -> &'static str {
        if self.table().name == LATEST { text!("replays") } else { text!("high-scores") }
    }

    /// The button and the chart go beside the table if there is room, or else under it.
    fn layout(&self, context: &Context) -> Layout {
        let (metrics @ Metrics { unit, target, .. }, table) = (context.metrics, self.table());
        let is_wide =
            matches!(table.records, Records::Scores { .. }) && metrics.safe.w >= 400 * unit;
        let mut column = page::column(metrics, if is_wide { 490 } else { 300 });
        let picker = Rect { h: target, ..column.cut_top(0) };
        column.y += target + 4 * unit;
        let side = column.cut_right(if is_wide { column.w * 2 / 5 } else { 0 });
        let room = metrics.safe.bottom() - column.y - 14 * unit;
        let usual = (room / (Scores::PLACES as i32 + 1)).clamp(14 * unit, 22 * unit);
        let mut row = column.inset_by(3 * unit, 0).moved(0, 3 * unit);
        let place = |place| {
            // A row with a replay can be pressed.
            row = Rect {
                y: row.bottom(),
                h: match table.replay_at(place, &context.store) {
                    Some(_) => target.max(20 * unit),
                    None if (1..=context.store.scores().table(&table.name).len())
                        .contains(&place) =>
                    {
                        usual.max(20 * unit)
                    }
                    None => usual,
                },
                ..row
            };
            row
        };
        let rows = Vec::from_iter((0..=table.places()).map(place));
        let panel = Rect { h: rows[table.places()].bottom() + 3 * unit - column.y, ..column };
        let rest = if is_wide {
            Rect { x: side.x + 5 * unit, w: side.w - 5 * unit, ..side }
        } else {
            Rect { y: panel.bottom() + 4 * unit, ..column }
        };
        let chart = Rect {
            h: if matches!(table.records, Records::Scores { .. }) {
                chart::HEIGHT_UNITS * unit
            } else {
                0
            },
            ..rest
        };
        let button = Rect { y: chart.bottom() + 4 * unit * chart.h.min(1), h: target, ..rest };
        Layout { picker, panel, rows, button, chart }
    }

    fn form(&self, layout: &Layout, context: &Context) -> Form<Choice> {
        let (table, mut form) = (self.table(), page::form(context.metrics, Choice::Back));
        let unit = context.metrics.unit;
        let title = context.atlas.shortened(
            &table.title,
            layout.picker.w - 30 * unit,
            Style::measure(unit),
        );
        form.add(Choice::Table, layout.picker, "", Look::Stepper(title));
        for (place, &row) in layout.rows.iter().enumerate() {
            if table.replay_at(place, &context.store).is_some() {
                form.add(
                    Choice::Watch(place),
                    row,
                    &text!(
                        if self.is_tidying { "delete-place" } else { "watch-place" },
                        place = place
                    ),
                    Look::Custom,
                );
            }
        }
        let button = match table.records {
            Records::None => Some((Choice::OpenFile, text!("open-replay"))),
            _ => table
                .replay_at(1, &context.store)
                .map(|_| (Choice::RaceBest, text!("race-your-best"))),
        };
        let mut bottom = layout.panel.bottom().max(layout.chart.bottom());
        let tidy = if self.is_tidying { text!("stop-deleting") } else { text!("delete-replays") };
        let tidy = self.has_replays(context).then_some((Choice::Tidy, tidy));
        let mut place = layout.button;
        for (choice, label) in button.into_iter().chain(tidy) {
            form.add(choice, place, label, Look::Button);
            bottom = bottom.max(place.bottom());
            place.y += place.h + 3 * context.metrics.unit;
        }
        form.end_scrolling(bottom + 6 * context.metrics.unit);
        form.in_listed_order()
    }
}

impl Screen for RecordsPage {
    fn handle(&mut self, input: &Input, context: &Context, effects: &mut Effects) {
        if let Some((game, question)) = &mut self.deleting {
            let Some(answer) = question.handle(input, context, effects) else { return };
            if answer == shell::Choice::Confirm {
                effects.push(Effect::DeleteReplay(game.clone()));
                self.cursor.shift_focus(-1);
            }
            self.deleting = None;
            return;
        }
        let form = self.form(&self.layout(context), context);
        let (purpose, place) = match effects.operate(&form, input, &mut self.cursor) {
            Some((Choice::Tidy, _)) => return self.is_tidying ^= true,
            Some((Choice::Watch(place), _)) if self.is_tidying => {
                return self.ask_to_delete(place, context);
            }
            Some((Choice::Watch(place), _)) => (Purpose::Watch, place),
            Some((Choice::RaceBest, _)) => (Purpose::Race, 1),
            Some((Choice::Table, step)) => {
                self.index =
                    (self.index as i32 + step).rem_euclid(self.tables.len() as i32) as usize;
                return;
            }
            Some((Choice::OpenFile, _)) => return effects.request(Request::OpenFile),
            Some((Choice::Back, _)) => return effects.back(),
            None => return,
        };
        match self
            .table()
            .replay_at(place, &context.store)
            .map(|game| context.store.replay_of(game))
        {
            Some(Ok(recorded)) => effects.open(Route::Text(replay::link(purpose, &recorded))),
            Some(Err(cause)) => effects.warn(text!("cant-open-game", cause = cause.to_string())),
            None => {}
        }
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let (unit, theme, store) = (context.metrics.unit, painter.theme, &context.store);
        let (layout, table @ Table { name, records, .. }) = (self.layout(context), self.table());
        let form = self.form(&layout, context);
        let scrolled = |rect: Rect| rect.moved(0, -form.scroll(&self.cursor));
        let has_replays = self.has_replays(context);
        painter.panel(scrolled(layout.panel));
        for (place, mut row) in layout.rows.into_iter().map(scrolled).enumerate() {
            if place % 2 == 1 {
                painter.rounded(row, theme.button.faded(0.55));
            }
            let (whole, play) = (row, row.cut_right(if has_replays { 13 * unit } else { 0 }));
            match *records {
                Records::Scores { counted } => {
                    scores::draw_row(painter, row, store, name, text!(counted), place)
                }
                Records::Tallies { levels } => {
                    tallies::draw_row(painter, row, store, name, levels, place)
                }
                Records::None => latest::draw_row(painter, row, self.games, store, place),
            }
            if table.replay_at(place, store).is_some() {
                let icon = if self.is_tidying { Icon::BIN } else { Icon::PLAY };
                painter.icon(icon, play, unit, theme.dim_text);
            }
            if form.focused(&self.cursor) == Some(Choice::Watch(place)) {
                painter.outline(whole, unit, theme.text);
            }
        }
        if layout.chart.h > 0 {
            chart::draw(painter, scrolled(layout.chart), store, name);
        }
        page::draw(painter, self.title(), &form, &self.cursor);
        if let Some((_, question)) = &self.deleting {
            question.draw(painter, context);
        }
    }

    fn takes_every_key(&self) -> bool {
        self.deleting.is_some()
    }

    fn describe(&self, context: &Context) -> String {
        if let Some((_, question)) = &self.deleting {
            return question.describe(context);
        }
        let table @ Table { name, title, records } = self.table();
        let rows = match *records {
            _ if table.is_empty(&context.store) => text!("none-yet").to_owned(),
            Records::Scores { counted } => {
                let table = scores::describe(&context.store, name, text!(counted));
                sentences([table, chart::describe(&context.store, name)])
            }
            Records::Tallies { levels } => tallies::describe(&context.store, name, levels),
            Records::None => latest::describe(self.games, &context.store),
        };
        let focus = self.form(&self.layout(context), context).describe(&self.cursor);
        sentences([self.title(), title, &rows, &focus])
    }
}

//! The unfinished games, to continue or delete.

use std::collections::HashMap;

use crate::platform::{Input, Report};
use crate::shell::{
    Choice, Context, Dialog, Effect, Effects, Games, Question, Route, Screen, game_of, title_of,
};
use crate::store::{SaveHead, SaveId};
use crate::text::text;
use crate::ui::words::{self, sentences};
use crate::ui::{Cursor, Form, Icon, Look, Painter, Rect, Style, page};

const ROW_UNITS: i32 = 54;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Back,
    Continue(SaveId),
    Delete(SaveId),
    Export,
}

/// What only playing through a game can tell.
#[derive(Default)]
struct Preview {
    board: String,
    progress: String,
}

struct Layout<'a> {
    form: Form<Item>,
    advice: Rect,
    rows: Vec<(&'a SaveHead, Rect)>,
}

pub struct UnfinishedPage {
    games: Games,
    /// By id and order. They are made as their rows come into sight.
    previews: HashMap<(SaveId, i64), Preview>,
    deleting: Option<(SaveId, Question)>,
    cursor: Cursor,
}

fn advice(context: &Context) -> String {
    match context.store.unfinished().next() {
        _ if context.store.is_full() => text!("games-full").to_owned(),
        None => text!("games-none").to_owned(),
        Some(_) if context.may_be_deleted => Report::NotPersistent.to_string(),
        Some(_) => String::new(),
    }
}

impl UnfinishedPage {
    pub fn new(games: Games, context: &Context) -> UnfinishedPage {
        let cursor = Cursor::on(context.store.unfinished().count().min(1));
        UnfinishedPage { games, previews: HashMap::new(), deleting: None, cursor }
    }

    fn layout<'a>(&self, context: &'a Context) -> Layout<'a> {
        let (metrics, unit) = (context.metrics, context.metrics.unit);
        let (mut form, mut column) = (page::form(metrics, Item::Back), page::column(metrics, 260));
        let (words, style) = (advice(context), Style::measure(unit));
        let lines = if words.is_empty() {
            0
        } else {
            context.atlas.wrap(&words, column.w, style).len() as i32
        };
        let advice = column.cut_top(lines * style.leading() + 4 * unit * lines.min(1));
        let mut rows = Vec::new();
        for head in context.store.unfinished() {
            let mut row = Rect { h: ROW_UNITS * unit, ..column.cut_top((ROW_UNITS + 3) * unit) };
            let delete = row.cut_right(metrics.target);
            row.cut_right(2 * unit);
            form.add(Item::Continue(head.id), row, "", Look::Button);
            form.add(Item::Delete(head.id), delete, text!("delete"), Look::Icon(Icon::BIN));
            rows.push((head, row));
        }
        let export = Rect { h: metrics.target, ..column };
        form.add(Item::Export, export, text!("export"), Look::Button);
        form.end_scrolling(export.bottom() + 6 * unit);
        for (_, row) in &mut rows {
            row.y -= form.scroll(&self.cursor);
        }
        Layout { advice: advice.moved(0, -form.scroll(&self.cursor)), form, rows }
    }

    /// The first game in sight that has no preview yet.
    fn wanted<'a>(&self, context: &'a Context) -> Option<&'a SaveHead> {
        let mut rows = self.layout(context).rows.into_iter();
        let is_wanted = |(head, row): &(&SaveHead, Rect)| {
            row.overlaps(context.metrics.screen)
                && !self.previews.contains_key(&(head.id, head.order))
        };
        rows.find(is_wanted).map(|(head, _)| head)
    }

    /// Its title, progress, date and whether it counts.
    fn lines(&self, head: &SaveHead, context: &Context) -> [String; 4] {
        let preview = self.previews.get(&(head.id, head.order));
        [
            title_of(self.games, &head.mode),
            preview.map(|preview| preview.progress.clone()).unwrap_or_default(),
            head.date().map(words::date).unwrap_or_default(),
            if head.sets_record(context.today()) { "" } else { text!("no-record") }.to_owned(),
        ]
    }

    fn head(id: SaveId, context: &Context) -> Option<&SaveHead> {
        context.store.unfinished().find(|head| head.id == id)
    }
}

impl Screen for UnfinishedPage {
    fn think(&mut self, context: &Context) {
        let Some(head) = self.wanted(context) else { return };
        let restored = context.store.open_save(head.id).ok().and_then(|open| {
            let play = game_of(self.games, &head.mode)?.restore(&open.save, context).ok()?;
            Some(Preview { board: play.board(), progress: play.progress() })
        });
        let unread =
            || Preview { progress: text!("games-unreadable").to_owned(), ..Preview::default() };
        self.previews.insert((head.id, head.order), restored.unwrap_or_else(unread));
    }

    fn handle(&mut self, input: &Input, context: &Context, effects: &mut Effects) {
        if let Some((id, question)) = &mut self.deleting {
            let Some(answer) = question.handle(input, context, effects) else { return };
            if answer == Choice::Confirm {
                effects.push(Effect::Delete(*id));
                // Off the bin, or the next press would ask about another game.
                self.cursor.shift_focus(-1);
            }
            self.deleting = None;
            return;
        }
        match effects.operate(&self.layout(context).form, input, &mut self.cursor) {
            Some((Item::Back, _)) => effects.back(),
            Some((Item::Export, _)) => effects.push(Effect::Export),
            Some((Item::Continue(id), _)) => effects.open(Route::Save(id)),
            Some((Item::Delete(id), _)) => {
                let Some(head) = Self::head(id, context) else { return };
                let [remark, footnote, ..] = self.lines(head, context);
                let choices = vec![(Choice::Confirm, text!("confirm-delete"))];
                let dialog = Dialog {
                    title: text!("ask-delete"),
                    remark,
                    footnote,
                    choices,
                    ..Dialog::default()
                };
                self.deleting = Some((id, Question::new(dialog, context)));
            }
            None => {}
        }
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let (unit, theme, Layout { form, advice: mut words, rows }) =
            (context.metrics.unit, painter.theme, self.layout(context));
        form.draw_scrolling(painter, &self.cursor);
        let color = if context.store.is_full() { theme.danger } else { theme.dim_text };
        painter.paragraph(&advice(context), &mut words, Style::text(unit, color));
        for (head, row) in rows.into_iter().filter(|(_, row)| row.overlaps(context.metrics.screen))
        {
            let mut inside = Rect { h: row.h - 2 * unit, ..row }.inset(2 * unit);
            let picture = inside.cut_left(inside.h.min(inside.w / 3));
            let board = self.previews.get(&(head.id, head.order)).filter(|it| !it.board.is_empty());
            if let Some((game, preview)) = game_of(self.games, &head.mode).zip(board) {
                (game.listing().diagram)(painter, &preview.board, picture);
            }
            inside.cut_left(3 * unit);
            let is_focused = form.focused(&self.cursor) == Some(Item::Continue(head.id));
            let colors = [theme.text, theme.text, theme.dim_text, theme.accent];
            let lines = self.lines(head, context).into_iter().zip(colors);
            let lines = Vec::from_iter(lines.filter(|(line, _)| !line.is_empty()));
            inside = inside.centered(inside.w, 12 * unit * lines.len() as i32);
            for (line, color) in lines {
                let style = Style::text(unit, if is_focused { theme.on_accent } else { color });
                painter.text(
                    &painter.shortened(&line, inside.w, style),
                    inside.cut_top(12 * unit),
                    style,
                );
            }
        }
        page::draw_title_bar(painter, text!("games-title"));
        form.draw(painter, &self.cursor);
        if let Some((_, question)) = &self.deleting {
            question.draw(painter, context);
        }
    }

    fn describe(&self, context: &Context) -> String {
        let form = self.layout(context).form;
        let game = |id| Self::head(id, context).map(|head| sentences(self.lines(head, context)));
        let focus = match (&self.deleting, form.focused(&self.cursor)) {
            (Some((_, question)), _) => question.describe(context),
            (_, Some(Item::Continue(id))) => {
                sentences([&game(id).unwrap_or_default(), text!("continue")])
            }
            (_, Some(Item::Delete(id))) => {
                sentences([&game(id).unwrap_or_default(), text!("delete")])
            }
            _ => form.describe(&self.cursor),
        };
        let count = text!("games-count", count = context.store.unfinished().count());
        sentences([count, advice(context), focus])
    }

    fn link(&self) -> Option<String> {
        Some("games".to_owned())
    }

    fn takes_every_key(&self) -> bool {
        self.deleting.is_some()
    }

    fn is_moving(&self, context: &Context) -> bool {
        self.wanted(context).is_some()
    }
}

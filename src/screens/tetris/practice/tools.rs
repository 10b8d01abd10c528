//! The page of practice's options and tools. A gamepad reaches them all here.

use super::study::Study;
use crate::formats::fumen::MAX_PAGES;
use crate::platform::Input;
use crate::screens::{Context, Request, page};
use crate::ui::keys::Tool;
use crate::ui::{Cursor, Form, Look, Painter, Rect, Style};

#[derive(Clone, Copy)]
enum Item {
    Back,
    Gravity,
    Retry,
    CopyLink,
    Use(Tool),
}

/// Two to a row. The last two are for a fumen with several pages.
const BUTTONS: [(Item, &str); 10] = [
    (Item::Use(Tool::Undo), "Undo"),
    (Item::Use(Tool::Redo), "Redo"),
    (Item::Use(Tool::Edit), "Edit"),
    (Item::Use(Tool::New), "New game"),
    (Item::Use(Tool::Copy), "Copy fumen"),
    (Item::CopyLink, "Copy link"),
    (Item::Use(Tool::Paste), "Paste fumen"),
    (Item::Use(Tool::Hint), "Hint"),
    (Item::Use(Tool::Previous), "Prev page"),
    (Item::Use(Tool::Next), "Next page"),
];

pub struct ToolsPage {
    cursor: Cursor,
}

impl ToolsPage {
    pub fn new() -> ToolsPage {
        ToolsPage { cursor: Cursor::on(1) }
    }

    /// The form, and under it the place for the whole of a page's comment.
    fn form(study: &Study, context: &Context) -> (Form<Item>, Rect) {
        let (metrics, gap) = (context.metrics, 3 * context.metrics.unit);
        let (mut form, mut column) = (page::form(metrics, Item::Back), page::column(metrics, 220));
        let mut row = || Rect { h: metrics.target, ..column.cut_top(metrics.target + gap) };
        for (item, label, is_on) in [
            (Item::Gravity, "Gravity", study.has_gravity()),
            (Item::Retry, "Finesse retry", study.retries),
        ] {
            form.add(item, row(), label, Look::Stepper(if is_on { "On" } else { "Off" }.into()));
        }
        let (always, pager) = BUTTONS.split_at(8);
        for pair in always.chunks(2).chain(study.has_pages().then_some(pager)) {
            let row = row();
            for (index, &(item, label)) in (0..).zip(pair) {
                form.add(item, row.column(index, pair.len() as i32, gap), label, Look::Button);
            }
        }
        let style = Style::measure(metrics.unit);
        let lines = context.atlas.wrap(&study.page_words(), column.w, style).len() as i32;
        form.end_scrolling(column.y + lines * style.leading() + gap);
        (form, column)
    }

    /// Says whether the page is done with, and if so with which tool.
    pub fn handle(
        &mut self,
        input: &Input,
        study: &mut Study,
        context: &mut Context,
    ) -> Option<Option<Tool>> {
        if page::is_back_key(input) {
            return Some(None);
        }
        match context.operate(&Self::form(study, context).0, input, &mut self.cursor)?.0 {
            Item::Back => return Some(None),
            Item::Use(tool) => return Some(Some(tool)),
            Item::Gravity => study.toggle_gravity(),
            Item::Retry => study.retries ^= true,
            Item::CopyLink => {
                context.hand_over(Request::CopyLink(study.link(MAX_PAGES)), "Link copied.");
                return Some(None);
            }
        }
        None
    }

    pub fn draw(&self, painter: &mut Painter, study: &Study, context: &Context) {
        let (form, words) = Self::form(study, context);
        let mut words = words.moved(0, -form.scroll(&self.cursor));
        let style = Style::text(context.metrics.unit, painter.theme.dim_text);
        painter.paragraph(&study.page_words(), &mut words, style);
        page::draw(painter, "Tools", &form, &self.cursor);
    }

    pub fn describe(&self, study: &Study, context: &Context) -> String {
        format!("Practice tools. {}.", Self::form(study, context).0.describe(&self.cursor))
    }
}

//! The page of practice's options and tools. A gamepad reaches them all here.

use super::pages;
use super::study::Study;
use crate::games::falling::{PracticeLog, rule_words};
use crate::platform::Input;
use crate::rules::tetris::Rule;
use crate::shell::{Choice, Context, Effects, Request};
use crate::text::text;
use crate::ui::keys::Tool;
use crate::ui::words::{sentences, switch};
use crate::ui::{Cursor, Form, Look, Painter, Rect, Style, page};

#[derive(Clone, Copy)]
enum Item {
    Back,
    Gravity,
    Retry,
    Rate,
    CopyLink,
    Use(Tool),
}

/// In rows a minute.
const RATE_STEP: i32 = 10;
const MOST_RATE: u32 = 200;

/// Two to a row. The last two are for a fumen with several pages.
const BUTTONS: [(Item, &str); 10] = [
    (Item::Use(Tool::Undo), "key-undo"),
    (Item::Use(Tool::Redo), "key-redo"),
    (Item::Use(Tool::Edit), "key-edit"),
    (Item::Use(Tool::New), "key-new"),
    (Item::Use(Tool::Copy), "copy-fumen"),
    (Item::CopyLink, "copy-link"),
    (Item::Use(Tool::Paste), "paste-fumen"),
    (Item::Use(Tool::Hint), "key-hint"),
    (Item::Use(Tool::Previous), "previous-page"),
    (Item::Use(Tool::Next), "next-page"),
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
            (Item::Gravity, text!("gravity"), study.has_gravity()),
            (Item::Retry, text!("retry-option"), study.retries),
        ] {
            form.add(item, row(), label, Look::Stepper(switch(is_on)));
        }
        let rate = rule_words::value(Rule::Garbage, study.garbage_rate());
        let (always, pager) = BUTTONS.split_at(8);
        for pair in always.chunks(2).chain(study.has_pages().then_some(pager)) {
            let row = row();
            for (index, &(item, label)) in (0..).zip(pair) {
                form.add(
                    item,
                    row.column(index, pair.len() as i32, gap),
                    text!(label),
                    Look::Button,
                );
            }
        }
        form.add(Item::Use(Tool::Solve), row(), Tool::Solve.name(), Look::Button);
        form.add(Item::Rate, row(), &rule_words::label(Rule::Garbage), Look::Stepper(rate));
        form.add(Item::Use(Tool::Garbage), row(), text!("garbage-now"), Look::Button);
        let style = Style::measure(metrics.unit);
        let lines = context.atlas.wrap(&study.page_words(), column.w, style).len() as i32;
        form.end_scrolling(column.y + lines * style.leading() + gap);
        (form, column)
    }

    /// Any choice closes the page.
    pub fn handle(
        &mut self,
        input: &Input,
        log: &mut PracticeLog<Study>,
        context: &Context,
        effects: &mut Effects,
    ) -> Option<Choice> {
        if page::is_back_key(input) {
            return Some(Choice::Stay);
        }
        let (item, step) =
            effects.operate(&Self::form(log.study(), context).0, input, &mut self.cursor)?;
        match item {
            Item::Back => return Some(Choice::Stay),
            Item::Use(tool) => return Some(Choice::Tool(tool)),
            Item::Gravity => log.perform("gravity"),
            Item::Rate => {
                let rate = log.study().garbage_rate().saturating_add_signed(RATE_STEP * step);
                log.perform(&format!("rate {}", rate.min(MOST_RATE)));
            }
            Item::Retry => log.perform("retry"),
            Item::CopyLink => {
                let link = pages::link(log.study().history(), log.study().game());
                effects.copy(Request::CopyLink(link), text!("link-copied"));
                return Some(Choice::Resume);
            }
        }
        None
    }

    pub fn draw(&self, painter: &mut Painter, study: &Study, context: &Context) {
        let (form, words) = Self::form(study, context);
        let mut words = words.moved(0, -form.scroll(&self.cursor));
        let style = Style::text(context.metrics.unit, painter.theme.dim_text);
        painter.paragraph(&study.page_words(), &mut words, style);
        page::draw(painter, text!("key-tools"), &form, &self.cursor);
    }

    pub fn describe(&self, study: &Study, context: &Context) -> String {
        sentences([text!("tools-status"), &Self::form(study, context).0.describe(&self.cursor)])
    }
}

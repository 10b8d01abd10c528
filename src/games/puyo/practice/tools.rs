//! The page of Practice's options and tools. A gamepad reaches them all here.

use super::study::Study;
use crate::bots::puyo::{self, Goal};
use crate::games::falling::PracticeLog;
use crate::games::puyo::wording;
use crate::platform::Input;
use crate::shell::{Choice, Context, Effects};
use crate::text::text;
use crate::ui::keys::Tool;
use crate::ui::words::{sentences, switch};
use crate::ui::{Cursor, Form, Look, Painter, Rect, page};

#[derive(Clone, Copy)]
enum Item {
    Back,
    Numbers,
    Form,
    Links,
    Use(Tool),
}

const BUTTONS: [[Tool; 2]; 4] = [
    [Tool::Hint, Tool::Steps],
    [Tool::Undo, Tool::Redo],
    [Tool::Edit, Tool::New],
    [Tool::Copy, Tool::Paste],
];

pub struct ToolsPage {
    cursor: Cursor,
}

impl ToolsPage {
    pub fn new() -> ToolsPage {
        ToolsPage { cursor: Cursor::on(1) }
    }

    fn form(study: &Study, context: &Context) -> Form<Item> {
        let (metrics, gap) = (context.metrics, 3 * context.metrics.unit);
        let (mut form, mut column) = (page::form(metrics, Item::Back), page::column(metrics, 220));
        let mut row = || Rect { h: metrics.target, ..column.cut_top(metrics.target + gap) };
        for (item, label, value) in [
            (Item::Numbers, text!("numbers-option"), switch(study.shows_numbers)),
            (Item::Form, text!("form-option"), wording::form(study.goal.form).to_owned()),
            (Item::Links, text!("links-option"), study.goal.links.to_string()),
        ] {
            form.add(item, row(), label, Look::Stepper(value));
        }
        for pair in BUTTONS {
            let row = row();
            for (index, tool) in (0..).zip(pair) {
                form.add(Item::Use(tool), row.column(index, 2, gap), tool.name(), Look::Button);
            }
        }
        form.end_scrolling(column.y + gap);
        form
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
            effects.operate(&Self::form(log.study(), context), input, &mut self.cursor)?;
        let (Goal { form, links }, all) = (log.study().goal, puyo::Form::ALL);
        match item {
            Item::Back => return Some(Choice::Stay),
            Item::Use(tool) => return Some(Choice::Tool(tool)),
            Item::Numbers => log.perform("numbers"),
            Item::Form => {
                let form = all[(form as i32 + step).rem_euclid(all.len() as i32) as usize];
                log.perform(&format!("goal {} {links}", form.name()));
            }
            // The study refuses a length beyond either end.
            Item::Links => log.perform(&format!("goal {} {}", form.name(), links as i32 + step)),
        }
        None
    }

    pub fn draw(&self, painter: &mut Painter, study: &Study, context: &Context) {
        page::draw(painter, text!("key-tools"), &Self::form(study, context), &self.cursor);
    }

    pub fn describe(&self, study: &Study, context: &Context) -> String {
        sentences([text!("tools-status"), &Self::form(study, context).describe(&self.cursor)])
    }
}

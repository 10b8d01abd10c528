//! The page for typing a move's comment, by keys or on the screen.

use crate::platform::{Input, TextField};
use crate::shell::{Context, Effects};
use crate::text::text;
use crate::ui::keyboard::{self, Stroke};
use crate::ui::words::sentences;
use crate::ui::{Cursor, Form, Look, Metrics, Painter, Rect, Style, page};

const MOST_LETTERS: usize = 2000;
const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz .,1234567890-+#=!?'()";

#[derive(Clone, Copy)]
enum Item {
    Done,
    Delete,
    Clear,
    Capitals,
    Letter(char),
}

pub struct CommentPage {
    pub text: String,
    /// For the next letter on the screen.
    is_capital: bool,
    cursor: Cursor,
}

fn field(metrics: Metrics) -> Rect {
    let rows = if metrics.safe.h >= 300 * metrics.unit { 5 } else { 2 };
    Rect { h: (12 * rows + 6) * metrics.unit, ..page::column(metrics, 280) }
}

impl CommentPage {
    pub fn new(text: String) -> CommentPage {
        CommentPage { is_capital: text.is_empty(), text, cursor: Cursor::on(1) }
    }

    fn form(&self, metrics: Metrics) -> Form<Item> {
        let (mut form, field, gap) =
            (page::form(metrics, Item::Done), field(metrics), 2 * metrics.unit);
        let row = Rect { y: field.bottom() + 2 * gap, h: metrics.target, ..field };
        let buttons = [
            (Item::Done, text!("done")),
            (Item::Clear, text!("editor-clear")),
            (Item::Capitals, text!("capitals")),
            (Item::Delete, text!("delete")),
        ];
        for (index, (item, label)) in (0..).zip(buttons) {
            form.add(item, row.column(index, 4, gap), label, Look::Button);
        }
        let keys = row.moved(0, metrics.target + gap);
        keyboard::add_letters(&mut form, metrics, keys, LETTERS, self.is_capital, Item::Letter);
        form
    }

    fn has_room_for(&self, text: &str, effects: &mut Effects) -> bool {
        let has_room = self.text.chars().count() + text.chars().count() <= MOST_LETTERS;
        if !has_room {
            effects.warn(text!("comment-full", most = MOST_LETTERS));
        }
        has_room
    }

    /// Adds `text`, unless the comment would be too long.
    pub fn write(&mut self, text: &str, effects: &mut Effects) {
        if !self.has_room_for(text, effects) {
            return;
        }
        self.text += &text.replace(char::is_control, " ");
        self.is_capital = false;
    }

    /// Says whether it is done. Going back keeps the comment too.
    pub fn handle(&mut self, input: &Input, context: &Context, effects: &mut Effects) -> bool {
        if let Input::Edited(text) = input {
            let before = std::mem::take(&mut self.text);
            // One that came in a file may be over the limit, and can still be made shorter.
            if text.len() < before.len() || self.has_room_for(text, effects) {
                self.text = text.replace(char::is_control, " ");
            } else {
                self.text = before;
            }
        }
        let item = match keyboard::stroke(input, true) {
            Some(Stroke::Letter(letter)) => Some(Item::Letter(letter)),
            Some(Stroke::Delete) => Some(Item::Delete),
            Some(Stroke::Spent) => None,
            None if page::is_back_key(input) => Some(Item::Done),
            None => {
                effects.operate(&self.form(context.metrics), input, &mut self.cursor).map(|it| it.0)
            }
        };
        match item {
            Some(Item::Done) => return true,
            Some(Item::Delete) => _ = self.text.pop(),
            Some(Item::Clear) => self.text.clear(),
            Some(Item::Capitals) => self.is_capital ^= true,
            Some(Item::Letter(letter)) => self.write(&letter.to_string(), effects),
            None => {}
        }
        // After real typing, Enter is for Done and not for the key that the mouse lies on.
        if matches!(input, Input::Typed(_) | Input::Edited(_)) {
            self.cursor = Cursor::on(1);
        }
        false
    }

    pub fn draw(&self, painter: &mut Painter, context: &Context) {
        let (unit, theme, form) = (context.metrics.unit, painter.theme, self.form(context.metrics));
        let field = field(context.metrics).moved(0, -form.scroll(&self.cursor));
        let (shown, style) = match self.text.is_empty() {
            true => (text!("comment-advice").to_owned(), Style::text(unit, theme.dim_text)),
            false => (format!("{}_", self.text), Style::text(unit, theme.text)),
        };
        let mut room = field.inset_by(4 * unit, 3 * unit);
        painter.plate(field, theme.cell, theme.edge);
        // The end is where the typing is.
        let lines = context.atlas.wrap(&shown, room.w, style);
        for line in &lines[lines.len().saturating_sub((room.h / style.leading()) as usize)..] {
            painter.text(line, room.cut_top(style.leading()), style);
        }
        page::draw(painter, text!("comment"), &form, &self.cursor);
    }

    pub fn text_field(&self, context: &Context) -> TextField {
        let place =
            field(context.metrics).moved(0, -self.form(context.metrics).scroll(&self.cursor));
        keyboard::text_field(text!("comment"), &self.text, place)
    }

    pub fn describe(&self, context: &Context) -> String {
        sentences([
            text!("comment"),
            &self.text,
            &self.form(context.metrics).describe(&self.cursor),
        ])
    }
}

//! The question before anything is lost.

use super::context::Context;
use super::dialog::{Choice, Dialog};
use super::effects::Effects;
use crate::platform::Input;
use crate::text::text;
use crate::ui::{Cursor, Painter, page};

/// The second half of a double click, or of a bouncing key, comes sooner than this.
const ANSWER_AFTER_MS: f64 = 500.0;

/// A dialog that opens on Cancel, and takes no other answer until it can have been read.
pub struct Question {
    dialog: Dialog,
    cursor: Cursor,
    asked_at: f64,
}

impl Question {
    pub fn new(mut dialog: Dialog, context: &Context) -> Question {
        dialog.choices.insert(0, (Choice::Cancel, text!("cancel")));
        Question { dialog, cursor: Cursor::on(0), asked_at: context.now }
    }

    pub fn handle(
        &mut self,
        input: &Input,
        context: &Context,
        effects: &mut Effects,
    ) -> Option<Choice> {
        if page::is_back_key(input) {
            return Some(Choice::Cancel);
        }
        let is_early = context.now < self.asked_at + ANSWER_AFTER_MS;
        if is_early && matches!(input, Input::Pointer(_)) {
            return None;
        }
        let answer = self.dialog.handle(input, &mut self.cursor, context, effects)?;
        (answer == Choice::Cancel || !is_early).then_some(answer)
    }

    pub fn draw(&self, painter: &mut Painter, context: &Context) {
        self.dialog.draw(painter, context, &self.cursor, 1.0);
    }

    pub fn describe(&self, context: &Context) -> String {
        self.dialog.describe(context, &self.cursor)
    }
}

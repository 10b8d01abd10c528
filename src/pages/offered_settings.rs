//! After an import, the question whether to take the file's settings too.

use crate::platform::Input;
use crate::shell::{Choice, Context, Dialog, Effects, Screen};
use crate::store::Settings;
use crate::text::text;
use crate::ui::{Cursor, Painter};

pub struct OfferedSettings {
    settings: Settings,
    dialog: Dialog,
    cursor: Cursor,
}

impl OfferedSettings {
    pub fn new(context: &Context) -> Option<OfferedSettings> {
        let dialog = Dialog {
            title: text!("settings"),
            remark: text!("offered-settings").to_owned(),
            choices: vec![
                (Choice::Cancel, text!("keep-settings")),
                (Choice::Confirm, text!("take-settings")),
            ],
            ..Dialog::default()
        };
        Some(OfferedSettings {
            settings: context.offered_settings.clone()?,
            dialog,
            cursor: Cursor::on(0),
        })
    }
}

impl Screen for OfferedSettings {
    fn handle(&mut self, input: &Input, context: &Context, effects: &mut Effects) {
        let Some(answer) = self.dialog.handle(input, &mut self.cursor, context, effects) else {
            return;
        };
        if answer == Choice::Confirm {
            let theirs = self.settings.clone();
            effects.change_settings(move |settings| *settings = settings.taking(&theirs));
        }
        effects.back();
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        self.dialog.draw(painter, context, &self.cursor, 1.0);
    }

    fn describe(&self, context: &Context) -> String {
        self.dialog.describe(context, &self.cursor)
    }
}

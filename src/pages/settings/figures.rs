//! Which figures stand beside a field of Tetris, and what each means.

use crate::platform::Input;
use crate::rules::tetris::Rate;
use crate::shell::{Context, Effects, Screen};
use crate::store::{Choice, Shown};
use crate::text::text;
use crate::ui::words::sentences;
use crate::ui::{Cursor, Painter, Sheet, Tone, rates};

pub struct FiguresPage {
    cursor: Cursor,
}

impl FiguresPage {
    pub fn new() -> FiguresPage {
        FiguresPage { cursor: Cursor::on(1) }
    }

    /// `None` is the way back.
    fn sheet(context: &Context) -> Sheet<'_, Option<Rate>> {
        let mut sheet = context.sheet(None);
        for rate in Rate::ALL {
            let when = match context.settings().figures[rate as usize] {
                Shown::Never => text!("shown-never"),
                Shown::InVersus => text!("shown-versus"),
                Shown::Always => text!("settings-always"),
            };
            sheet.stepper(Some(rate), rates::label(rate), when);
            sheet.paragraph(rates::explanation(rate), Tone::Dim);
        }
        sheet
    }
}

impl Screen for FiguresPage {
    fn handle(&mut self, input: &Input, context: &Context, effects: &mut Effects) {
        match effects.operate(&Self::sheet(context).form, input, &mut self.cursor) {
            Some((None, _)) => effects.back(),
            Some((Some(rate), step)) => effects.change_settings(move |settings| {
                settings.figures[rate as usize] = settings.figures[rate as usize].stepped(step)
            }),
            None => {}
        }
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        Self::sheet(context).draw(painter, text!("figures"), &self.cursor);
    }

    fn describe(&self, context: &Context) -> String {
        let form = Self::sheet(context).form;
        let about = form.focused(&self.cursor).flatten().map_or("", rates::explanation);
        sentences([text!("figures-beside"), &form.describe(&self.cursor), about])
    }
}

//! Asks for each button of a gamepad that has no standard mapping.

use crate::audio::Sound;
use crate::platform::Input;
use crate::shell::{Context, Effect, Effects, Screen};
use crate::store::Names;
use crate::text::text;
use crate::ui::keys;
use crate::ui::words::sentences;
use crate::ui::{Cursor, Painter, Style, page};

/// Each button, and what the player calls it.
const STEPS: [(&str, &str); 12] = [
    ("Left", "pad-left"),
    ("Right", "pad-right"),
    ("Up", "pad-up"),
    ("Down", "pad-down"),
    ("South", "pad-south"),
    ("East", "pad-east"),
    ("West", "pad-west"),
    ("North", "pad-north"),
    ("L1", "pad-l1"),
    ("R1", "pad-r1"),
    ("Select", "pad-select"),
    ("Start", "pad-start"),
];

pub struct PadSetupPage {
    name: String,
    step: usize,
    buttons: Names,
    cursor: Cursor,
}

impl PadSetupPage {
    pub fn new(name: String) -> PadSetupPage {
        PadSetupPage { name, step: 0, buttons: Names::new(), cursor: Cursor::default() }
    }

    fn request(&self) -> String {
        text!("pad-setup-step", button = text!(STEPS[self.step].1))
    }
}

impl Screen for PadSetupPage {
    fn handle(&mut self, input: &Input, context: &Context, effects: &mut Effects) {
        let pressed = match input {
            Input::KeyDown { key, repeat: false } => keys::pad_button(key),
            _ => None,
        };
        let own = pressed.filter(|(pad, _)| context.unmapped_pads.get(pad) == Some(&self.name));
        let Some((_, raw)) = own else {
            if effects.operate(&page::form(context.metrics, ()), input, &mut self.cursor).is_some()
            {
                effects.back();
            }
            return;
        };
        self.buttons.entry(raw.to_owned()).or_insert(STEPS[self.step].0.to_owned());
        effects.sounds.push(Sound::MenuChoose);
        if self.step + 1 < STEPS.len() {
            self.step += 1;
            return;
        }
        let (name, buttons) = (self.name.clone(), self.buttons.clone());
        effects.change_settings(move |settings| {
            _ = settings.pads.insert(name.clone(), buttons.clone())
        });
        effects.push(Effect::Tell(text!("pad-setup-done").to_owned()));
        effects.back();
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let (unit, theme) = (context.metrics.unit, painter.theme);
        let (mut column, dim) =
            (page::column(context.metrics, 220), Style::text(unit, theme.dim_text).centered());
        painter.text(&painter.shortened(&self.name, column.w, dim), column.cut_top(16 * unit), dim);
        painter.paragraph(text!("pad-setup-advice"), &mut column, dim);
        column.cut_top(10 * unit);
        painter.paragraph(&self.request(), &mut column, Style::text(unit, theme.accent).centered());
        painter.text(&format!("{}/{}", self.step + 1, STEPS.len()), column.cut_top(20 * unit), dim);
        page::draw(
            painter,
            text!("pad-setup-title"),
            &page::form(context.metrics, ()),
            &self.cursor,
        );
    }

    fn describe(&self, _context: &Context) -> String {
        sentences([text!("pad-setup-advice"), &self.request()])
    }
}

//! Rebinding keys: a row for each action, with three slots.

use crate::audio::Sound;
use crate::platform::{Input, Pointer, PointerPhase};
use crate::shell::{Context, Effects, Screen};
use crate::text::text;
use crate::ui::keys::{self, Bindings};
use crate::ui::words::sentences;
use crate::ui::{Cursor, Form, Icon, Look, Metrics, Painter, Rect, Style, page};

#[derive(Clone, Copy)]
enum Item {
    Back,
    Slot { row: usize, slot: usize },
    Reset,
}

pub struct KeysPage {
    cursor: Cursor,
    /// The row and slot that the next key goes into.
    listening: Option<(usize, usize)>,
    message: String,
    /// The row that last lost a key to another.
    conflict: Option<usize>,
}

/// The strip along the bottom that holds the message.
fn message_bar(metrics: Metrics) -> Rect {
    let mut area = metrics.safe;
    area.cut_bottom(30 * metrics.unit)
}

fn row_area(metrics: Metrics, row: usize) -> Rect {
    let step = metrics.target + 2 * metrics.unit;
    Rect { h: metrics.target, ..page::column(metrics, 260) }.moved(0, row as i32 * step)
}

fn name_width(row: Rect) -> i32 {
    row.w * 7 / 20
}

impl KeysPage {
    pub fn new() -> KeysPage {
        let message = text!("keys-advice").to_owned();
        KeysPage { cursor: Cursor::on(1), listening: None, message, conflict: None }
    }

    fn form(&self, context: &Context) -> Form<Item> {
        let metrics = context.metrics;
        let mut form = page::form(metrics, Item::Back);
        for (row, binding) in context.bindings.all().iter().enumerate() {
            let mut slots = row_area(metrics, row);
            slots.cut_left(name_width(slots));
            for (slot, key) in binding.keys.iter().enumerate() {
                let shown = match key.as_str() {
                    _ if self.listening == Some((row, slot)) => "?".to_owned(),
                    "" => "…".to_owned(),
                    key => keys::label(key),
                };
                let rect = slots.column(slot as i32, Bindings::SLOTS as i32, metrics.unit);
                form.add(Item::Slot { row, slot }, rect, binding.name, Look::Slot(shown));
            }
        }
        let reset = row_area(metrics, context.bindings.all().len());
        form.add(Item::Reset, reset, text!("keys-reset"), Look::Button);
        form.end_scrolling(reset.bottom() + 4 * metrics.unit);
        form.above(message_bar(metrics).y)
    }

    fn listen(
        &mut self,
        input: &Input,
        row: usize,
        slot: usize,
        context: &Context,
        effects: &mut Effects,
    ) {
        let key = match input {
            Input::KeyDown { key, repeat: false }
                if key != "Escape" && keys::pad_button(key).is_none() =>
            {
                key
            }
            Input::KeyDown { repeat: false, .. }
            | Input::Pointer(Pointer { phase: PointerPhase::Down, .. })
            | Input::FocusLost => {
                *self = KeysPage { cursor: self.cursor, ..KeysPage::new() };
                return;
            }
            _ => return,
        };
        let key = if key == "Backspace" || key == "Delete" { "" } else { key };
        self.listening = None;
        let mut bindings = Bindings::new(&context.settings().keys);
        self.conflict = bindings.bind(row, slot, key);
        let rows = bindings.all();
        let (label, name) = (keys::label(&rows[row].keys[slot]), rows[row].name);
        self.message = match self.conflict {
            Some(loser) => text!("keys-conflict", key = label, old = rows[loser].name, new = name),
            None if key.is_empty() => text!("keys-emptied").to_owned(),
            None => text!("keys-bound", key = label, action = name),
        };
        let key = key.to_owned();
        effects.change_settings(move |settings| {
            let mut bindings = Bindings::new(&settings.keys);
            bindings.bind(row, slot, &key);
            settings.keys = bindings.changes();
        });
        effects.sounds.push(Sound::MenuChoose);
    }
}

impl Screen for KeysPage {
    fn handle(&mut self, input: &Input, context: &Context, effects: &mut Effects) {
        if let Some((row, slot)) = self.listening {
            return self.listen(input, row, slot, context, effects);
        }
        let Some((item, _)) = effects.operate(&self.form(context), input, &mut self.cursor) else {
            return;
        };
        match item {
            Item::Back => effects.back(),
            Item::Slot { row, slot } => {
                self.listening = Some((row, slot));
                let action = context.bindings.all()[row].name;
                self.message = text!("keys-listening", action = action);
            }
            Item::Reset => {
                effects.change_settings(|settings| settings.keys.clear());
                self.message = text!("keys-were-reset").to_owned();
            }
        }
        self.conflict = None;
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let (metrics, unit, theme) = (context.metrics, context.metrics.unit, painter.theme);
        let form = self.form(context);
        for (row, binding) in context.bindings.all().iter().enumerate() {
            let area = row_area(metrics, row).moved(0, -form.scroll(&self.cursor));
            let mut name = Rect { w: name_width(area), ..area };
            let needs_a_look =
                self.conflict == Some(row) || binding.keys.iter().all(String::is_empty);
            if needs_a_look {
                painter.icon(
                    Icon::WARNING,
                    name.moved(0, -4 * unit).cut_left(9 * unit),
                    unit,
                    theme.danger,
                );
                name.y += 6 * unit;
            }
            painter.text(
                binding.name,
                name,
                Style::text(unit, if needs_a_look { theme.danger } else { theme.text }),
            );
        }
        page::draw(painter, text!("keys"), &form, &self.cursor);

        let bar = message_bar(metrics);
        painter.cover(Rect { y: bar.y, ..metrics.screen }.inset_by(-unit, 0));
        let style =
            Style::text(unit, if self.conflict.is_some() { theme.danger } else { theme.text })
                .centered();
        let lines = context.atlas.wrap(&self.message, bar.w - 8 * unit, style).len() as i32;
        painter.paragraph(
            &self.message,
            &mut bar.centered(bar.w - 8 * unit, lines * style.leading()),
            style,
        );
    }

    fn describe(&self, context: &Context) -> String {
        let focus = self.form(context).describe(&self.cursor).replace('…', text!("empty"));
        sentences([text!("keys"), &self.message, &focus])
    }

    fn takes_every_key(&self) -> bool {
        self.listening.is_some()
    }
}

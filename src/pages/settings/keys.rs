//! Rebinding keys or a gamepad's buttons: a row for each action, with three slots.

use crate::audio::Sound;
use crate::platform::{Input, Pointer, PointerPhase};
use crate::shell::{Context, Effects, Route, Screen};
use crate::text::text;
use crate::ui::keys::{self, Bindings, Device, Refusal};
use crate::ui::words::sentences;
use crate::ui::{Cursor, Form, Icon, Look, Metrics, Painter, Rect, Style, page};

#[derive(Clone, Copy)]
enum Item {
    Back,
    Slot {
        row: usize,
        slot: usize,
    },
    Reset,
    /// For a gamepad that has no standard mapping.
    SetUp,
}

pub struct KeysPage {
    device: Device,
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

/// The change is made to what is stored, so that it keeps another window's.
fn rebind(effects: &mut Effects, change: impl Fn(&mut Bindings) + 'static) {
    effects.change_settings(move |settings| {
        let mut bindings = Bindings::new(&settings.keys, &settings.letters);
        change(&mut bindings);
        settings.keys = bindings.changes();
    });
}

impl KeysPage {
    fn title(&self) -> &'static str {
        if self.device == Device::Gamepad { text!("help-gamepad") } else { text!("keys") }
    }

    pub fn new(device: Device) -> KeysPage {
        let message =
            text!(if device == Device::Gamepad { "pad-advice" } else { "keys-advice" }).to_owned();
        KeysPage { device, cursor: Cursor::on(1), listening: None, message, conflict: None }
    }

    fn form(&self, context: &Context) -> Form<Item> {
        let metrics = context.metrics;
        let mut form = page::form(metrics, Item::Back);
        for (row, binding) in context.bindings.rows(self.device).iter().enumerate() {
            let mut slots = row_area(metrics, row);
            slots.cut_left(name_width(slots));
            for (slot, key) in binding.slots(self.device).iter().enumerate() {
                let shown = match key.as_str() {
                    _ if self.listening == Some((row, slot)) => "?".to_owned(),
                    "" => "…".to_owned(),
                    key => context.bindings.label(key),
                };
                let rect = slots.column(slot as i32, Bindings::SLOTS as i32, metrics.unit);
                form.add(Item::Slot { row, slot }, rect, binding.name, Look::Slot(shown));
            }
        }
        let mut reset = row_area(metrics, context.bindings.rows(self.device).len());
        form.add(Item::Reset, reset, text!("keys-reset"), Look::Button);
        if self.device == Device::Gamepad && !context.unmapped_pads.is_empty() {
            reset.y += reset.h + 2 * metrics.unit;
            form.add(Item::SetUp, reset, text!("pad-set-up"), Look::Button);
        }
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
        let (device, mut bindings) = (self.device, context.bindings.clone());
        let key = match input {
            Input::KeyDown { key, repeat: false } => match (keys::pad_button(key), device) {
                (None, _) if key == "Backspace" || key == "Delete" => Some(""),
                (None, Device::Keyboard) if key != "Escape" => Some(key.as_str()),
                (Some((_, button)), Device::Gamepad) => Some(button),
                _ => None,
            },
            Input::Pointer(Pointer { phase: PointerPhase::Down, .. }) | Input::FocusLost => None,
            _ => return,
        };
        *self = KeysPage { cursor: self.cursor, ..KeysPage::new(device) };
        let Some(key) = key else { return };
        let name = bindings.rows(device)[row].name;
        if let Some(refusal) = bindings.refusal(row, key) {
            let message = if refusal == Refusal::MarksACell {
                "keys-marks-a-cell"
            } else {
                "keys-moves-in-menus"
            };
            self.message = text!(message, key = bindings.label(key), action = name);
            return effects.sounds.push(Sound::Refuse);
        }
        self.conflict = bindings.bind(device, row, slot, key);
        let rows = bindings.rows(device);
        let label = bindings.label(&rows[row].slots(device)[slot]);
        self.message = match self.conflict {
            Some(loser) => text!("keys-conflict", key = label, old = rows[loser].name, new = name),
            None if key.is_empty() => text!("keys-emptied").to_owned(),
            None => text!("keys-bound", key = label, action = name),
        };
        let key = key.to_owned();
        rebind(effects, move |bindings| _ = bindings.bind(device, row, slot, &key));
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
                let action = context.bindings.rows(self.device)[row].name;
                let message =
                    if self.device == Device::Gamepad { "pad-listening" } else { "keys-listening" };
                self.message = text!(message, action = action);
            }
            Item::SetUp => context
                .unmapped_pads
                .values()
                .take(1)
                .for_each(|name| effects.open(Route::PadSetup(name.clone()))),
            Item::Reset => {
                let device = self.device;
                rebind(effects, move |bindings| bindings.reset(device));
                self.message = text!("keys-were-reset").to_owned();
            }
        }
        self.conflict = None;
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let (metrics, unit, theme) = (context.metrics, context.metrics.unit, painter.theme);
        let form = self.form(context);
        for (row, binding) in context.bindings.rows(self.device).iter().enumerate() {
            let area = row_area(metrics, row).moved(0, -form.scroll(&self.cursor));
            let mut name = Rect { w: name_width(area), ..area };
            let needs_a_look = self.conflict == Some(row)
                || binding.slots(self.device).iter().all(String::is_empty);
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
        page::draw(painter, self.title(), &form, &self.cursor);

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
        sentences([self.title(), &self.message, &focus])
    }

    fn takes_every_key(&self) -> bool {
        self.listening.is_some()
    }
}

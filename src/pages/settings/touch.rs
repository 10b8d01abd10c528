//! Placing the on-screen buttons, which are shown where a game will have them.

use crate::platform::Input;
use crate::rules::{Button, Turn};
use crate::shell::{Context, Effects, Screen};
use crate::store::{Settings, TouchButtons};
use crate::text::text;
use crate::ui::words::{sentences, switch};
use crate::ui::{Cursor, Form, Look, Painter, Rect, Stage, page, stepped};

const BUTTONS: [Button; 7] = [
    Button::Left,
    Button::Right,
    Button::SoftDrop,
    Button::HardDrop,
    Button::Turn(Turn::Clockwise),
    Button::Turn(Turn::Anticlockwise),
    Button::Hold,
];

#[derive(Clone, Copy)]
enum Item {
    Back,
    Size,
    Raise,
    Inset,
    Mirror,
    Vibrate,
}

impl Item {
    fn step(self, settings: &mut Settings, step: i32) {
        let buttons = &mut settings.touch_buttons;
        match self {
            Item::Size => buttons.size = stepped(buttons.size, step, TouchButtons::SIZE),
            Item::Raise => buttons.raise = stepped(buttons.raise, step, TouchButtons::STEPS),
            Item::Inset => buttons.inset = stepped(buttons.inset, step, TouchButtons::STEPS),
            Item::Mirror => buttons.is_mirrored ^= true,
            Item::Vibrate => settings.vibrates ^= true,
            Item::Back => {}
        }
    }
}

pub struct TouchPage {
    cursor: Cursor,
}

fn stage(context: &Context) -> Stage {
    Stage::new(context.metrics, &BUTTONS, context.settings().touch_buttons)
}

fn form(context: &Context) -> Form<Item> {
    let (metrics, settings, room) = (context.metrics, context.settings(), stage(context).area);
    let TouchButtons { size, raise, inset, is_mirrored } = settings.touch_buttons;
    let (mut form, mut column) =
        (page::form(metrics, Item::Back), page::column(metrics, 220.min(room.w / metrics.unit)));
    let vibrate = (Item::Vibrate, text!("touch-vibrate"), switch(settings.vibrates));
    let rows = [
        (Item::Size, text!("touch-size"), text!("percent", percent = 20 * size)),
        (Item::Raise, text!("touch-raise"), raise.to_string()),
        (Item::Inset, text!("touch-inset"), inset.to_string()),
        (Item::Mirror, text!("touch-mirror"), switch(is_mirrored)),
    ];
    for (item, label, value) in
        rows.into_iter().chain(context.preferences.can_vibrate.then_some(vibrate))
    {
        let row = Rect { h: metrics.target, ..column.cut_top(metrics.target + 2 * metrics.unit) };
        form.add(item, row, label, Look::Stepper(value));
    }
    form.end_scrolling(column.y);
    form.above(room.bottom()).in_listed_order()
}

impl TouchPage {
    pub fn new() -> TouchPage {
        TouchPage { cursor: Cursor::on(1) }
    }
}

impl Screen for TouchPage {
    fn handle(&mut self, input: &Input, context: &Context, effects: &mut Effects) {
        match effects.operate(&form(context), input, &mut self.cursor) {
            Some((Item::Back, _)) => effects.back(),
            Some((item, step)) => {
                effects.change_settings(move |settings| item.step(settings, step))
            }
            None => {}
        }
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let (Stage { area, pad, .. }, screen) = (stage(context), context.metrics.screen);
        page::draw(painter, text!("touch-buttons"), &form(context), &self.cursor);
        if area.bottom() < context.metrics.safe.bottom() {
            painter.cover(Rect { y: area.bottom(), ..screen }.inset_by(-context.metrics.unit, 0));
        }
        pad.draw(painter, |_| false);
    }

    fn describe(&self, context: &Context) -> String {
        sentences([text!("touch-buttons"), &form(context).describe(&self.cursor)])
    }
}

//! Key repeat and soft drop, with a field to try them on.

use super::stepped;
use crate::platform::Input;
use crate::rules::TICKS_PER_SECOND;
use crate::rules::random::Seed;
use crate::rules::tetris::{Button, Event, Field, Game, Mode, Setup};
use crate::screens::ticker::Ticker;
use crate::screens::{Context, Goto, Screen, page, tetris};
use crate::store::Settings;
use crate::ui::controller::{Controller, TouchPad};
use crate::ui::keys::{self, Action, Command};
use crate::ui::{Cursor, Form, Look, Metrics, Painter, Rect, Style};

const BUTTONS: [Button; 3] = [Button::Left, Button::SoftDrop, Button::Right];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Back,
    Das,
    Arr,
    SoftDrop,
    Trial,
}

struct Layout {
    steppers: Rect,
    caption: Rect,
    pad: TouchPad,
    field: Rect,
}

impl Layout {
    fn new(metrics: Metrics) -> Layout {
        let Metrics { unit, target, safe, .. } = metrics;
        let mut area = page::column(metrics, 330);
        area.h = (safe.bottom() - 6 * unit - area.y).min(320 * unit);
        let steppers_height = 3 * (target + 2 * unit);
        let is_wide = area.w > area.h;
        let mut room =
            if is_wide { area.cut_right(area.h / 2 + 10 * unit) } else { Rect::default() };
        let (steppers, caption) = (area.cut_top(steppers_height), area.cut_top(14 * unit));
        let buttons = if is_wide {
            area.cut_top(target + 2 * unit)
        } else {
            area.cut_bottom(target + 2 * unit)
        };
        if !is_wide {
            room = area;
        }
        let cell = ((room.h - 8 * unit) / Field::VISIBLE).max(1);
        let pad = TouchPad(
            (0..)
                .zip(BUTTONS)
                .map(|(index, button)| (button, buttons.column(index, 3, 0)))
                .collect(),
        );
        Layout {
            steppers,
            caption,
            pad,
            field: room.centered(Field::WIDTH * cell, Field::VISIBLE * cell),
        }
    }
}

pub struct HandlingPage {
    cursor: Cursor,
    controller: Controller,
    game: Game,
    ticker: Ticker,
}

/// A piece a few rows down, where all of it shows.
fn trial_game(seed: u64) -> Game {
    let mut game = Game::new(Setup::new(Mode::Marathon, Seed(seed)));
    if let Some(piece) = game.piece() {
        game.set_piece(piece.moved(0, -2));
    }
    game
}

impl HandlingPage {
    const TRIAL_INDEX: usize = 4;

    pub fn new(context: &Context) -> HandlingPage {
        let ticker = Ticker::starting_at(context.now);
        HandlingPage {
            cursor: Cursor::on(1),
            controller: Controller::default(),
            game: trial_game(0),
            ticker,
        }
    }

    fn form(context: &Context) -> Form<Item> {
        let (metrics, handling) = (context.metrics, context.settings().handling);
        let Layout { mut steppers, field, .. } = Layout::new(metrics);
        let ticks = |ticks: u8| (1000 * u32::from(ticks) + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
        // A row takes a second at level 1, which is the level that the figure is for.
        let row = (2000_u32.checked_div(handling.soft_drop.into()).unwrap_or(0)).div_ceil(2);
        let mut form = page::form(metrics, Item::Back);
        for (item, label, milliseconds) in [
            (Item::Das, "Delay (DAS)", ticks(handling.das)),
            (Item::Arr, "Repeat (ARR)", ticks(handling.arr)),
            (Item::SoftDrop, "Soft drop", row),
        ] {
            form.add(
                item,
                steppers.cut_top(metrics.target),
                label,
                Look::Stepper(format!("{milliseconds} ms")),
            );
            steppers.cut_top(2 * metrics.unit);
        }
        form.add(Item::Trial, field, "Try it", Look::Custom);
        form.in_listed_order()
    }

    fn is_trying(&self) -> bool {
        self.cursor.focus() == Some(Self::TRIAL_INDEX)
    }

    /// Says whether the input went to the trial's piece.
    fn steer(&mut self, input: &Input, context: &Context) -> bool {
        match input {
            Input::KeyDown { key, repeat } if self.is_trying() => {
                match context.bindings.action(key) {
                    Some(Action::Play(button)) if BUTTONS.contains(&button) && !repeat => {
                        self.controller.key_down(key, button)
                    }
                    // Only the way up or back leaves the field.
                    _ => {
                        return !matches!(
                            keys::command(key),
                            Some(Command::Move { dy: -1, .. } | Command::Back)
                        );
                    }
                }
            }
            Input::KeyUp { key } => self.controller.key_up(key),
            Input::Pointer(pointer) => {
                self.controller.touch_pad(*pointer, &Layout::new(context.metrics).pad);
                if !BUTTONS.iter().any(|&button| self.controller.is_down(button)) {
                    return false;
                }
                self.cursor = Cursor::on(Self::TRIAL_INDEX);
            }
            Input::FocusLost => self.controller.release_all(),
            _ => return false,
        }
        true
    }
}

impl Screen for HandlingPage {
    fn advance(&mut self, context: &mut Context) {
        let ticks = self.ticker.advance(context.now);
        self.game.set_handling(context.settings().handling);
        for _ in 0..if self.is_trying() { ticks } else { 0 } {
            self.game.tick();
        }
        for change in self.controller.take_changes() {
            self.game.apply(change);
        }
        if self.game.take_events().iter().any(|event| matches!(event, Event::Locked(_))) {
            self.game = trial_game(context.now.to_bits());
            self.controller.press_held();
        }
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Option<Goto> {
        if self.steer(input, context) {
            return None;
        }
        if page::is_back_key(input) {
            return Some(Goto::Back);
        }
        let (item, step) = context.operate(&Self::form(context), input, &mut self.cursor)?;
        if item == Item::Back {
            return Some(Goto::Back);
        }
        context.change_settings(|Settings { handling, .. }| match item {
            Item::Das => handling.das = stepped(handling.das, step, Settings::DAS),
            Item::Arr => handling.arr = stepped(handling.arr, step, Settings::ARR),
            Item::SoftDrop => {
                let speeds = Settings::SOFT_DROPS;
                let index =
                    speeds.iter().position(|&speed| speed == handling.soft_drop).unwrap_or(0);
                handling.soft_drop =
                    speeds[usize::from(stepped(index as u8, step, 0..=speeds.len() as u8 - 1))];
            }
            Item::Back | Item::Trial => {}
        });
        None
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let (unit, theme) = (context.metrics.unit, painter.theme);
        let (Layout { caption, pad, field, .. }, form) =
            (Layout::new(context.metrics), Self::form(context));
        let words = match form.focused(&self.cursor) {
            Some(Item::Das) => "Before a held key repeats",
            Some(Item::Arr) => "Each repeat; 0 is instant",
            Some(Item::SoftDrop) => "To drop a row at level 1",
            Some(Item::Trial) => "Try it. Up leaves the field",
            Some(Item::Back) | None => "",
        };
        painter.text(words, caption, Style::text(unit, theme.dim_text).centered());

        let cell = field.w / Field::WIDTH;
        painter.well(field, cell, if self.is_trying() { theme.accent } else { theme.edge });
        painter.mosaic(&self.board().to_ascii_uppercase(), field.x, field.y, cell);
        if !self.is_trying() {
            painter.raised_text("Try it", field, Style::display(unit, theme.dim_text).centered());
        }
        pad.draw(painter, &self.controller);
        page::draw(painter, "Speed", &form, &self.cursor);
    }

    fn describe(&self, context: &Context) -> String {
        format!("Speed of repeat and drop. {}.", Self::form(context).describe(&self.cursor))
    }

    fn board(&self) -> String {
        tetris::board(self.game.field(), self.game.piece())
    }

    fn is_moving(&self, _context: &Context) -> bool {
        self.is_trying()
    }
}

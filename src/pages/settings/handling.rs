//! Key repeat and soft drop, with a field to try them on.

use crate::platform::Input;
use crate::rules::TICKS_PER_SECOND;
use crate::rules::random::Seed;
use crate::rules::tetris::{Button, Event, Field, Game, Mode, Setup};
use crate::shell::{Context, Effects, Screen, Ticker};
use crate::store::Settings;
use crate::text::text;
use crate::ui::controller::{Controller, TouchPad};
use crate::ui::keys::{self, Action, Command};
use crate::ui::words::sentences;
use crate::ui::{Cursor, Form, Look, Metrics, Painter, Rect, Style, page, stepped};

const BUTTONS: [Button; 3] = [Button::Left, Button::SoftDrop, Button::Right];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Back,
    Seat,
    Das,
    Arr,
    SoftDrop,
    Trial,
}

impl Item {
    fn step(self, settings: &mut Settings, seat: usize, step: i32) {
        let (speeds, mut handling) = (Settings::SOFT_DROPS, settings.handling_of(seat));
        match self {
            Item::Das => handling.das = stepped(handling.das, step, Settings::DAS),
            Item::Arr => handling.arr = stepped(handling.arr, step, Settings::ARR),
            Item::SoftDrop => {
                let index =
                    speeds.iter().position(|&speed| speed == handling.soft_drop).unwrap_or(0);
                handling.soft_drop =
                    speeds[usize::from(stepped(index as u8, step, 0..=speeds.len() as u8 - 1))];
            }
            Item::Back | Item::Seat | Item::Trial => return,
        }
        match seat {
            0 => settings.handling = handling,
            _ => settings.second_handling = Some(handling),
        }
    }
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
        let steppers_height = 4 * (target + 2 * unit);
        let is_wide = area.w > area.h;
        let mut room =
            if is_wide { area.cut_right(area.h / 2 + 10 * unit) } else { Rect::default() };
        let steppers = area.cut_top(steppers_height);
        // In a low window the buttons need the caption's room.
        let caption = area.cut_top(if area.h >= target + 14 * unit { 14 * unit } else { 0 });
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
    /// Whose handling is shown, of two players.
    seat: usize,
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
    const TRIAL_INDEX: usize = 5;

    pub fn new(context: &Context) -> HandlingPage {
        let ticker = Ticker::starting_at(context.now);
        HandlingPage {
            seat: 0,
            cursor: Cursor::on(2),
            controller: Controller::default(),
            game: trial_game(0),
            ticker,
        }
    }

    fn form(&self, context: &Context) -> Form<Item> {
        let (metrics, handling) = (context.metrics, context.settings().handling_of(self.seat));
        let Layout { mut steppers, field, .. } = Layout::new(metrics);
        let ticks = |ticks: u8| (1000 * u32::from(ticks) + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
        // A row takes a second at level 1, which is the level that the figure is for.
        let row = (2000_u32.checked_div(handling.soft_drop.into()).unwrap_or(0)).div_ceil(2);
        let mut form = page::form(metrics, Item::Back);
        let time = |milliseconds: u32| text!("milliseconds", count = milliseconds);
        for (item, label, value) in [
            (Item::Seat, text!("handling-player"), (self.seat + 1).to_string()),
            (Item::Das, text!("handling-das"), time(ticks(handling.das))),
            (Item::Arr, text!("handling-arr"), time(ticks(handling.arr))),
            (Item::SoftDrop, text!("key-soft-drop"), time(row)),
        ] {
            form.add(item, steppers.cut_top(metrics.target), label, Look::Stepper(value));
            steppers.cut_top(2 * metrics.unit);
        }
        form.add(Item::Trial, field, text!("handling-try"), Look::Custom);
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
                    // Only the way up leaves the field.
                    _ => return !matches!(keys::command(key), Some(Command::Move { dy: -1, .. })),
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
    fn advance(&mut self, context: &Context, _effects: &mut Effects) {
        let ticks = self.ticker.advance(context.now);
        self.game.set_handling(context.settings().handling_of(self.seat));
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

    fn handle(&mut self, input: &Input, context: &Context, effects: &mut Effects) {
        if self.steer(input, context) {
            return;
        }
        let seat = self.seat;
        match effects.operate(&self.form(context), input, &mut self.cursor) {
            Some((Item::Back, _)) => effects.back(),
            Some((Item::Seat, _)) => self.seat = 1 - seat,
            Some((item, step)) => {
                effects.change_settings(move |settings| item.step(settings, seat, step))
            }
            None => {}
        }
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let (unit, theme) = (context.metrics.unit, painter.theme);
        let (Layout { caption, pad, field, .. }, form) =
            (Layout::new(context.metrics), self.form(context));
        let words = match form.focused(&self.cursor) {
            Some(Item::Seat) => text!("handling-player-help"),
            Some(Item::Das) => text!("handling-das-help"),
            Some(Item::Arr) => text!("handling-arr-help"),
            Some(Item::SoftDrop) => text!("handling-soft-help"),
            Some(Item::Trial) => text!("handling-try-help"),
            Some(Item::Back) | None => "",
        };
        painter.text(
            if caption.h > 0 { words } else { "" },
            caption,
            Style::text(unit, theme.dim_text).centered(),
        );

        let cell = field.w / Field::WIDTH;
        painter.well(field, cell, if self.is_trying() { theme.accent } else { theme.edge });
        painter.mosaic(&self.board().to_ascii_uppercase(), field.x, field.y, cell);
        if !self.is_trying() {
            painter.raised_text(
                text!("handling-try"),
                field,
                Style::display(unit, theme.dim_text).centered(),
            );
        }
        pad.draw(painter, |button| self.controller.is_down(button));
        page::draw(painter, text!("speed"), &form, &self.cursor);
    }

    fn describe(&self, context: &Context) -> String {
        sentences([text!("handling-status"), &self.form(context).describe(&self.cursor)])
    }

    fn board(&self) -> String {
        self.game.field().picture(self.game.piece())
    }

    fn is_moving(&self, _context: &Context) -> bool {
        self.is_trying()
    }
}

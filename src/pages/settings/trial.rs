//! A field to try a handling on, with buttons for fingers.

use crate::platform::Input;
use crate::rules::tetris::{Button, Event, Field, Game, Handling, Mode, Setup};
use crate::shell::{Context, Ticker};
use crate::ui::controller::{Controller, TouchPad};
use crate::ui::keys::Action;
use crate::ui::{Metrics, Painter, Rect, Style};

const BUTTONS: [Button; 3] = [Button::Left, Button::SoftDrop, Button::Right];

pub struct Trial {
    game: Game,
    controller: Controller,
    /// `None` while it waits.
    ticker: Option<Ticker>,
}

/// The field, the buttons beside it, and the room over those.
fn places(panel: Rect, Metrics { unit, target, .. }: Metrics) -> (Rect, TouchPad, Rect) {
    let mut rest = panel.inset(5 * unit);
    let cell =
        (rest.h / Field::VISIBLE).min((rest.w - 3 * target - 10 * unit) / Field::WIDTH).max(1);
    rest = rest.centered(rest.w, rest.h.min((Field::VISIBLE * cell).max(110 * unit)));
    let field =
        rest.cut_left(Field::WIDTH * cell).centered(Field::WIDTH * cell, Field::VISIBLE * cell);
    rest.cut_left(5 * unit);
    let buttons = rest.cut_bottom(target + 2 * unit);
    let pad = (0..).zip(BUTTONS).map(|(index, button)| (button, buttons.column(index, 3, 0)));
    (field, TouchPad(pad.collect()), rest)
}

impl Trial {
    pub fn new(context: &Context) -> Trial {
        let game = Game::new(Setup::new(Mode::Zen, context.seed(None)));
        let mut trial = Trial { game, controller: Controller::default(), ticker: None };
        trial.lower_piece();
        trial
    }

    /// To where all of it shows.
    fn lower_piece(&mut self) {
        self.game.piece().into_iter().for_each(|piece| _ = self.game.set_piece(piece.moved(0, -2)));
    }

    pub fn is_running(&self) -> bool {
        self.ticker.is_some()
    }

    pub fn start(&mut self, now: f64) {
        self.ticker.get_or_insert(Ticker::starting_at(now));
    }

    pub fn stop(&mut self) {
        self.controller.release_all();
        self.ticker = None;
    }

    pub fn advance(&mut self, handling: Handling, now: f64) {
        self.game.set_handling(handling);
        self.pass_on_presses(now);
        (0..self.ticker.as_mut().map_or(0, |it| it.advance(now))).for_each(|_| self.game.tick());
        if self.game.take_events().iter().any(|it| matches!(it, Event::Locked(_) | Event::Held)) {
            self.lower_piece();
        }
    }

    fn pass_on_presses(&mut self, now: f64) {
        let changes = self.controller.take_changes(self.ticker.map_or(0, |it| it.moment(now)));
        changes.into_iter().for_each(|change| self.game.apply(change));
    }

    /// Says whether the input was its own. While it runs, every key is.
    pub fn steer(&mut self, input: &Input, panel: Rect, context: &Context) -> bool {
        match input {
            Input::KeyDown { key, .. } if self.is_running() => {
                if let Some(Action::Play(button)) = context.action(input) {
                    self.controller.key_down(key, button);
                }
            }
            Input::KeyUp { key } => self.controller.key_up(key),
            &Input::Pointer(pointer) => {
                self.controller.touch_pad(pointer, &places(panel, context.metrics).1);
                if !BUTTONS.iter().any(|&button| self.controller.is_down(button)) {
                    self.pass_on_presses(context.now);
                    return false;
                }
                self.start(context.now);
            }
            _ => return false,
        }
        self.pass_on_presses(context.now);
        true
    }

    pub fn board(&self) -> String {
        self.game.field().picture(self.game.piece())
    }

    pub fn draw(&self, painter: &mut Painter, panel: Rect, caption: &str) {
        let (theme, (field, pad, mut words)) = (painter.theme, places(panel, painter.metrics));
        let cell = field.w / Field::WIDTH;
        painter.cover(panel);
        painter.well(field, cell, if self.is_running() { theme.accent } else { theme.edge });
        painter.mosaic(&self.board().to_ascii_uppercase(), field.x, field.y, cell);
        painter.paragraph(caption, &mut words, Style::text(painter.metrics.unit, theme.dim_text));
        pad.draw(painter, |button| self.controller.is_down(button));
    }
}

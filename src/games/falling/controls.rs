//! Time and the players' hands, for a falling-block game: its countdown, its ticks and its presses.

use super::places::Played;
use super::surround::Surround;
use crate::audio::{Music, Sound, Tune};
use crate::platform::{Input, Pointer, PointerPhase};
use crate::rules::Change;
use crate::shell::{Choice, Context, Effects, Request, Ticker};
use crate::store::TouchScheme;
use crate::text::text;
use crate::ui::controller::Controller;
use crate::ui::keys::{self, Action, Command};
use crate::ui::words::sentences;
use crate::ui::{Cursor, Painter, Stage};

const TICKS_PER_COUNT: u32 = 30;
const COUNTDOWN_TICKS: u32 = 3 * TICKS_PER_COUNT;

/// Two people can't share one touch screen.
fn lacks_hands(game: &dyn Played, context: &Context) -> bool {
    game.people() > 1 && context.touch_scheme().is_some()
}

#[derive(Default)]
pub struct Controls {
    /// `None` while the game stands still.
    ticker: Option<Ticker>,
    /// Ticks before the game starts.
    countdown: u32,
    /// One for each of two people. Fingers belong to the first.
    controllers: [Controller; 2],
    /// On the tools' buttons.
    cursor: Cursor,
    /// With no countdown to show the gestures in, they are shown until the first one.
    awaits_gesture: bool,
}

impl Controls {
    pub fn for_practice() -> Controls {
        Controls { awaits_gesture: true, ..Controls::default() }
    }

    pub fn count_down(&mut self) {
        self.countdown = COUNTDOWN_TICKS;
    }

    pub fn is_counting(&self) -> bool {
        self.countdown > 0
    }

    pub fn is_running(&self) -> bool {
        self.ticker.is_some()
    }

    pub fn obeys_keys(&self) -> bool {
        self.is_running() && !self.is_counting()
    }

    pub fn is_idle(&self) -> bool {
        self.controllers.iter().all(Controller::is_idle)
    }

    /// For the next game: a direction that is held through a restart stays held.
    pub fn hand_over(&mut self) -> Controls {
        Controls { controllers: std::mem::take(&mut self.controllers), ..Controls::default() }
    }

    /// For a game that has gone to another position, in which no button is down.
    pub fn forget_presses(&mut self) {
        self.controllers = Default::default();
    }

    /// The piece has locked, and the stroke that moved it must not move the next.
    pub fn end_stroke(&mut self) {
        self.controllers[0].end_stroke();
    }

    pub fn set_running(&mut self, is_running: bool, game: &mut dyn Played, context: &Context) {
        self.ticker = is_running.then(|| Ticker::starting_at(context.now));
        self.controllers.iter_mut().for_each(if is_running {
            Controller::press_held
        } else {
            Controller::release_all
        });
        self.pass_on_at(0, game);
    }

    pub fn advance(&mut self, game: &mut dyn Played, context: &Context, effects: &mut Effects) {
        for _ in 0..self.ticker.as_mut().map_or(0, |ticker| ticker.advance(context.now)) {
            if self.countdown == 0 {
                if game.tick() {
                    self.count_down();
                }
                continue;
            }
            if lacks_hands(game, context) {
                continue;
            }
            effects
                .sounds
                .extend(self.countdown.is_multiple_of(TICKS_PER_COUNT).then_some(Sound::Count));
            self.countdown -= 1;
            if self.countdown == 0 {
                effects.sounds.push(Sound::Go);
                // A direction held through the countdown counts; a drop or a turn needs a new press.
                self.controllers.iter_mut().for_each(Controller::press_held);
                self.pass_on_at(0, game);
            }
        }
    }

    /// In place of [`Controls::advance`], for a game that keeps its own time and starts in `ms`.
    pub fn follow_countdown(
        &mut self,
        ms: f64,
        game: &mut dyn Played,
        now: f64,
        effects: &mut Effects,
    ) {
        self.ticker = self.ticker.map(|_| Ticker::starting_at(now + ms));
        let count = (ms / 1000.0).ceil().clamp(0.0, 3.0) as u32 * TICKS_PER_COUNT;
        if std::mem::replace(&mut self.countdown, count) == count {
            return;
        }
        effects.sounds.push(if count > 0 { Sound::Count } else { Sound::Go });
        if count == 0 {
            self.controllers.iter_mut().for_each(Controller::press_held);
            self.pass_on_at(0, game);
        }
    }

    /// Keys are followed even under a dialog, so that one held on resuming acts at once. Says
    /// whether a dialog would take the key for its own.
    pub fn watch(&mut self, input: &Input, game: &mut dyn Played, context: &Context) -> bool {
        let mut is_stray = false;
        match input {
            Input::KeyDown { key, repeat } => {
                let action = match (game.people(), context.bindings.action(key)) {
                    (1, Some(Action::Play(button))) => Some(Action::Seat(0, button)),
                    (1, _) => None,
                    _ => context.bindings.action_of_two(key),
                };
                if let (Some(Action::Seat(seat, button)), false) = (action, repeat) {
                    self.controllers[seat].key_down(key, button);
                    is_stray = game.people() > 1
                        || matches!(keys::command(key), Some(Command::Choose | Command::Back));
                }
            }
            Input::KeyUp { key } => self.controllers.iter_mut().for_each(|it| it.key_up(key)),
            Input::FocusLost => self.controllers.iter_mut().for_each(Controller::release_all),
            _ => {}
        }
        self.pass_on_timed(game, context);
        is_stray
    }

    /// Fingers and the mouse. Keys have been watched already.
    pub fn handle(
        &mut self,
        input: &Input,
        game: &mut dyn Played,
        context: &Context,
        effects: &mut Effects,
    ) -> Option<Choice> {
        let &Input::Pointer(pointer @ Pointer { x, y, phase, is_touch, .. }) = input else {
            return None;
        };
        let surround = Surround::new(game, context);
        let (form, cell) = (surround.form(context), surround.places.grids[0].cell);
        let starts_on_button = phase == PointerPhase::Down && form.is_at(x, y);
        if is_touch && context.settings().touch == TouchScheme::Gestures && !starts_on_button {
            let step = cell.max(context.metrics.target / 2);
            self.controllers[0].gesture(
                pointer,
                context.now,
                step,
                context.metrics.safe.center_x(),
            );
            self.awaits_gesture = false;
        }
        self.controllers[0].touch_pad(pointer, &surround.stage.pad);
        let can_feel = is_touch && context.preferences.can_vibrate && context.settings().vibrates;
        if can_feel && self.obeys_keys() && self.controllers[0].has_new_press() {
            effects.request(Request::Vibrate);
        }
        self.pass_on_timed(game, context);
        let chosen = effects.operate(&form, input, &mut self.cursor);
        self.cursor.unfocus_unless_pressed();
        chosen.map(|(tool, _)| Choice::Tool(tool))
    }

    /// Has the fields drawn, and draws what stands around them.
    pub fn draw(
        &self,
        painter: &mut Painter,
        game: &dyn Played,
        context: &Context,
        draw_fields: impl FnOnce(&mut Painter, &Stage),
    ) {
        let surround = Surround::new(game, context);
        draw_fields(painter, &surround.stage);
        surround.draw_controls(painter, &self.controllers[0]);
        if context.touch_scheme().is_some() {
            game.wanted_button().into_iter().for_each(|it| surround.stage.pad.mark(painter, it));
        }
        if self.is_running() {
            surround.form(context).draw(painter, &self.cursor);
            if lacks_hands(game, context) {
                return surround.draw_message(painter, text!("two-need-keys"));
            }
            if self.is_counting() {
                surround.draw_countdown(painter, self.countdown.div_ceil(TICKS_PER_COUNT));
            }
            if self.is_counting() || self.awaits_gesture {
                surround.draw_gestures(painter);
            }
        }
    }

    /// `report` is the game's last event.
    pub fn describe(&self, report: &str, game: &dyn Played, context: &Context) -> String {
        match self.ticker {
            None => String::new(),
            Some(_) if lacks_hands(game, context) => text!("two-need-keys").to_owned(),
            Some(_) if self.is_counting() => text!("get-ready").to_owned(),
            Some(_) => sentences([text!("playing"), report]),
        }
    }

    pub fn music(&self, tune: Tune) -> Music {
        if self.is_counting() { Music::Ready(tune) } else { Music::Playing(tune) }
    }

    /// When the tick after so many `still` ones is due.
    pub fn still_until(&self, still: u32) -> f64 {
        self.ticker
            .filter(|_| still > 0 && !self.is_counting())
            .map_or(0.0, |it| it.time_of(still + 1))
    }

    fn pass_on_timed(&mut self, game: &mut dyn Played, context: &Context) {
        self.pass_on_at(self.ticker.map_or(0, |ticker| ticker.moment(context.now)), game);
    }

    fn pass_on_at(&mut self, moment: u8, game: &mut dyn Played) {
        let obeys_keys = self.obeys_keys();
        for (seat, controller) in self.controllers.iter_mut().enumerate().take(game.people()) {
            let changes = controller.take_changes(moment).into_iter();
            changes
                .filter(|it| obeys_keys || matches!(it, Change::Release(_)))
                .for_each(|it| game.apply(seat, it));
        }
    }
}

//! A falling-block game from its countdown to its result: time, input, pausing and dialogs.

mod input;
mod round;
pub mod solo;
mod surround;

pub use round::{Places, Round};

use super::dialog::{Choice, Dialog};
use super::ticker::Ticker;
use super::{Context, Goto, Screen};
use crate::audio::{Music, Sound};
use crate::platform::Input;
use crate::rules::Change;
use crate::ui::controller::Controller;
use crate::ui::{Cursor, Painter};
use surround::Surround;

const TICKS_PER_COUNT: u32 = 30;
const COUNTDOWN_TICKS: u32 = 3 * TICKS_PER_COUNT;
/// A result ignores presses that were meant for the game until they have stopped for this long.
const QUIET_MS: f64 = 900.0;

#[derive(Clone, Copy)]
enum Phase {
    Running(Ticker),
    Paused,
    Ended { deaf_until: f64 },
}

pub struct Session {
    round: Box<dyn Round>,
    phase: Phase,
    phase_began: f64,
    /// Ticks before the game starts.
    countdown: u32,
    cursor: Cursor,
    /// One for each of two players. Fingers belong to the first.
    controllers: [Controller; 2],
}

fn countdown_for(round: &dyn Round) -> u32 {
    if round.has_countdown() { COUNTDOWN_TICKS } else { 0 }
}

impl Session {
    pub fn new(round: Box<dyn Round>, context: &Context) -> Session {
        let is_resumed = round.is_resumed();
        Session {
            phase: if is_resumed {
                Phase::Paused
            } else {
                Phase::Running(Ticker::starting_at(context.now))
            },
            phase_began: context.now,
            countdown: if is_resumed { 0 } else { countdown_for(round.as_ref()) },
            cursor: if is_resumed { Cursor::on(0) } else { Cursor::default() },
            controllers: Default::default(),
            round,
        }
    }

    fn obeys_keys(&self) -> bool {
        matches!(self.phase, Phase::Running(_)) && self.countdown == 0
    }

    fn dialog(&self, context: &Context) -> Option<Dialog> {
        match self.phase {
            Phase::Running(_) => None,
            Phase::Paused => Some(self.round.paused()),
            Phase::Ended { .. } => Some(self.round.result(context)),
        }
    }

    /// How far the dialog has come in. A result leaves a moment to see how the game ended.
    fn dialog_arrival(&self, context: &Context) -> f32 {
        match self.phase {
            Phase::Running(_) => 1.0,
            Phase::Paused => context.progress(self.phase_began - 60.0, 160.0),
            Phase::Ended { .. } => context.progress(self.phase_began + 350.0, 250.0),
        }
    }

    fn choose(&mut self, choice: Choice, context: &mut Context) -> Option<Goto> {
        self.round.save(context);
        match choice {
            Choice::Pause => self.stop(Phase::Paused, context),
            Choice::AskRestart => {
                self.stop(Phase::Paused, context);
                self.cursor = self.round.paused().cursor_on(Choice::Restart);
            }
            Choice::Resume => self.run(context),
            Choice::PlayOn => {
                self.round.play_on();
                self.countdown = countdown_for(self.round.as_ref());
                self.run(context);
            }
            Choice::Restart => {
                let controllers = std::mem::take(&mut self.controllers);
                *self = Session { controllers, ..Session::new(self.round.again(context), context) };
            }
            Choice::Tool(tool) => {
                self.round.use_tool(tool, context);
                if !matches!(self.phase, Phase::Running(_)) && !self.round.is_over() {
                    self.run(context);
                }
            }
            Choice::Sound(button) => button.toggle(context),
            Choice::Menu => {
                self.round.leave(context);
                return Some(Goto::Back);
            }
            _ => {
                self.let_go();
                return choice
                    .page(self.round.listing(), context)
                    .or_else(|| self.round.open(choice, context));
            }
        }
        None
    }

    /// Also before another screen opens, since that screen will get the key-ups.
    fn let_go(&mut self) {
        self.controllers.iter_mut().for_each(Controller::release_all);
    }

    fn run(&mut self, context: &Context) {
        self.phase = Phase::Running(Ticker::starting_at(context.now));
        self.cursor = Cursor::default();
        self.controllers.iter_mut().for_each(Controller::press_held);
    }

    fn stop(&mut self, phase: Phase, context: &Context) {
        (self.phase, self.phase_began) = (phase, context.now);
        self.cursor = Cursor::on(0);
        self.let_go();
    }

    fn tick(&mut self, context: &mut Context) {
        if self.countdown == 0 {
            self.round.tick();
            if self.round.begins_next_round() {
                self.countdown = COUNTDOWN_TICKS;
            }
            return;
        }
        if self.countdown.is_multiple_of(TICKS_PER_COUNT) {
            context.sounds.push(Sound::Count);
        }
        self.countdown -= 1;
        if self.countdown == 0 {
            context.sounds.push(Sound::Go);
            // A direction held through the countdown counts; a drop or a turn needs a new press.
            self.controllers.iter_mut().for_each(Controller::press_held);
            self.pass_on_presses();
        }
    }

    fn pass_on_presses(&mut self) {
        for seat in 0..self.round.players() {
            for change in self.controllers[seat].take_changes() {
                if self.obeys_keys() || matches!(change, Change::Release(_)) {
                    self.round.apply(seat, change);
                }
            }
        }
    }

    fn settle(&mut self, context: &mut Context) {
        self.pass_on_presses();
        if self.round.follow_events(context) {
            self.controllers[0].end_stroke();
        }
        if self.round.is_over() && !matches!(self.phase, Phase::Ended { .. }) {
            self.stop(Phase::Ended { deaf_until: context.now + QUIET_MS }, context);
        }
    }
}

impl Screen for Session {
    fn advance(&mut self, context: &mut Context) {
        if let Phase::Running(ticker) = &mut self.phase {
            for _ in 0..ticker.advance(context.now) {
                self.tick(context);
            }
        }
        self.settle(context);
    }

    fn return_to(&mut self, context: &mut Context) {
        self.round.return_to(context);
    }

    fn think(&mut self, _context: &mut Context) {
        self.round.think();
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Option<Goto> {
        self.follow_keys(input, context);
        let choice = match self.dialog(context) {
            Some(dialog) => self.handle_in_dialog(input, &dialog, context),
            None => self.handle_in_play(input, context),
        };
        let goto = choice.and_then(|choice| self.choose(choice, context));
        self.settle(context);
        goto
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let surround = Surround::new(self.round.as_ref(), context);
        self.round.draw(painter, &surround.stage, context, self.countdown > 0);
        surround.draw_controls(painter, &self.controllers[0]);
        match self.dialog(context) {
            Some(dialog) => {
                dialog.draw(painter, context, &self.cursor, self.dialog_arrival(context))
            }
            None => {
                surround.form(context).draw(painter, &self.cursor);
                if self.countdown > 0 {
                    surround.draw_countdown(painter, self.countdown.div_ceil(TICKS_PER_COUNT));
                }
            }
        }
    }

    fn describe(&self, context: &Context) -> String {
        let state = match self.dialog(context) {
            Some(dialog) => dialog.describe(context, &self.cursor),
            None if self.countdown > 0 => "Get ready.".to_owned(),
            None => format!("Playing. {}", self.round.report()),
        };
        format!("{}. {state}", self.round.listing().mode_title(self.round.mode()))
    }

    fn board(&self) -> String {
        self.round.board(self.obeys_keys())
    }

    fn music(&self, _context: &Context) -> Music {
        let tune = self.round.listing().tune;
        match self.phase {
            Phase::Running(_) if self.countdown == 0 => tune.map_or(Music::Off, Music::Playing),
            Phase::Paused => Music::Paused,
            Phase::Running(_) => tune.map_or(Music::Off, Music::Ready),
            Phase::Ended { .. } => Music::Off,
        }
    }

    fn still_until(&self) -> f64 {
        match (self.phase, self.round.still_ticks()) {
            (Phase::Running(ticker), still @ 1..) if self.countdown == 0 => {
                ticker.time_of(still + 1)
            }
            _ => 0.0,
        }
    }

    fn is_moving(&self, context: &Context) -> bool {
        let is_waiting =
            self.round.awaits_input() && self.controllers.iter().all(Controller::is_idle);
        (matches!(self.phase, Phase::Running(_)) && !is_waiting)
            || self.round.is_moving()
            || self.dialog_arrival(context) < 1.0
    }
}

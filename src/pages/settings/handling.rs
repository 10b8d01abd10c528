//! How held keys act, with a field to try it on.

use super::handling_items::{PRESETS, STEPS, Setting, in_frames, in_milliseconds, with_speeds};
use super::trial::Trial;
use crate::platform::Input;
use crate::rules::tetris::Handling;
use crate::shell::{Context, Effects, Screen};
use crate::text::text;
use crate::ui::keys::Action;
use crate::ui::words::sentences;
use crate::ui::{Cursor, Form, Look, Metrics, Painter, Rect, page};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Back,
    Seat,
    Preset,
    Step,
    Try,
    Set(Setting),
}

const ITEMS: [Item; 12] = [
    Item::Preset,
    Item::Set(Setting::Das),
    Item::Set(Setting::Arr),
    Item::Set(Setting::SoftDrop),
    Item::Try,
    Item::Step,
    Item::Set(Setting::Dcd),
    Item::Set(Setting::Charge),
    Item::Set(Setting::Guard),
    Item::Set(Setting::Irs),
    Item::Set(Setting::Ihs),
    Item::Seat,
];

pub struct HandlingPage {
    /// Whose handling is shown, of two players.
    seat: usize,
    /// An index of [`STEPS`].
    step: usize,
    /// Speeds of the player's own, to come back to from the presets.
    own: Option<Handling>,
    cursor: Cursor,
    trial: Trial,
}

/// The column of the list, and the trial's panel beside or under it.
fn places(metrics: Metrics) -> (Rect, Rect) {
    let (Metrics { unit, safe, screen, .. }, mut list) = (metrics, page::column(metrics, 420));
    list.h = safe.bottom() - 4 * unit - list.y;
    if list.w < 260 * unit {
        let height = (list.h * 2 / 5).max(120 * unit) + screen.bottom() - safe.bottom();
        return (list, Rect { y: screen.bottom() - height, h: height, ..safe });
    }
    let panel = list.cut_right((list.w * 5 / 11).max(124 * unit));
    list.cut_right(4 * unit);
    (list, Rect { h: panel.h.min(230 * unit), ..panel })
}

/// Whether a row has room for them beside the milliseconds. If not, the caption has them.
fn shows_frames(metrics: Metrics) -> bool {
    places(metrics).0.w >= 200 * metrics.unit
}

fn preset_of(handling: Handling) -> Option<usize> {
    PRESETS.iter().position(|&(_, preset)| with_speeds(handling, preset) == handling)
}

impl HandlingPage {
    pub fn new(context: &Context) -> HandlingPage {
        HandlingPage {
            seat: 0,
            step: 0,
            own: None,
            cursor: Cursor::on(2),
            trial: Trial::new(context),
        }
    }

    fn form(&self, context: &Context) -> Form<Item> {
        let (metrics, handling) = (context.metrics, context.settings().handling_of(self.seat));
        let ((mut list, panel), mut form) = (places(metrics), page::form(metrics, Item::Back));
        for item in ITEMS {
            let (label, value) = match item {
                Item::Preset => {
                    let name = preset_of(handling).map_or("preset-own", |index| PRESETS[index].0);
                    (text!("handling-preset"), text!(name).to_owned())
                }
                Item::Seat => (text!("handling-player"), (self.seat + 1).to_string()),
                Item::Step => (
                    text!("handling-step"),
                    [in_frames, in_frames, in_milliseconds][self.step](STEPS[self.step]),
                ),
                Item::Set(setting) => {
                    let frames =
                        setting.time(handling).filter(|_| shows_frames(metrics)).map(in_frames);
                    let value = Vec::from_iter([setting.value(handling)].into_iter().chain(frames));
                    (setting.words()[0], value.join(text!("comma")))
                }
                Item::Try | Item::Back => (text!("handling-try"), String::new()),
            };
            let look = if item == Item::Try { Look::Button } else { Look::Stepper(value) };
            form.add(item, list.cut_top(metrics.target), label, look);
            list.cut_top(2 * metrics.unit);
        }
        form.end_scrolling(list.y);
        form.in_listed_order().above(if panel.x > list.x { metrics.safe.bottom() } else { panel.y })
    }

    fn caption(&self, context: &Context) -> String {
        match self.form(context).focused(&self.cursor) {
            _ if self.trial.is_running() => text!("handling-trying"),
            Some(Item::Set(setting)) => {
                let frames = setting.time(context.settings().handling_of(self.seat)).map(in_frames);
                return sentences([
                    &frames.filter(|_| !shows_frames(context.metrics)).unwrap_or_default(),
                    setting.words()[1],
                ]);
            }
            Some(Item::Seat) => text!("handling-player-help"),
            Some(Item::Step) => text!("handling-step-help"),
            Some(Item::Preset) => text!("handling-preset-help"),
            _ => text!("handling-try-help"),
        }
        .to_owned()
    }

    fn next_preset(&mut self, handling: Handling, step: i32) -> Handling {
        let index = preset_of(handling).unwrap_or_else(|| {
            self.own = Some(handling);
            PRESETS.len()
        });
        let all = Vec::from_iter(PRESETS.iter().map(|preset| preset.1).chain(self.own));
        all[(index as i32 + step).rem_euclid(all.len() as i32) as usize]
    }

    fn change(&self, effects: &mut Effects, change: impl Fn(&mut Handling) + 'static) {
        let seat = self.seat;
        effects.change_settings(move |settings| match seat {
            0 => change(&mut settings.handling),
            _ => change(settings.second_handling.get_or_insert(settings.handling)),
        });
    }
}

impl Screen for HandlingPage {
    fn advance(&mut self, context: &Context, _effects: &mut Effects) {
        self.trial.advance(context.settings().handling_of(self.seat), context.now);
    }

    fn handle(&mut self, input: &Input, context: &Context, effects: &mut Effects) {
        // A gamepad's button for going back turns the piece.
        let ends_trial = match context.action(input) {
            Some(Action::Play(_)) => false,
            action => action == Some(Action::Pause) || page::is_back_key(input),
        };
        if self.trial.is_running() && ends_trial || *input == Input::FocusLost {
            return self.trial.stop();
        }
        if self.trial.steer(input, places(context.metrics).1, context) {
            return;
        }
        let Some((item, step)) = effects.operate(&self.form(context), input, &mut self.cursor)
        else {
            return;
        };
        self.trial.stop();
        let size = STEPS[self.step];
        match item {
            Item::Back => effects.back(),
            Item::Try => self.trial.start(context.now),
            Item::Seat => (self.seat, self.own) = (1 - self.seat, None),
            Item::Step => {
                self.step = (self.step as i32 + step).rem_euclid(STEPS.len() as i32) as usize
            }
            Item::Preset => {
                let speeds = self.next_preset(context.settings().handling_of(self.seat), step);
                self.change(effects, move |handling| *handling = with_speeds(*handling, speeds));
            }
            Item::Set(setting) => self.change(effects, move |it| setting.step(it, step, size)),
        }
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        page::draw(painter, text!("settings-handling"), &self.form(context), &self.cursor);
        self.trial.draw(painter, places(context.metrics).1, &self.caption(context));
    }

    fn describe(&self, context: &Context) -> String {
        sentences([
            text!("settings-handling"),
            &self.form(context).describe(&self.cursor),
            &self.caption(context),
        ])
    }

    fn board(&self) -> String {
        self.trial.board()
    }

    fn takes_back_key(&self) -> bool {
        self.trial.is_running()
    }

    fn is_moving(&self, _context: &Context) -> bool {
        self.trial.is_running()
    }
}

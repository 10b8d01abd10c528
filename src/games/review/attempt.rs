//! One move of a reviewed game, made again and judged beside the first.

use super::subject::Subject;
use crate::platform::Input;
use crate::shell::{Choice, Context, Dialog, Effect, Effects, Route, Screen};
use crate::text::text;
use crate::ui::keys::Action;
use crate::ui::words::sentences;
use crate::ui::{Cursor, Form, Icon, Look, Painter, Style, TopBar, page};

/// Two losses that are closer than this count as equal.
const LEAST_DIFFERENCE: f32 = 2.0;
/// The move stays in sight so long, and a press that was meant for it does nothing.
const RESULT_DELAY_MS: f64 = 600.0;
/// The width of a dialog's text at its narrowest.
const REMARK_UNITS: i32 = 128;

/// A game's part of an [`Attempt`]: the position, and the hands that make one move in it.
pub trait Trial {
    /// Goes back to the position.
    fn restart(&mut self, context: &Context);

    fn advance(&mut self, _context: &Context, _effects: &mut Effects) {}

    fn handle(&mut self, input: &Input, context: &Context, effects: &mut Effects);

    /// Once the move is made, a review of the game's own move and then of this one.
    fn comparison(&self) -> Option<Box<dyn Subject>>;

    /// What plays the whole game on from the position, if it can be.
    fn play_on(&self) -> Option<Route>;

    fn top_bar(&self, context: &Context) -> TopBar;

    fn draw(&self, painter: &mut Painter, context: &Context);

    fn describe(&self) -> String;

    fn board(&self) -> String;

    fn is_moving(&self, context: &Context) -> bool;
}

pub struct Attempt {
    trial: Box<dyn Trial>,
    /// With the time at which the move was made.
    comparison: Option<(Box<dyn Subject>, f64)>,
    result: Option<Dialog>,
    cursor: Cursor,
}

impl Attempt {
    pub fn new(trial: Box<dyn Trial>) -> Attempt {
        Attempt { trial, comparison: None, result: None, cursor: Cursor::default() }
    }

    fn judge(&self, context: &Context) -> Option<Dialog> {
        let (comparison, made_at) = self.comparison.as_ref()?;
        let [then, now] = comparison.remarks() else { return None };
        (context.now >= made_at + RESULT_DELAY_MS).then_some(())?;
        let reason = now.reason.map(|reason| reason.to_string()).unwrap_or_default();
        let mut choices = vec![(Choice::Restart, text!("try-again"))];
        choices.extend(self.trial.play_on().map(|_| (Choice::PlayOn, text!("try-play-on"))));
        choices.push((Choice::Leave, text!("back")));
        Some(Dialog {
            title: match now.loss - then.loss {
                gain if gain < -LEAST_DIFFERENCE => text!("try-better"),
                _ if !now.is_fault() => text!("mark-good"),
                gain if gain > LEAST_DIFFERENCE => text!("try-worse"),
                _ => text!("try-same"),
            },
            remark: context.atlas.wrap(&reason, REMARK_UNITS, Style::measure(1)).join("\n"),
            footnote: text!(
                "try-losses",
                now = now.loss.round() as i32,
                then = then.loss.round() as i32
            ),
            choices,
            ..Dialog::default()
        })
    }

    fn bar(&self, context: &Context) -> Form<Choice> {
        let (bar, mut form) = (self.trial.top_bar(context), Form::new(context.metrics));
        form.add(Choice::Leave, bar.back, text!("back"), Look::Icon(Icon::BACK));
        form.add(Choice::Restart, bar.pause, text!("key-restart"), Look::Icon(Icon::RESTART));
        form
    }
}

impl Screen for Attempt {
    fn advance(&mut self, context: &Context, effects: &mut Effects) {
        self.trial.advance(context, effects);
    }

    fn think(&mut self, context: &Context) {
        if self.comparison.is_none() {
            self.comparison = self.trial.comparison().map(|it| (it, context.now));
        }
        if let (Some((comparison, _)), None) = (&mut self.comparison, &self.result) {
            comparison.advance(&context.jobs);
            self.result = self.judge(context);
            self.cursor = if self.result.is_some() { Cursor::on(0) } else { self.cursor };
        }
    }

    fn handle(&mut self, input: &Input, context: &Context, effects: &mut Effects) {
        let chosen = match (&self.result, context.action(input), input) {
            (_, Some(Action::Restart), _) => Some(Choice::Restart),
            (Some(result), ..) => result.handle(input, &mut self.cursor, context, effects),
            (_, Some(Action::Play(_)), _) => None,
            (_, action, _) if action == Some(Action::Pause) || page::is_back_key(input) => {
                Some(Choice::Leave)
            }
            (_, _, Input::Pointer(_)) => {
                let chosen = effects.operate(&self.bar(context), input, &mut self.cursor);
                self.cursor.unfocus_unless_pressed();
                chosen.map(|(choice, _)| choice)
            }
            _ => None,
        };
        match chosen {
            Some(Choice::Restart) => {
                self.trial.restart(context);
                (self.comparison, self.result, self.cursor) = Default::default();
            }
            Some(Choice::PlayOn) => {
                self.trial.play_on().into_iter().for_each(|it| effects.push(Effect::Replace(it)))
            }
            Some(_) => effects.back(),
            None if self.comparison.is_none() => self.trial.handle(input, context, effects),
            None => {}
        }
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        self.trial.draw(painter, context);
        match &self.result {
            Some(result) => result.draw(painter, context, &self.cursor, 1.0),
            None => self.bar(context).draw(painter, &self.cursor),
        }
    }

    fn describe(&self, context: &Context) -> String {
        match (&self.result, &self.comparison) {
            (Some(result), _) => result.describe(context, &self.cursor),
            (_, Some(_)) => sentences([text!("try-judging")]),
            _ => sentences([text!("try-prompt"), &self.trial.describe()]),
        }
    }

    fn board(&self) -> String {
        self.trial.board()
    }

    fn top_bar(&self, context: &Context) -> Option<TopBar> {
        Some(self.trial.top_bar(context))
    }

    /// On a gamepad, the button for going back also turns a piece.
    fn takes_back_key(&self) -> bool {
        self.result.is_none()
    }

    fn is_moving(&self, context: &Context) -> bool {
        self.trial.is_moving(context) || self.comparison.is_some() && self.result.is_none()
    }
}

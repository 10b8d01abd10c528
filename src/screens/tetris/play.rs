//! A game from its countdown to its result.

use super::effects::Effects;
use super::layout::Layout;
use super::{view, wording};
use crate::formats::link::Start;
use crate::platform::{self, Input};
use crate::rules::random::Seed;
use crate::rules::tetris::{Button, Event, Game, Mode, Setup, Status};
use crate::screens::dialog::Dialog;
use crate::screens::scores::ScoreTables;
use crate::screens::ticker::Ticker;
use crate::screens::{Context, Goto, Screen, titles};
use crate::store::Entry;
use crate::ui::keys::{self, Action, Command};
use crate::ui::{Cursor, Form, Icon, Look, Painter};

const COUNT_MS: f64 = 500.0;
/// A result ignores the game's keys until they have been still this long.
const QUIET_MS: f64 = 900.0;

#[derive(Clone, Copy)]
enum Phase {
    Countdown { until: f64 },
    Playing(Ticker),
    Paused,
    Ended { place: Option<usize>, deaf_until: f64 },
}

#[derive(Clone, Copy)]
enum Choice {
    Pause,
    Resume,
    PlayOn,
    Restart,
    Scores,
    Menu,
}

pub struct Play {
    start: Start<Mode>,
    game: Game,
    phase: Phase,
    cursor: Cursor,
    effects: Effects,
    /// The keys that are down, each with the button that it holds.
    held: Vec<(String, Button)>,
    /// The entry made at the win, which a game played on replaces.
    recorded: Option<Entry>,
    last_event: String,
}

impl Play {
    pub fn new(start: Start<Mode>, context: &Context) -> Play {
        let unrepeatable =
            || Seed(platform::local_time().unix_millis as u64).branch(context.now.to_bits());
        let mut setup = Setup::new(
            start.mode,
            start.seed.as_deref().map_or_else(unrepeatable, Seed::from_text),
        );
        setup.level = start.level.unwrap_or(setup.level);
        let game = Game::new(setup);
        Play {
            start,
            phase: Phase::Countdown { until: context.now + 3.0 * COUNT_MS },
            cursor: Cursor::default(),
            effects: Effects::default(),
            held: Vec::new(),
            recorded: None,
            last_event: wording::report(&[], &game),
            game,
        }
    }

    fn layout(&self, context: &Context) -> Layout {
        Layout::new(context.metrics, self.start.mode)
    }

    fn dialog(&self, context: &Context) -> Option<Dialog<Choice>> {
        let place = match self.phase {
            Phase::Countdown { .. } | Phase::Playing(_) => return None,
            Phase::Paused => {
                let choices = vec![
                    (Choice::Resume, "Resume"),
                    (Choice::Restart, "Restart"),
                    (Choice::Menu, "Menu"),
                ];
                return Some(Dialog {
                    title: "Paused",
                    figures: Vec::new(),
                    remark: String::new(),
                    choices,
                });
            }
            Phase::Ended { place, .. } => place,
        };
        let game = &self.game;
        let has_won = game.status() == Status::Won;
        let mut choices = vec![
            (Choice::Restart, "Play again"),
            (Choice::Scores, "High scores"),
            (Choice::Menu, "Menu"),
        ];
        if has_won {
            choices.insert(0, (Choice::PlayOn, "Play on"));
        }
        Some(Dialog {
            title: if has_won { "You win!" } else { "Game over" },
            figures: vec![
                ("Score", game.score()),
                ("Lines", game.lines().into()),
                ("Level", game.level().into()),
            ],
            remark: match place {
                _ if !context.store.is_all_saved() => "Could not be saved".to_owned(),
                Some(1) => "Your best yet".to_owned(),
                Some(place) => format!("Number {place} of your ten best"),
                None => String::new(),
            },
            choices,
        })
    }

    fn buttons(&self, context: &Context) -> Form<Choice> {
        let layout = self.layout(context);
        let mut form = Form::new(context.metrics);
        form.add(Choice::Pause, layout.pause, "Pause", Look::Icon(Icon::PAUSE));
        form.add(Choice::Restart, layout.restart, "Restart", Look::Icon(Icon::RESTART));
        form
    }

    fn choose(&mut self, choice: Choice, context: &mut Context) -> Option<Goto> {
        match choice {
            Choice::Pause => self.stop(Phase::Paused),
            Choice::Resume => self.run(context.now),
            Choice::PlayOn => {
                self.game.play_on();
                self.run(context.now);
            }
            Choice::Restart => {
                self.record_if_played_on(context);
                *self = Play::new(self.start.clone(), context);
            }
            Choice::Scores => {
                return Some(Goto::Open(Box::new(ScoreTables::new(
                    Some(self.start.mode),
                    context,
                ))));
            }
            Choice::Menu => {
                self.record_if_played_on(context);
                return Some(Goto::Back);
            }
        }
        None
    }

    fn run(&mut self, since: f64) {
        self.phase = Phase::Playing(Ticker::starting_at(since));
        self.cursor = Cursor::default();
        // A direction held through the countdown counts, but a drop or a turn needs a new press.
        for (_, button) in &self.held {
            if matches!(button, Button::Left | Button::Right | Button::SoftDrop) {
                self.game.press(*button);
            }
        }
    }

    fn stop(&mut self, phase: Phase) {
        self.phase = phase;
        self.cursor = Cursor::on(0);
        for (_, button) in self.held.drain(..) {
            self.game.release(button);
        }
    }

    fn press(&mut self, key: &str, button: Button) {
        self.held.retain(|(held, _)| held != key);
        self.held.push((key.to_owned(), button));
        if matches!(self.phase, Phase::Playing(_)) {
            self.game.press(button);
        }
    }

    /// A button stays down while any of its keys is.
    fn release(&mut self, key: &str) {
        let Some(index) = self.held.iter().position(|(held, _)| held == key) else { return };
        let (_, button) = self.held.remove(index);
        if self.held.iter().all(|(_, other)| *other != button) {
            self.game.release(button);
        }
    }

    fn handle_in_play(&mut self, input: &Input, context: &Context) -> Option<Choice> {
        match input {
            Input::KeyDown { key, repeat: false } => match keys::action(key)? {
                Action::Play(button) => self.press(key, button),
                Action::Pause => return Some(Choice::Pause),
                Action::Restart => return Some(Choice::Restart),
            },
            Input::KeyUp { key } => self.release(key),
            Input::FocusLost => return Some(Choice::Pause),
            Input::Pointer(_) => {
                return Some(self.buttons(context).handle(input, &mut self.cursor)?.0);
            }
            _ => {}
        }
        None
    }

    fn handle_in_dialog(
        &mut self,
        input: &Input,
        dialog: &Dialog<Choice>,
        context: &Context,
    ) -> Option<Choice> {
        if let Input::KeyDown { key, repeat } = input {
            match (&mut self.phase, keys::action(key)) {
                (Phase::Ended { deaf_until, .. }, Some(Action::Play(_)))
                    if context.now < *deaf_until =>
                {
                    if keys::command(key) == Some(Command::Choose) {
                        *deaf_until = context.now + QUIET_MS;
                    }
                    return None;
                }
                (_, Some(Action::Restart)) if !repeat => return Some(Choice::Restart),
                (Phase::Paused, Some(Action::Pause)) if !repeat => return Some(Choice::Resume),
                _ if keys::command(key) == Some(Command::Back) && !repeat => {
                    return Some(Choice::Menu);
                }
                _ => {}
            }
        }
        Some(dialog.form(context.metrics).handle(input, &mut self.cursor)?.0)
    }

    fn follow_events(&mut self, context: &mut Context) {
        let events = self.game.take_events();
        if events.iter().any(|event| matches!(event, Event::Locked(_))) {
            self.last_event = wording::report(&events, &self.game);
        }
        for event in events {
            if matches!(event, Event::Won | Event::Lost) {
                let place = self.record(context);
                self.stop(Phase::Ended { place, deaf_until: context.now + QUIET_MS });
            }
            self.effects.add(event);
        }
    }

    fn record(&mut self, context: &mut Context) -> Option<usize> {
        let (game, time) = (&self.game, platform::local_time());
        let entry = Entry {
            score: game.score(),
            lines: game.lines(),
            level: game.level(),
            ticks: game.ticks(),
            time: time.unix_millis / 1000,
            utc_offset: time.utc_offset,
        };
        context.store.record(&wording::table(self.start.mode), entry, self.recorded.replace(entry))
    }

    /// Leaving a won game keeps what was scored since the win.
    fn record_if_played_on(&mut self, context: &mut Context) {
        if self.recorded.is_some_and(|entry| entry.score < self.game.score()) {
            self.record(context);
        }
    }
}

impl Screen for Play {
    fn advance(&mut self, context: &mut Context) {
        self.effects.advance(context.now);
        if let Phase::Countdown { until } = self.phase
            && context.now >= until
        {
            self.run(until);
        }
        if let Phase::Playing(ticker) = &mut self.phase {
            for _ in 0..ticker.advance(context.now) {
                self.game.tick();
            }
        }
        self.follow_events(context);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Option<Goto> {
        let choice = match self.dialog(context) {
            Some(dialog) => self.handle_in_dialog(input, &dialog, context),
            None => self.handle_in_play(input, context),
        };
        let goto = choice.and_then(|choice| self.choose(choice, context));
        self.follow_events(context);
        goto
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let (layout, game, has_hold) =
            (self.layout(context), &self.game, self.start.mode.has_hold());
        let is_counting = matches!(self.phase, Phase::Countdown { .. });
        view::draw_sides(
            painter,
            &layout,
            game,
            game.piece().filter(|_| is_counting).map(|piece| piece.kind()),
        );
        view::draw_field(painter, &layout, game, &self.effects);
        if let Some(legend) = layout.legend {
            view::draw_legend(painter, legend, has_hold);
        }
        if let Phase::Countdown { until } = self.phase {
            view::draw_countdown(
                painter,
                &layout,
                (((until - context.now) / COUNT_MS) as u32 + 1).min(3),
                has_hold,
            );
        } else if let Some(piece) = game.piece() {
            view::draw_falling(painter, &layout, game, piece, &self.effects);
        }
        self.effects.draw_in_front(painter, &layout);
        match self.dialog(context) {
            Some(dialog) => dialog.draw(painter, &self.cursor),
            None => self.buttons(context).draw(painter, &self.cursor),
        }
    }

    fn describe(&self, context: &Context) -> String {
        let state = match (self.dialog(context), self.phase) {
            (Some(dialog), _) => dialog.describe(context.metrics, &self.cursor),
            (None, Phase::Countdown { .. }) => "Get ready.".to_owned(),
            (None, _) => format!("Playing. {}", self.last_event),
        };
        format!("{} {}. {state}", titles::TETRIS, wording::title(self.start.mode))
    }

    fn board(&self) -> String {
        let obeys_keys = matches!(self.phase, Phase::Playing(_));
        wording::board(self.game.field(), self.game.piece().filter(|_| obeys_keys))
    }

    fn is_moving(&self, _context: &Context) -> bool {
        matches!(self.phase, Phase::Countdown { .. } | Phase::Playing(_))
            || self.effects.is_moving()
    }
}

//! The panel over a paused or finished game.

use crate::platform::Input;
use crate::screens::catalogue::Listing;
use crate::screens::help::Help;
use crate::screens::settings::SettingsPage;
use crate::screens::sound_buttons::{SoundButton, add_settings_row};
use crate::screens::{Context, Goto};
use crate::ui::keys::{self, Action, Command, Tool};
use crate::ui::{Cursor, Form, Look, Metrics, Painter, Rect, Style};

/// The titles of a result against the computer, or of a game alone.
pub const WON: &str = "You win!";
pub const LOST: &str = "Game over";

/// What the buttons of a game and its dialogs do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Pause,
    Resume,
    PlayOn,
    Restart,
    /// Pauses, with Restart one press away.
    AskRestart,
    Help,
    Scores,
    Replay,
    Review,
    Figures,
    RaceBest,
    Resign,
    Draw,
    Settings,
    Sound(SoundButton),
    Tool(Tool),
    Menu,
}

impl Choice {
    /// The page that it opens, if that is the same for every game.
    pub(super) fn page(self, game: &'static Listing, context: &Context) -> Option<Goto> {
        Some(Goto::Open(match self {
            Choice::Settings => Box::new(SettingsPage::new(game.tune)),
            Choice::Help => Box::new(Help::new(game, context)),
            _ => return None,
        }))
    }
}

#[derive(Default)]
pub struct Dialog {
    pub title: &'static str,
    /// Names and values. The first is the headline.
    pub figures: Vec<(&'static str, String)>,
    pub remark: String,
    /// A small line under the rest, such as the seed.
    pub footnote: String,
    pub choices: Vec<(Choice, &'static str)>,
}

struct Layout {
    panel: Rect,
    summary: Rect,
    choices: Rect,
}

impl Dialog {
    pub fn paused() -> Dialog {
        let choices = vec![
            (Choice::Resume, "Resume"),
            (Choice::Restart, "Restart"),
            (Choice::Settings, "Settings"),
            (Choice::Menu, "Menu"),
            (Choice::Help, "How to play"),
        ];
        Dialog { title: "Paused", choices, ..Dialog::default() }
    }

    fn summary_units(&self) -> i32 {
        let lines = [&self.remark, &self.footnote].into_iter().filter(|line| !line.is_empty());
        22 + if self.figures.is_empty() { 0 } else { 56 } + 13 * lines.count() as i32
    }

    pub fn rename(&mut self, (choice, label): (Choice, &'static str)) {
        self.choices.iter_mut().filter(|(other, _)| *other == choice).for_each(|it| it.1 = label);
    }

    /// A cursor on `choice`, which must not come after Settings and its two buttons.
    pub fn cursor_on(&self, choice: Choice) -> Cursor {
        Cursor::on(self.choices.iter().take_while(|(other, _)| *other != choice).count())
    }

    /// The first choice and Settings each have a row. Those between stand in pairs if they are
    /// many, and those after always.
    fn rows(&self) -> impl Iterator<Item = &[(Choice, &'static str)]> {
        let (first, rest) = self.choices.split_at(self.choices.len().min(1));
        let between = rest.iter().take_while(|(choice, _)| *choice != Choice::Settings).count();
        let (middle, rest) = rest.split_at(between);
        let (settings, last) = rest.split_at(rest.len().min(1));
        let parts =
            [(first, 1), (middle, if between > 3 { 2 } else { 1 }), (settings, 1), (last, 2)];
        parts.into_iter().flat_map(|(part, across)| part.chunks(across))
    }

    /// The choices go under the summary, or beside it in a low window.
    fn layout(&self, metrics: Metrics) -> Layout {
        let unit = metrics.unit;
        let (margin, room) = (8 * unit, metrics.safe.inset(3 * unit));
        let summary_height = self.summary_units() * unit;
        let choices_height = self.rows().count() as i32 * (metrics.target + 3 * unit) - 3 * unit;
        let stacked_height = summary_height + choices_height + 2 * margin;
        if stacked_height <= room.h {
            let panel = room.centered(room.w.min(150 * unit), stacked_height);
            let mut choices = panel.inset(margin);
            return Layout { panel, summary: choices.cut_top(summary_height), choices };
        }
        let panel =
            room.centered(room.w.min(290 * unit), summary_height.max(choices_height) + 2 * margin);
        let mut summary = panel.inset(margin);
        let choices = summary.cut_right(summary.w / 2);
        summary.cut_right(margin);
        Layout {
            panel,
            summary: summary.centered(summary.w, summary_height),
            choices: choices.centered(choices.w, choices_height),
        }
    }

    /// What `input` chooses, in any game. `action` is what its key does in play.
    pub fn handle(
        &self,
        input: &Input,
        action: Option<Action>,
        cursor: &mut Cursor,
        context: &mut Context,
    ) -> Option<Choice> {
        let offers = |choice| self.choices.iter().any(|(offered, _)| *offered == choice);
        let command = match input {
            Input::KeyDown { repeat: true, .. } => return None,
            Input::KeyDown { key, .. } => keys::command(key),
            _ => None,
        };
        Some(match (action, command) {
            (Some(Action::Pause), _) | (_, Some(Command::Back)) if offers(Choice::Resume) => {
                Choice::Resume
            }
            (_, Some(Command::Back)) => Choice::Menu,
            (Some(Action::Restart), None) => Choice::Restart,
            (Some(Action::Tool(tool)), None) if offers(Choice::Tool(tool)) => Choice::Tool(tool),
            _ => context.operate(&self.form(context), input, cursor)?.0,
        })
    }

    fn form(&self, context: &Context) -> Form<Choice> {
        let metrics = context.metrics;
        let mut form = Form::new(metrics);
        let mut column = self.layout(metrics).choices;
        for choices in self.rows() {
            let row = column.cut_top(metrics.target);
            for (index, &(action, label)) in (0..).zip(choices) {
                let place = row.column(index, choices.len() as i32, 3 * metrics.unit);
                if action == Choice::Settings {
                    add_settings_row(&mut form, place, action, Choice::Sound, context);
                } else {
                    form.add(action, place, label, Look::Button);
                }
            }
            column.cut_top(3 * metrics.unit);
        }
        form
    }

    pub fn describe(&self, context: &Context, cursor: &Cursor) -> String {
        format!("{} {}.", self.words(), self.form(context).describe(cursor))
    }

    /// All but its choices, as a screen reader says it.
    pub fn words(&self) -> String {
        let mut text = super::sentence(self.title) + " ";
        for (name, value) in &self.figures {
            text += &format!("{name} {}. ", value.replace(',', ""));
        }
        for line in [&self.remark, &self.footnote].into_iter().filter(|line| !line.is_empty()) {
            text += &(super::sentence(line) + " ");
        }
        text.pop();
        text
    }

    /// `arrival` runs from 0 to 1 as it fades in.
    pub fn draw(&self, painter: &mut Painter, context: &Context, cursor: &Cursor, arrival: f32) {
        let (metrics, theme) = (painter.metrics, painter.theme);
        let unit = metrics.unit;
        let Layout { panel, mut summary, .. } = self.layout(metrics);
        painter.opacity = arrival;
        painter.veil();
        painter.rounded(panel.moved(0, 3 * unit), theme.shade.faded(0.5));
        painter.panel(panel);
        painter.raised_text(
            self.title,
            summary.cut_top(16 * unit),
            Style::display(2 * unit, theme.text).centered(),
        );
        summary.cut_top(4 * unit);
        if let [headline, others @ ..] = self.figures.as_slice() {
            painter.figure(headline.0, &headline.1, summary.cut_top(30 * unit), theme.accent);
            let row = summary.cut_top(26 * unit).inset_by(0, 2 * unit);
            for (index, (name, value)) in (0..).zip(others) {
                painter.figure(name, value, row.column(index, others.len() as i32, 0), theme.text);
            }
        }
        for (line, color) in [(&self.remark, theme.accent), (&self.footnote, theme.dim_text)] {
            let style = Style::text(unit, color).centered();
            let line = painter.shortened(line, summary.w, style);
            painter.text(
                &line,
                summary.cut_top(if line.is_empty() { 0 } else { 12 * unit }),
                style,
            );
        }
        self.form(context).draw(painter, cursor);
        painter.opacity = 1.0;
    }
}

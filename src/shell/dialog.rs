//! The panel over a paused or finished game, and the question before anything is lost.

use super::context::Context;
use super::effects::Effects;
use super::sound_buttons::{SoundButton, add_settings_row};
use crate::platform::Input;
use crate::text::text;
use crate::ui::keys::Tool;
use crate::ui::words::sentences;
use crate::ui::{Cursor, Form, Look, Metrics, Painter, Rect, Style, page};

/// The second half of a double click, or of a bouncing key, comes sooner than this.
const ANSWER_AFTER_MS: f64 = 500.0;

/// What the buttons of a game and its dialogs do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// The input has been used, and asks for nothing.
    Stay,
    Pause,
    Resume,
    Restart,
    /// Restarts, and leaves the old game in the list.
    KeepAndRestart,
    Confirm,
    Cancel,
    Help,
    Settings,
    Games,
    Sound(SoundButton),
    Leave,
    // The rest are a match's own.
    Tool(Tool),
    PlayOn,
    Scores,
    Replay,
    Review,
    Figures,
    RaceBest,
    /// This seat does.
    Resign(usize),
    Draw,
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
    fn summary_units(&self) -> i32 {
        let lines = [&self.remark, &self.footnote].into_iter().filter(|line| !line.is_empty());
        22 + if self.figures.is_empty() { 0 } else { 56 } + 13 * lines.count() as i32
    }

    pub fn offers(&self, choice: Choice) -> bool {
        self.choices.iter().any(|(offered, _)| *offered == choice)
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

    pub fn handle(
        &self,
        input: &Input,
        cursor: &mut Cursor,
        context: &Context,
        effects: &mut Effects,
    ) -> Option<Choice> {
        // A key that was held for the game must not run through the choices.
        if matches!(input, Input::KeyDown { repeat: true, .. }) {
            return None;
        }
        Some(effects.operate(&self.form(context), input, cursor)?.0)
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
        sentences([self.words(), self.form(context).describe(cursor)])
    }

    /// All but its choices, as a screen reader says it.
    pub fn words(&self) -> String {
        let figures =
            self.figures.iter().map(|(name, it)| format!("{name} {}", it.replace(',', "")));
        sentences([self.title, &sentences(figures), &self.remark, &self.footnote])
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

/// A dialog that opens on Cancel, and takes no other answer until it can have been read.
pub struct Question {
    dialog: Dialog,
    cursor: Cursor,
    asked_at: f64,
}

impl Question {
    pub fn new(mut dialog: Dialog, context: &Context) -> Question {
        dialog.choices.insert(0, (Choice::Cancel, text!("cancel")));
        Question { dialog, cursor: Cursor::on(0), asked_at: context.now }
    }

    pub fn handle(
        &mut self,
        input: &Input,
        context: &Context,
        effects: &mut Effects,
    ) -> Option<Choice> {
        if page::is_back_key(input) {
            return Some(Choice::Cancel);
        }
        let is_early = context.now < self.asked_at + ANSWER_AFTER_MS;
        if is_early && matches!(input, Input::Pointer(_)) {
            return None;
        }
        let answer = self.dialog.handle(input, &mut self.cursor, context, effects)?;
        (answer == Choice::Cancel || !is_early).then_some(answer)
    }

    pub fn draw(&self, painter: &mut Painter, context: &Context) {
        self.dialog.draw(painter, context, &self.cursor, 1.0);
    }

    pub fn describe(&self, context: &Context) -> String {
        self.dialog.describe(context, &self.cursor)
    }
}

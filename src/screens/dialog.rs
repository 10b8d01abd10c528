//! The panel over a paused or finished game.

use crate::screens::Context;
use crate::screens::sound_buttons::{SoundButton, add_settings_row};
use crate::ui::keys::Tool;
use crate::ui::words::grouped;
use crate::ui::{Cursor, Form, Look, Metrics, Painter, Rect, Style};

/// What the buttons of a game and its dialogs do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Pause,
    Resume,
    PlayOn,
    Restart,
    Scores,
    Settings,
    Sound(SoundButton),
    Tool(Tool),
    Menu,
}

pub struct Dialog {
    pub title: &'static str,
    /// Names and values. The first is the headline.
    pub figures: Vec<(&'static str, u64)>,
    pub remark: String,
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
        ];
        Dialog { title: "Paused", figures: Vec::new(), remark: String::new(), choices }
    }

    /// The end of a game that was recorded, at `place` in its table if it is among the best.
    pub fn game_over(
        figures: Vec<(&'static str, u64)>,
        place: Option<usize>,
        context: &Context,
    ) -> Dialog {
        let remark = match place {
            _ if !context.store.is_all_saved() => "Could not be saved".to_owned(),
            Some(1) => "Your best yet".to_owned(),
            Some(place) => format!("Number {place} of your ten best"),
            None => String::new(),
        };
        let choices = vec![
            (Choice::Restart, "Play again"),
            (Choice::Scores, "High scores"),
            (Choice::Menu, "Menu"),
        ];
        Dialog { title: "Game over", figures, remark, choices }
    }
    fn summary_units(&self) -> i32 {
        22 + if self.figures.is_empty() { 0 } else { 56 }
            + if self.remark.is_empty() { 0 } else { 14 }
    }

    /// The choices go under the summary, or beside it in a low window.
    fn layout(&self, metrics: Metrics) -> Layout {
        let unit = metrics.unit;
        let (margin, room) = (8 * unit, metrics.safe.inset(3 * unit));
        let summary_height = self.summary_units() * unit;
        let choices_height = self.choices.len() as i32 * (metrics.target + 3 * unit) - 3 * unit;
        let stacked_height = summary_height + choices_height + 2 * margin;
        if stacked_height <= room.h {
            let panel = room.centered(room.w.min(150 * unit), stacked_height);
            let mut choices = panel.inset(margin);
            return Layout { panel, summary: choices.cut_top(summary_height), choices };
        }
        let panel =
            room.centered(room.w.min(260 * unit), summary_height.max(choices_height) + 2 * margin);
        let mut summary = panel.inset(margin);
        let choices = summary.cut_right(summary.w * 9 / 20);
        summary.cut_right(margin);
        Layout {
            panel,
            summary: summary.centered(summary.w, summary_height),
            choices: choices.centered(choices.w, choices_height),
        }
    }

    pub fn form(&self, context: &Context) -> Form<Choice> {
        let metrics = context.metrics;
        let mut form = Form::new(metrics);
        let mut column = self.layout(metrics).choices;
        for &(action, label) in &self.choices {
            let row = column.cut_top(metrics.target);
            if action == Choice::Settings {
                add_settings_row(&mut form, row, action, Choice::Sound, context);
            } else {
                form.add(action, row, label, Look::Button);
            }
            column.cut_top(3 * metrics.unit);
        }
        form
    }

    pub fn describe(&self, context: &Context, cursor: &Cursor) -> String {
        let mut text = super::sentence(self.title) + " ";
        for (name, value) in &self.figures {
            text += &format!("{name} {value}. ");
        }
        if !self.remark.is_empty() {
            text += &format!("{}. ", self.remark);
        }
        text + &self.form(context).describe(cursor) + "."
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
            painter.figure(
                headline.0,
                &grouped(headline.1),
                summary.cut_top(30 * unit),
                theme.accent,
            );
            let row = summary.cut_top(26 * unit).inset_by(0, 2 * unit);
            for (index, (name, value)) in (0..).zip(others) {
                painter.figure(
                    name,
                    &grouped(*value),
                    row.column(index, others.len() as i32, 0),
                    theme.text,
                );
            }
        }
        painter.text(
            &self.remark,
            summary.cut_top(12 * unit),
            Style::text(unit, theme.accent).centered(),
        );
        self.form(context).draw(painter, cursor);
        painter.opacity = 1.0;
    }
}

//! The panel over a paused or finished game.

use super::context::Context;
use super::effects::Effects;
use super::sound_buttons::{SoundButton, add_settings_row};
use crate::platform::Input;
use crate::text::text;
use crate::ui::keys::Tool;
use crate::ui::words::{grouped, sentences, spoken, ungrouped};
use crate::ui::{Cursor, Form, Icon, Look, Painter, Rect, Style};

const TABLE_ROW_UNITS: i32 = 11;
/// The width of the summary on a small phone.
const SUMMARY_UNITS: i32 = 134;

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
    Share,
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
    Rules,
    /// This seat does.
    Resign(usize),
    Draw,
    // And these are a room's.
    TakeBack,
    Accept,
    Decline,
    Target,
    Lobby,
    Phrases,
    Say(u8),
}

#[derive(Default)]
pub struct Dialog {
    pub title: &'static str,
    /// From 1, bronze, to 3. It stands on either side of the headline.
    pub medal: u32,
    /// Whether it deserves confetti, and how far that has fallen.
    pub is_triumph: bool,
    pub confetti: Option<f32>,
    /// Names and values. The first is the headline.
    pub figures: Vec<(&'static str, String)>,
    /// Headings, and then rows that each start with a name.
    pub table: Vec<Vec<String>>,
    pub remark: String,
    /// A small line under the rest, such as the seed.
    pub footnote: String,
    pub choices: Vec<(Choice, &'static str)>,
    pub place: Place,
    /// More choices, for which a [row](Place::Row) has no room, each in a place of its own.
    pub icons: Vec<(Choice, &'static str, Icon, Rect)>,
}

#[derive(Clone, Copy, Default)]
pub enum Place {
    #[default]
    Middle,
    /// In here if it fits, clear of where thumbs were just tapping.
    Within(Rect),
    /// Only its buttons are shown, in this row, by a game that shows its own result.
    Row(Rect),
}

struct Layout {
    panel: Rect,
    summary: Rect,
    choices: Rect,
    /// The most choices in a row.
    across: usize,
}

/// A line that is too long, as with a long name in it, goes on in a second.
fn lines_of<'t>(text: &'t str, context: &Context) -> Vec<&'t str> {
    let (atlas, style) = (&context.atlas, Style::measure(1));
    let broken = text.lines().flat_map(|line| {
        let first = atlas.wrap(line, SUMMARY_UNITS, style).first().map_or(0, |it| it.len());
        let halves = (first < line.len()).then(|| atlas.halves(line, SUMMARY_UNITS, style));
        let (first, rest) = halves.flatten().unwrap_or(line.split_at(first));
        [first, rest.trim_start()]
    });
    broken.filter(|line| !line.is_empty()).collect()
}

impl Dialog {
    fn summary_units(&self, context: &Context) -> i32 {
        let lines = lines_of(&self.remark, context).len() + lines_of(&self.footnote, context).len();
        22 + if self.figures.is_empty() { 0 } else { 56 }
            + 13 * lines as i32
            + TABLE_ROW_UNITS * self.table.len() as i32
    }

    /// Shows only this share of the headline, if that is a plain number.
    pub fn count_up(&mut self, share: f32) {
        if let Some((_, value)) = self.figures.first_mut().filter(|_| share < 1.0)
            && let Some(whole) = ungrouped(value)
        {
            *value = grouped((whole as f64 * f64::from(share)) as u64);
        }
    }

    pub fn offers(&self, choice: Choice) -> bool {
        self.choices.iter().any(|(offered, _)| *offered == choice)
    }

    /// The first choice and Settings each have a row. Those between stand side by side if they are
    /// many, and those after always.
    fn rows(&self, across: usize) -> impl Iterator<Item = &[(Choice, &'static str)]> {
        let (first, rest) = self.choices.split_at(self.choices.len().min(1));
        let between = rest.iter().take_while(|(choice, _)| *choice != Choice::Settings).count();
        let (middle, rest) = rest.split_at(between);
        let (settings, last) = rest.split_at(rest.len().min(1));
        let parts =
            [(first, 1), (middle, if between > 3 { across } else { 1 }), (settings, 1), (last, 2)];
        parts.into_iter().flat_map(|(part, across)| part.chunks(across))
    }

    /// The choices go under the summary, or beside it in a low window.
    fn layout(&self, context: &Context) -> Layout {
        let metrics = context.metrics;
        let (unit, whole) = (metrics.unit, metrics.safe.inset(3 * metrics.unit));
        let (margin, summary_height) = (8 * unit, self.summary_units(context) * unit);
        let choices_height =
            |across| self.rows(across).count() as i32 * (metrics.target + 3 * unit) - 3 * unit;
        let stacked = |room: Rect, across, least_units, most_units: i32| {
            let panel = room.centered(
                room.w.min(most_units * unit),
                summary_height + choices_height(across) + 2 * margin,
            );
            let mut choices = panel.inset(margin);
            let layout =
                Layout { panel, summary: choices.cut_top(summary_height), choices, across };
            (panel.h <= room.h && panel.w >= least_units * unit).then_some(layout)
        };
        let clear = match self.place {
            Place::Within(room) => room.inset(3 * unit),
            _ => whole,
        };
        let fitting = stacked(clear, 2, 150, 150).or_else(|| stacked(clear, 3, 175, 200));
        if let Some(layout) = fitting.or_else(|| stacked(whole, 2, 0, 150)) {
            return layout;
        }
        let room = if clear.w >= 260 * unit && clear.h == whole.h { clear } else { whole };
        let panel = room
            .centered(room.w.min(290 * unit), summary_height.max(choices_height(2)) + 2 * margin);
        let mut summary = panel.inset(margin);
        let choices = summary.cut_right(summary.w / 2);
        summary.cut_right(margin);
        Layout {
            panel,
            summary: summary.centered(summary.w, summary_height),
            choices: choices.centered(choices.w, choices_height(2)),
            across: 2,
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
        let add_row = |form: &mut Form<Choice>, row: Rect, choices: &[(Choice, &str)]| {
            let labels = choices.iter().map(|it| it.1);
            let places = context.atlas.places(labels, row, 3 * metrics.unit, metrics.unit);
            for (&(choice, label), place) in choices.iter().zip(places) {
                if choice == Choice::Settings {
                    add_settings_row(form, place, choice, Choice::Sound, context);
                } else {
                    form.add(choice, place, label, Look::Button);
                }
            }
        };
        if let Place::Row(row) = self.place {
            add_row(&mut form, row, &self.choices);
            for &(choice, label, icon, place) in &self.icons {
                form.add(choice, place, label, Look::Icon(icon));
            }
            return form.in_listed_order();
        }
        let Layout { choices: mut column, across, .. } = self.layout(context);
        for choices in self.rows(across) {
            let row = column.cut_top(metrics.target + 3 * metrics.unit);
            add_row(&mut form, Rect { h: metrics.target, ..row }, choices);
        }
        form
    }

    pub fn describe(&self, context: &Context, cursor: &Cursor) -> String {
        sentences([self.words(), self.form(context).describe(cursor)])
    }

    /// All but its choices, as a screen reader says it.
    pub fn words(&self) -> String {
        let figures =
            self.figures.iter().map(|(name, it)| format!("{name} {}", spoken(it.clone())));
        let rows = self.table.iter().skip(1).map(|row| {
            let cells = self.table[0].iter().zip(row).map(|(name, it)| format!("{name} {it}"));
            Vec::from_iter(cells).join(text!("comma"))
        });
        sentences([self.title, &sentences(figures), &self.remark, &self.footnote, &sentences(rows)])
    }

    /// `arrival` runs from 0 to 1 as it fades in.
    pub fn draw(&self, painter: &mut Painter, context: &Context, cursor: &Cursor, arrival: f32) {
        painter.opacity = arrival;
        if !matches!(self.place, Place::Row(_)) {
            self.draw_summary(painter, context);
        }
        self.form(context).draw(painter, cursor);
        painter.opacity = 1.0;
    }

    fn draw_summary(&self, painter: &mut Painter, context: &Context) {
        let (unit, theme) = (painter.metrics.unit, painter.theme);
        let Layout { panel, mut summary, .. } = self.layout(context);
        painter.veil();
        painter.rounded(panel.moved(0, 3 * unit), theme.shade.faded(0.5));
        self.confetti.into_iter().for_each(|progress| painter.confetti(panel, progress));
        painter.panel(panel);
        if self.is_triumph {
            painter.border(panel, theme.accent);
        }
        painter.raised_text(
            self.title,
            summary.cut_top(16 * unit),
            Style::display(2 * unit, if self.is_triumph { theme.accent } else { theme.text })
                .centered(),
        );
        summary.cut_top(4 * unit);
        if let [headline, others @ ..] = self.figures.as_slice() {
            let mut line = summary.cut_top(30 * unit);
            if self.medal > 0 {
                let scale = if headline.1.len() > 6 { unit } else { 2 * unit };
                painter.medal(self.medal, line.cut_left(15 * scale), scale);
                painter.medal(self.medal, line.cut_right(15 * scale), scale);
            }
            painter.figure(headline.0, &headline.1, line, theme.accent);
            let row = summary.cut_top(26 * unit).inset_by(0, 2 * unit);
            for (index, (name, value)) in (0..).zip(others) {
                painter.figure(name, value, row.column(index, others.len() as i32, 0), theme.text);
            }
        }
        for (index, row) in self.table.iter().enumerate() {
            let mut line = summary.cut_top(TABLE_ROW_UNITS * unit).moved(0, -unit);
            let style = Style::text(unit, if index == 0 { theme.dim_text } else { theme.text });
            for cell in row[1..].iter().rev() {
                painter.text(cell, line.cut_right(24 * unit), style.right());
            }
            painter.text(&painter.shortened(&row[0], line.w, style), line, style);
        }
        for (lines, color) in [(&self.remark, theme.accent), (&self.footnote, theme.dim_text)] {
            let style = Style::text(unit, color).centered();
            for line in lines_of(lines, context) {
                painter.text(
                    &painter.shortened(line, summary.w, style),
                    summary.cut_top(12 * unit),
                    style,
                );
            }
        }
    }
}

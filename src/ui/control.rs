//! Things that can be pressed, and how they look.

use super::{Icon, Painter, Rect, Style};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Look {
    Button,
    /// Its label is only for screen readers.
    Icon(Icon),
    /// A large button with a line that explains it.
    Card(String),
    /// A value between two arrows.
    Stepper(String),
}

#[derive(Clone, Debug)]
pub struct Control {
    pub rect: Rect,
    pub label: String,
    pub look: Look,
}

impl Control {
    pub fn new(rect: Rect, label: &str, look: Look) -> Control {
        Control { rect, label: label.to_owned(), look }
    }

    /// How a screen reader says it.
    pub fn describe(&self) -> String {
        match &self.look {
            Look::Stepper(value) if self.label.is_empty() => value.clone(),
            Look::Stepper(value) => format!("{} {value}", self.label),
            _ => self.label.clone(),
        }
    }

    /// A stepper's value with its arrows. Each half of it is a touch target.
    pub(super) fn dial(&self, target: i32) -> Rect {
        let mut rect = self.rect;
        if self.label.is_empty() { rect } else { rect.cut_right((rect.w * 4 / 9).max(2 * target)) }
    }
}

impl Painter<'_> {
    pub(super) fn control(&mut self, control: &Control, focused: bool, pressed: bool) {
        let (unit, theme) = (self.metrics.unit, self.theme);
        let (face, edge, ink, dim_ink) = if focused {
            (theme.accent, theme.accent.mixed(theme.shade, 0.4), theme.on_accent, theme.on_accent)
        } else {
            (theme.button, theme.button.mixed(theme.shade, 0.55), theme.text, theme.dim_text)
        };
        // The face stands on a darker base, and sinks onto it when pressed.
        let mut rect = control.rect;
        rect.cut_top(if pressed { unit } else { 0 });
        self.rounded(rect, edge);
        rect.cut_bottom(if pressed { unit } else { 2 * unit });
        self.rounded(rect, face);
        self.fill(
            Rect { h: unit, ..rect }.inset_by(unit, 0),
            face.mixed(theme.light, if focused { 0.5 } else { 0.12 }),
        );

        let mut inner = rect.inset_by(6 * unit, 0);
        match &control.look {
            Look::Button => self.text(
                &control.label,
                rect.inset_by(2 * unit, 0),
                Style::text(unit, ink).centered(),
            ),
            Look::Icon(icon) => self.icon(*icon, rect, unit, ink),
            Look::Card(explanation) => {
                let mut lines = inner.centered(inner.w, 22 * unit);
                let mut title = lines.cut_top(11 * unit);
                self.icon(Icon::PLAY, title.cut_right(9 * unit), unit, dim_ink);
                self.text(&control.label, title, Style::display(unit, ink));
                self.text(explanation, lines, Style::text(unit, dim_ink));
            }
            Look::Stepper(value) => {
                let dial = control.dial(self.metrics.target);
                let mut dial = Rect { y: rect.y, h: rect.h, ..dial };
                inner.w = dial.x - inner.x;
                self.text(&control.label, inner, Style::text(unit, ink));
                let arrow = if control.label.is_empty() { 19 * unit } else { 11 * unit };
                dial.cut_right(if control.label.is_empty() { 0 } else { 2 * unit });
                self.icon(Icon::PREVIOUS, dial.cut_left(arrow), unit, dim_ink);
                self.icon(Icon::NEXT, dial.cut_right(arrow), unit, dim_ink);
                self.text(value, dial, Style::text(unit, ink).centered());
            }
        }
    }
}

//! Things that can be pressed, and how they look.

use std::ops::RangeInclusive;

use super::{Icon, Painter, Rect, Style};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Look {
    Button,
    /// Its label is only for screen readers.
    Icon(Icon),
    /// An icon over its label.
    Captioned(Icon),
    /// A large button with a line that explains it, and a note beside its label if there is room.
    Card {
        icon: Icon,
        summary: &'static str,
        note: String,
    },
    /// A large button with its label at the foot, and room for the screen to draw a picture.
    Tile,
    /// A button that shows this in place of its label.
    Slot(String),
    /// A button that leads to another page.
    Link,
    /// A button with this in a second line.
    Detailed(String),
    /// The screen draws it.
    Custom,
    /// A value between two arrows.
    Stepper(String),
}

impl Look {
    const TILE_LABEL_UNITS: i32 = 17;

    pub fn tile_picture(mut tile: Rect, unit: i32) -> Rect {
        tile.cut_bottom(Look::TILE_LABEL_UNITS * unit);
        tile.inset(3 * unit).moved(0, unit)
    }
}

/// `value` moved by `step`. It stops at the ends, so that a slip never jumps from one to the other.
pub fn stepped(value: u8, step: i32, range: RangeInclusive<u8>) -> u8 {
    (i32::from(value) + step).clamp((*range.start()).into(), (*range.end()).into()) as u8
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
            Look::Stepper(value) | Look::Slot(value) | Look::Detailed(value) => {
                format!("{} {value}", self.label)
            }
            _ => self.label.clone(),
        }
    }

    /// A stepper's value with its arrows. Each half of it is a touch target.
    pub(super) fn dial(&self, target: i32) -> Rect {
        let mut rect = self.rect;
        if self.label.is_empty() { rect } else { rect.cut_right((rect.w / 2).max(2 * target)) }
    }
}

impl Painter<'_> {
    /// A blank key that stands on its base, and sinks onto it when pressed. Returns its face.
    pub(super) fn key(&mut self, mut rect: Rect, is_lit: bool, is_pressed: bool) -> Rect {
        let (unit, theme) = (self.metrics.unit, self.theme);
        let face = if is_lit { theme.accent } else { theme.button };
        rect.cut_top(if is_pressed { unit } else { 0 });
        self.rounded(rect, if theme.is_flat { theme.edge } else { face.mixed(theme.shade, 0.45) });
        rect.cut_bottom(if is_pressed { unit } else { 2 * unit });
        if theme.is_flat && !is_lit {
            self.plate(rect, face, theme.edge);
        } else {
            self.rounded(rect, face);
        }
        if !theme.is_flat {
            let shine = face.mixed(theme.light, if is_lit { 0.5 } else { 0.12 });
            self.fill(Rect { h: unit, ..rect }.inset_by(unit, 0), shine);
        }
        rect
    }

    pub(super) fn control(&mut self, control: &Control, focused: bool, pressed: bool) {
        let (unit, theme) = (self.metrics.unit, self.theme);
        let (ink, dim_ink) =
            if focused { (theme.on_accent, theme.on_accent) } else { (theme.text, theme.dim_text) };
        if control.look == Look::Custom {
            return;
        }
        let rect = self.key(control.rect, focused, pressed);
        let mut inner = rect.inset_by(6 * unit, 0);
        match &control.look {
            Look::Button => self.label(
                &control.label,
                rect.inset_by(2 * unit, 0),
                Style::text(unit, ink).centered(),
            ),
            Look::Slot(value) => self.text(value, rect, Style::text(unit, ink).centered()),
            Look::Link => {
                self.icon(Icon::NEXT, inner.cut_right(3 * unit), unit, dim_ink);
                self.label(&control.label, inner, Style::text(unit, ink));
            }
            Look::Detailed(details) => {
                let mut lines = inner.centered(inner.w, 22 * unit);
                self.text(&control.label, lines.cut_top(11 * unit), Style::text(unit, ink));
                self.text(details, lines, Style::text(unit, dim_ink));
            }
            Look::Custom => {}
            Look::Captioned(icon) => {
                let mut face = rect.centered(rect.w, rect.h.min(21 * unit));
                let style = Style::text(unit, dim_ink).centered();
                self.text(&control.label, face.cut_bottom(9 * unit), style);
                self.icon(*icon, face.moved(0, unit / 2), unit, ink);
            }
            Look::Icon(icon) => self.icon(*icon, rect, unit, ink),
            Look::Tile => {
                let mut face = rect.inset_by(2 * unit, 0);
                self.heading(&control.label, face.cut_bottom(Look::TILE_LABEL_UNITS * unit), ink);
            }
            Look::Card { icon, summary, note } => {
                let mut lines = inner.centered(inner.w, 22 * unit);
                let mut title = lines.cut_top(11 * unit);
                self.icon(
                    *icon,
                    title.cut_left(9 * unit),
                    unit,
                    if focused { ink } else { theme.accent },
                );
                title.cut_left(4 * unit);
                let (heavy, light) =
                    (Style::display(unit, ink), Style::text(unit, dim_ink).right());
                self.text(&control.label, title.cut_left(self.width(&control.label, heavy)), heavy);
                if self.width(note, light) + 4 * unit <= title.w {
                    self.text(note, title, light);
                }
                self.text(summary, lines, Style::text(unit, dim_ink));
            }
            Look::Stepper(value) => {
                let dial = control.dial(self.metrics.target);
                let mut dial = Rect { y: rect.y, h: rect.h, ..dial };
                inner.w = dial.x - inner.x;
                self.label(&control.label, inner, Style::text(unit, ink));
                let arrow = if control.label.is_empty() { 15 * unit } else { 11 * unit };
                dial.cut_right(if control.label.is_empty() { 0 } else { 2 * unit });
                self.icon(Icon::PREVIOUS, dial.cut_left(arrow), unit, dim_ink);
                self.icon(Icon::NEXT, dial.cut_right(arrow), unit, dim_ink);
                self.label(value, dial, Style::text(unit, ink).centered());
            }
        }
    }
}

//! Keys as a player reads them.

use std::rc::Rc;

use super::{Action, Bindings, Device};
use crate::rules::{Button, Turn};
use crate::text::text;
use crate::ui::words::sentences;
use crate::ui::{Painter, Rect, Stage, Style};

/// Actions, each with its name and the labels of what does it.
#[derive(Clone)]
pub struct Legend(pub Vec<(Action, &'static str, Rc<[String]>)>);

impl Legend {
    pub const ROW_UNITS: i32 = 14;
    pub const WIDTH_UNITS: i32 = 98;
    /// The rows beside a game: its buttons, less the half turn, which a newcomer can do without.
    const ROWS_IN_PLAY: i32 = 7;

    /// A place at the foot of `free`, a column beside the field, or else just to the right of it.
    pub fn place_beside(free: Rect, stage: &Stage, unit: i32) -> Option<Rect> {
        let (width, height) =
            (Self::WIDTH_UNITS * unit, Self::ROWS_IN_PLAY * Self::ROW_UNITS * unit);
        let x = if free.h >= height + 3 * unit { free.x } else { free.right() + 6 * unit };
        let place = Rect::new(x, free.bottom() - height, width, height);
        (place.right() <= stage.area.right() && place.y > stage.top.pause.bottom()).then_some(place)
    }

    /// Of keys, gamepad and gestures.
    pub fn all(bindings: &Bindings) -> [Legend; 3] {
        [Legend::of_keys, Legend::of_gamepad, Legend::of_gestures].map(|legend| legend(bindings))
    }

    /// The keys of each of two players, as if each played alone.
    pub fn of_seats(bindings: &Bindings) -> [Legend; 2] {
        let keys = Legend::of_keys(bindings);
        [0, 1].map(|seat| {
            let own = keys.0.iter().filter_map(|(action, _, labels)| match *action {
                Action::Seat(owner, button) if owner == seat => {
                    let alone = bindings
                        .rows(Device::Keyboard)
                        .iter()
                        .find(|binding| binding.action == Action::Play(button))?;
                    Some((alone.action, alone.name, labels.clone()))
                }
                _ => None,
            });
            Legend(own.collect())
        })
    }

    fn of_keys(bindings: &Bindings) -> Legend {
        Legend::of_slots(bindings, Device::Keyboard)
    }

    fn of_gamepad(bindings: &Bindings) -> Legend {
        Legend::of_slots(bindings, Device::Gamepad)
    }

    fn of_slots(bindings: &Bindings, device: Device) -> Legend {
        Legend::of(bindings, |row| {
            bindings.rows(Device::Keyboard)[row]
                .slots(device)
                .iter()
                .map(|key| bindings.label(key))
                .collect()
        })
    }

    fn of_gestures(bindings: &Bindings) -> Legend {
        Legend::of(bindings, |row| {
            let gesture = match bindings.rows(Device::Keyboard)[row].action {
                Action::Play(Button::Left) => text!("gesture-left"),
                Action::Play(Button::Right) => text!("gesture-right"),
                Action::Play(Button::SoftDrop) => text!("gesture-soft-drop"),
                Action::Play(Button::HardDrop) => text!("gesture-hard-drop"),
                Action::Play(Button::Turn(Turn::Clockwise)) => text!("gesture-clockwise"),
                Action::Play(Button::Turn(Turn::Anticlockwise)) => text!("gesture-anticlockwise"),
                Action::Play(Button::Hold) => text!("gesture-hold"),
                _ => "",
            };
            vec![gesture.to_owned()]
        })
    }

    fn of(bindings: &Bindings, labels: impl Fn(usize) -> Vec<String>) -> Legend {
        let rows = bindings.rows(Device::Keyboard).iter().enumerate().map(|(row, binding)| {
            let mut labels = labels(row);
            labels.retain(|label| !label.is_empty());
            (binding.action, binding.name, Rc::<[String]>::from(labels))
        });
        Legend(rows.filter(|(_, _, labels)| !labels.is_empty()).collect())
    }

    /// The rows to show beside a game that has `buttons`.
    pub fn only(&self, buttons: &[Button]) -> Legend {
        let is_shown = |action| match action {
            Action::Play(button) => buttons.contains(&button) && button != Button::Turn(Turn::Half),
            _ => false,
        };
        Legend(self.0.iter().filter(|row| is_shown(row.0)).cloned().collect())
    }

    /// The rows for the help page of a game that has `buttons`.
    pub fn for_game(mut self, buttons: &[Button]) -> Legend {
        self.0.retain(|(action, ..)| match action {
            Action::Play(button) => buttons.contains(button),
            Action::Seat(..) | Action::Tool(_) => false,
            Action::Pause | Action::Restart | Action::Mute => true,
        });
        self
    }

    /// The keys, the pad's buttons or the gesture that press `button`.
    pub fn labels(&self, button: Button) -> Option<&[String]> {
        self.0.iter().find(|row| row.0 == Action::Play(button)).map(|row| &row.2[..])
    }

    pub fn describe(&self) -> String {
        sentences(self.0.iter().map(|(_, name, labels)| {
            text!("press-with", action = *name, keys = labels.join(text!("comma")))
        }))
    }
}

impl Painter<'_> {
    /// The widths that the names need, and the first key of each.
    pub fn legend_columns(&self, legend: &Legend) -> [i32; 2] {
        let unit = self.metrics.unit;
        let names = legend.0.iter().map(|row| self.width(row.1, Style::measure(unit)) + 3 * unit);
        let keys = legend.0.iter().map(|row| self.keycap_width(&row.2[0]));
        [names.max().unwrap_or(0), keys.max().unwrap_or(0)]
    }

    pub fn legend(&mut self, legend: &Legend, mut area: Rect) {
        let unit = self.metrics.unit;
        let [for_names, for_keys] = self.legend_columns(legend);
        let for_names = (area.w * 2 / 5).clamp(51 * unit, 70 * unit).max(for_names);
        for (_, name, labels) in &legend.0 {
            let mut row = area.cut_top(Legend::ROW_UNITS * unit);
            let names = row.cut_left(for_names.min(row.w - for_keys));
            self.text(name, names, Style::text(unit, self.theme.dim_text));
            self.keycaps(labels, row);
        }
    }

    /// The first key of the main actions, in one centred line, as many as fit.
    pub fn legend_line(&mut self, legend: &Legend, area: Rect) {
        let (unit, style) =
            (self.metrics.unit, Style::text(self.metrics.unit, self.theme.dim_text));
        let wanted = [
            (Button::Left, ""),
            (Button::Right, text!("legend-move")),
            (Button::Turn(Turn::Clockwise), text!("legend-turn")),
            (Button::HardDrop, text!("pad-drop")),
            (Button::Hold, text!("key-hold")),
        ];
        let (mut parts, mut total) = (Vec::new(), 0);
        for (button, word) in wanted {
            let Some((_, _, labels)) = legend.0.iter().find(|row| row.0 == Action::Play(button))
            else {
                continue;
            };
            let cap = self.keycap_width(&labels[0]) + 2 * unit;
            let words = if word.is_empty() { 0 } else { self.width(word, style) + 4 * unit };
            if total + cap + words <= area.w + 4 * unit {
                total += cap + words;
                parts.push((&labels[..1], cap, word, words));
            }
        }
        let mut line = area.centered(total - 4 * unit, area.h);
        for (label, cap, word, words) in parts {
            self.keycaps(label, line.cut_left(cap));
            self.text(word, line.cut_left(words), style);
        }
    }

    fn keycap_width(&self, label: &str) -> i32 {
        let unit = self.metrics.unit;
        (self.width(label, Style::measure(unit)) + 6 * unit).max(13 * unit)
    }

    /// Those that don't fit are left out.
    fn keycaps(&mut self, labels: &[String], mut area: Rect) {
        let (unit, theme) = (self.metrics.unit, self.theme);
        let style = Style::text(unit, theme.text).centered();
        for label in labels {
            let width = self.keycap_width(label);
            if width > area.w {
                return;
            }
            let cap = area.cut_left(width).centered(width, 11 * unit);
            area.cut_left(2 * unit);
            self.rounded(Rect { h: cap.h + unit, ..cap }, theme.edge);
            self.plate(cap, theme.button, if theme.is_flat { theme.edge } else { theme.button });
            self.text(label, cap, style);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::ui::keys::label;

    #[test]
    fn keys_are_labelled_as_they_are_printed() {
        let keys =
            ["KeyA", "Digit1", "ArrowLeft", "NumpadAdd", "Slash", "Escape", "Space", "South"];
        assert_eq!(keys.map(label), ["A", "1", "←", "N+", "/", "Esc", "Space", "A"]);
    }
}

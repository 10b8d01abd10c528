//! The on-screen buttons: movement under the left thumb, turns and the drop under the right.

use crate::rules::{Button, Turn};
use crate::store::TouchButtons;
use crate::text::text;
use crate::ui::{Icon, Metrics, Painter, Rect, Style};

/// The buttons' areas touch, so that no press falls between two.
#[derive(Clone, Debug, Default)]
pub struct TouchPad(pub Vec<(Button, Rect)>);

impl TouchPad {
    /// Takes its room from `area`: the bottom of an upright one, or both sides of a wide one.
    pub fn cut_from(
        area: &mut Rect,
        metrics: Metrics,
        buttons: &[Button],
        placing: TouchButtons,
    ) -> TouchPad {
        let least = metrics.target + 2 * metrics.unit;
        let has_extras =
            buttons.contains(&Button::Hold) || buttons.contains(&Button::Turn(Turn::Half));
        let sized =
            |length: i32| length * i32::from(placing.size) / i32::from(TouchButtons::USUAL.size);
        // Each step takes a share of the room that can be spared, so that every setting fits.
        let share = |spare: i32, steps: u8| {
            spare.max(0) * i32::from(steps) / i32::from(*TouchButtons::STEPS.end())
        };
        let (mut left, mut right, hold, half);
        if area.h > area.w {
            let row = sized((area.h / 11).clamp(least, least * 3 / 2)).min(area.h / 8).max(least);
            area.cut_bottom(share(area.h * 3 / 10 - 2 * row, placing.raise));
            let margin = metrics.unit + share((area.w - 6 * least) / 2, placing.inset);
            let mut strip = area.cut_bottom(2 * row + metrics.unit).inset_by(margin, 0);
            strip.h = 2 * row;
            let side = (strip.w * if has_extras { 8 } else { 9 } / 20).min(sized(4 * least));
            (left, right) = (strip.cut_left(side), strip.cut_right(side));
            let mut middle = strip.centered(strip.w.min(2 * least), strip.h);
            (hold, half) = (middle.cut_top(row), middle);
            if placing.is_mirrored {
                (left, right) = (right, left);
            }
        } else {
            let side =
                sized((area.w / 5).clamp(2 * least, 4 * least)).min(area.w / 4).max(2 * least);
            let row = sized(area.h / 5).min(area.h / 4).clamp(least, side / 2);
            let height = 2 * row + least + row / 4;
            let raise = share(area.h - height - 2 * least, placing.raise);
            let corner = |mut column: Rect| {
                column.cut_bottom(height).inset_by(metrics.unit, row / 8).moved(0, -raise)
            };
            *area = area.inset_by(share((area.w / 4 - side).min(least), placing.inset), 0);
            (left, right) = (corner(area.cut_left(side)), corner(area.cut_right(side)));
            if placing.is_mirrored {
                (left, right) = (right, left);
            }
            (hold, half) = (left.cut_top(least), right.cut_top(least));
        }
        let (moves, turns) = (left.cut_top(left.h / 2), right.cut_top(right.h / 2));
        let all = [
            (Button::Left, moves.column(0, 2, 0)),
            (Button::Right, moves.column(1, 2, 0)),
            (Button::SoftDrop, left),
            (Button::Turn(Turn::Anticlockwise), turns.column(0, 2, 0)),
            (Button::Turn(Turn::Clockwise), turns.column(1, 2, 0)),
            (Button::HardDrop, right),
            (Button::Hold, hold),
            (Button::Turn(Turn::Half), half),
        ];
        TouchPad(all.into_iter().filter(|(button, _)| buttons.contains(button)).collect())
    }

    pub fn button_at(&self, x: i32, y: i32) -> Option<Button> {
        self.0.iter().find(|(_, rect)| rect.contains(x, y)).map(|(button, _)| *button)
    }

    /// Frames a button that has been drawn.
    pub fn mark(&self, painter: &mut Painter, wanted: Button) {
        for (_, rect) in self.0.iter().filter(|(button, _)| *button == wanted) {
            painter.outline(*rect, 2 * painter.metrics.unit, painter.theme.accent);
        }
    }

    pub fn draw(&self, painter: &mut Painter, is_held: impl Fn(Button) -> bool) {
        let (unit, theme) = (painter.metrics.unit, painter.theme);
        for &(button, rect) in &self.0 {
            let is_down = is_held(button);
            let mut face = painter.key(rect.inset(unit), is_down, is_down);
            let ink = if is_down { theme.on_accent } else { theme.text };
            let (icon, word) = match button {
                Button::Left => (Some(Icon::LEFT), ""),
                Button::Right => (Some(Icon::RIGHT), ""),
                Button::SoftDrop => (Some(Icon::DOWN), text!("pad-soft")),
                Button::HardDrop => (Some(Icon::DROP), text!("pad-drop")),
                Button::Turn(Turn::Clockwise) => (Some(Icon::CLOCKWISE), ""),
                Button::Turn(Turn::Anticlockwise) => (Some(Icon::ANTICLOCKWISE), ""),
                Button::Turn(Turn::Half) => (None, text!("pad-half-turn")),
                Button::Hold => (None, text!("queue-hold")),
            };
            if let Some(icon) = icon {
                let scale = (rect.h / 20).max(unit);
                let for_word = painter.width(word, Style::measure(unit)) + 3 * unit;
                let has_word = !word.is_empty() && face.w >= 9 * scale + for_word + 3 * unit;
                face = face.centered(9 * scale + if has_word { for_word } else { 0 }, face.h);
                painter.icon(icon, face.cut_left(9 * scale), scale, ink);
                face.cut_left(face.w.min(3 * unit));
            }
            if face.w > 0 {
                painter.text(word, face, Style::text(unit, ink).centered());
            }
        }
    }
}

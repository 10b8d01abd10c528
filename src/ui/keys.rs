//! What keys mean, and how they are shown.

use super::{Painter, Rect, Style};
use crate::rules::tetris::{Button, Turn};

/// What a key can do during a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Play(Button),
    Pause,
    Restart,
}

const BINDINGS: [(Action, &str, &[&str]); 10] = [
    (Action::Play(Button::Left), "Left", &["KeyA", "ArrowLeft"]),
    (Action::Play(Button::Right), "Right", &["KeyD", "ArrowRight"]),
    (Action::Play(Button::SoftDrop), "Soft drop", &["KeyS", "ArrowDown"]),
    (Action::Play(Button::HardDrop), "Hard drop", &["Space"]),
    (Action::Play(Button::Turn(Turn::Clockwise)), "Turn right", &["KeyW", "ArrowUp", "KeyX"]),
    (Action::Play(Button::Turn(Turn::Anticlockwise)), "Turn left", &["KeyQ", "KeyZ"]),
    (Action::Play(Button::Turn(Turn::Half)), "Half turn", &["KeyE"]),
    (Action::Play(Button::Hold), "Hold", &["KeyC", "ShiftLeft", "ShiftRight"]),
    (Action::Pause, "Pause", &["KeyP", "Escape"]),
    (Action::Restart, "Restart", &["KeyR"]),
];

pub fn action(key: &str) -> Option<Action> {
    BINDINGS.iter().find(|(_, _, keys)| keys.contains(&key)).map(|binding| binding.0)
}

/// Each action with its name and the labels of its keys.
pub fn legend() -> impl Iterator<Item = (Action, &'static str, Vec<&'static str>)> {
    BINDINGS.iter().map(|&(action, name, keys)| {
        let mut labels: Vec<_> = keys.iter().map(|key| label(key)).collect();
        labels.dedup();
        (action, name, labels)
    })
}

/// What a key does in a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Move { dx: i32, dy: i32 },
    Choose,
    Back,
}

pub fn command(key: &str) -> Option<Command> {
    Some(match key {
        "ArrowLeft" | "KeyA" => Command::Move { dx: -1, dy: 0 },
        "ArrowRight" | "KeyD" => Command::Move { dx: 1, dy: 0 },
        "ArrowUp" | "KeyW" => Command::Move { dx: 0, dy: -1 },
        "ArrowDown" | "KeyS" => Command::Move { dx: 0, dy: 1 },
        "Enter" | "NumpadEnter" | "Space" => Command::Choose,
        "Escape" => Command::Back,
        _ => return None,
    })
}

/// What is printed on a key.
pub fn label(key: &str) -> &str {
    match key {
        "ArrowLeft" => "←",
        "ArrowRight" => "→",
        "ArrowUp" => "↑",
        "ArrowDown" => "↓",
        "Escape" => "Esc",
        "ShiftLeft" | "ShiftRight" => "Shift",
        _ => key.strip_prefix("Key").unwrap_or(key),
    }
}

impl Painter<'_> {
    /// Keycaps in a row, cut off the left of `area`. Those that don't fit are left out.
    pub fn keycaps(&mut self, labels: &[&str], area: &mut Rect) {
        let (unit, theme) = (self.metrics.unit, self.theme);
        let style = Style::text(unit, theme.text).centered();
        for label in labels {
            let width = (self.width(label, style) + 6 * unit).max(13 * unit);
            if width > area.w {
                return;
            }
            let cap = area.cut_left(width).centered(width, 11 * unit);
            area.cut_left(2 * unit);
            self.rounded(Rect { h: cap.h + unit, ..cap }, theme.edge);
            self.rounded(cap, theme.button);
            self.text(label, cap, style);
        }
    }
}

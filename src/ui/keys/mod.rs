//! What keys and gamepad buttons mean, and how they are shown.

mod bindings;
mod legend;

pub use bindings::{Action, Bindings, Tool};
pub use legend::{Legend, label};

/// What the player last used, which decides what is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Keyboard,
    Gamepad,
    Touch,
}

/// For a key such as `Pad2South`, the gamepad's number and its button.
pub fn pad_button(key: &str) -> Option<(u8, &str)> {
    let (number, button) = key.strip_prefix("Pad")?.split_at_checked(1)?;
    Some((number.parse().ok()?, button))
}

/// What a gamepad's spare buttons do on a board, or in a replay.
pub fn pad_tool(key: &str) -> Option<Action> {
    Some(Action::Tool(match pad_button(key)?.1 {
        "L1" => Tool::Previous,
        "R1" => Tool::Next,
        "West" => Tool::Hint,
        "North" => Tool::Flip,
        "Select" => Tool::Undo,
        _ => return None,
    }))
}

/// What a key does in a menu. These can't be rebound, so that no choice locks a player out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Move { dx: i32, dy: i32 },
    Choose,
    Back,
}

pub fn command(key: &str) -> Option<Command> {
    Some(match pad_button(key).map_or(key, |(_, button)| button) {
        "ArrowLeft" | "KeyA" | "Left" => Command::Move { dx: -1, dy: 0 },
        "ArrowRight" | "KeyD" | "Right" => Command::Move { dx: 1, dy: 0 },
        "ArrowUp" | "KeyW" | "Up" | "StickUp" => Command::Move { dx: 0, dy: -1 },
        "ArrowDown" | "KeyS" | "Down" => Command::Move { dx: 0, dy: 1 },
        "Enter" | "NumpadEnter" | "Space" | "South" | "Start" => Command::Choose,
        "Escape" | "East" => Command::Back,
        _ => return None,
    })
}

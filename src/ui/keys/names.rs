//! What a key's name says: its device, its label, and its meaning in a menu.

use crate::text::text;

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

/// What is printed on a key, or on a gamepad's button.
pub fn label(key: &str) -> String {
    const NAMES: &str = "Left ← Right → Up ↑ Down ↓ South A East B West X North Y L1 LB R1 RB \
        NonConvert 無変換 Convert 変換 KanaMode かな Escape Esc Control Ctrl StickUp Stick↑ Backspace Bksp CapsLock Caps PageUp PgUp PageDown PgDn Insert Ins Delete Del \
        Comma , Period . Slash / Backslash \\ IntlBackslash < Semicolon ; Quote ' Backquote ` \
        BracketLeft [ BracketRight ] Minus - Equal = Add + Subtract - Multiply * Divide / Decimal .";
    if key == "Space" {
        return text!("space").to_owned();
    }
    if let Some(name) = key.strip_prefix("Numpad") {
        return format!("N{}", label(name));
    }
    let name =
        ["Arrow", "Key", "Digit"].iter().find_map(|kind| key.strip_prefix(kind)).unwrap_or(key);
    let mut words = NAMES.split(' ');
    let printed =
        std::iter::from_fn(|| words.next().zip(words.next())).find(|(known, _)| *known == name);
    printed.map_or(name, |(_, printed)| printed).to_owned()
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

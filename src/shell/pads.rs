//! Gamepads that have no standard mapping. Their keys come as numbers, such as `Pad1#b7`.

use super::context::Context;
use crate::platform::Input;
use crate::ui::keys::pad_button;

/// The guess for a pad that the player has not set up: the standard order.
const USUAL: [(&str, &str); 16] = [
    ("#b0", "South"),
    ("#b1", "East"),
    ("#b2", "West"),
    ("#b3", "North"),
    ("#b4", "L1"),
    ("#b5", "R1"),
    ("#b8", "Select"),
    ("#b9", "Start"),
    ("#b12", "Up"),
    ("#b13", "Down"),
    ("#b14", "Left"),
    ("#b15", "Right"),
    ("#a0-", "Left"),
    ("#a0+", "Right"),
    ("#a1-", "StickUp"),
    ("#a1+", "Down"),
];

/// `input` with the standard name of its button, if it is such a pad's and has one.
pub fn mapped(input: &Input, context: &Context) -> Option<Input> {
    let (Input::KeyDown { key, .. } | Input::KeyUp { key }) = input else { return None };
    let (pad, raw) = pad_button(key).filter(|(_, raw)| raw.starts_with('#'))?;
    let button = match context.settings().pads.get(context.unmapped_pads.get(&pad)?) {
        Some(buttons) => buttons.get(raw)?.as_str(),
        None => USUAL.iter().find(|(known, _)| *known == raw)?.1,
    };
    let key = format!("Pad{pad}{button}");
    Some(match *input {
        Input::KeyDown { repeat, .. } => Input::KeyDown { key, repeat },
        _ => Input::KeyUp { key },
    })
}

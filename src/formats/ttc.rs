//! TETR.IO's exported settings, of which the handling and the keys are read.

use std::ops::RangeInclusive;

use serde::Deserialize;
use serde_json::{Map, Value};

use super::frames;
use super::text::quoted;
use crate::rules::tetris::{Buffering, Button, Handling, Turn};

/// Its soft drop is instant from this factor on.
const INSTANT: u8 = 41;

/// Its name for each action, which for `None` is a restart, and the keys of its two styles.
#[rustfmt::skip]
const ACTIONS: [(&str, Option<Button>, [&str; 2]); 9] = [
    ("moveLeft", Some(Button::Left), ["ArrowLeft Numpad4", "KeyA Numpad4"]),
    ("moveRight", Some(Button::Right), ["ArrowRight Numpad6", "KeyD Numpad6"]),
    ("softDrop", Some(Button::SoftDrop), ["ArrowDown Numpad2", "KeyW Numpad8"]),
    ("hardDrop", Some(Button::HardDrop), ["Space Numpad8", "KeyS Numpad5"]),
    ("rotateCW", Some(Button::Turn(Turn::Clockwise)), ["ArrowUp KeyX Numpad1", "ArrowRight Numpad9"]),
    ("rotateCCW", Some(Button::Turn(Turn::Anticlockwise)), ["KeyZ Control Numpad3", "ArrowLeft Numpad7"]),
    ("rotate180", Some(Button::Turn(Turn::Half)), ["KeyA", "ArrowUp Numpad2"]),
    ("hold", Some(Button::Hold), ["KeyC Shift Numpad0", "Shift NumpadEnter"]),
    ("retry", None, ["KeyR", "KeyR"]),
];

/// The keys that can be bound, besides letters and digits.
const NAMED_KEYS: &str = "ArrowLeft ArrowRight ArrowUp ArrowDown Space Enter Backspace CapsLock Comma \
    Period Slash Backslash IntlBackslash Semicolon Quote Backquote BracketLeft BracketRight Minus \
    Equal Insert Delete Home End PageUp PageDown NumpadEnter NumpadAdd NumpadSubtract \
    NumpadMultiply NumpadDivide NumpadDecimal";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TtcError {
    /// It has neither a handling nor keys.
    Empty,
    /// At this line.
    Damaged(usize),
    /// The value of this name is no number from the one to the other.
    OutOfRange(&'static str, String, String),
    /// In quotes.
    UnknownStyle(String),
}

#[derive(Debug, PartialEq, Eq)]
pub struct Ttc {
    pub handling: Handling,
    /// For each button, or else for a restart.
    pub keys: Vec<(Option<Button>, Vec<String>)>,
    /// Keys that are none of ours, each in quotes.
    pub unknown: Vec<String>,
}

#[derive(Deserialize)]
struct File {
    #[serde(default)]
    handling: Map<String, Value>,
    #[serde(default)]
    controls: Value,
}

pub fn is_meant(text: &str) -> bool {
    text.trim_ascii_start().starts_with('{')
        && (text.contains("\"handling\"") || text.contains("\"controls\""))
}

/// It writes a key's code in capitals, and older files write the key's sign.
fn key(name: &str) -> Option<String> {
    let name = name.to_ascii_uppercase();
    let bare = name.strip_prefix("KEY").or(name.strip_prefix("DIGIT")).unwrap_or(&name);
    let is_named = |known: &&str| {
        [known, known.trim_start_matches("Arrow")].iter().any(|it| it.eq_ignore_ascii_case(&name))
    };
    Some(match (bare.as_bytes(), name.strip_prefix("NUMPAD").map(str::as_bytes)) {
        ([b'A'..=b'Z'], _) => format!("Key{bare}"),
        ([b'0'..=b'9'], _) => format!("Digit{bare}"),
        (_, Some(&[digit @ b'0'..=b'9'])) => format!("Numpad{}", char::from(digit)),
        _ if name.starts_with("SHIFT") => "Shift".to_owned(),
        _ if name.starts_with("CONTROL") => "Control".to_owned(),
        _ => NAMED_KEYS.split(' ').find(is_named)?.to_owned(),
    })
}

/// What the file lacks stays as in `own`.
fn read_handling(members: &Map<String, Value>, own: Handling) -> Result<Handling, TtcError> {
    let number = |value: &Value| value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
    let time = |name, range: RangeInclusive<u16>, own| {
        let Some(value) = members.get(name) else { return Ok(own) };
        let [least, most] =
            [*range.start(), *range.end()].map(|it| frames::of_time(it).to_string());
        number(value)
            .and_then(frames::to_time)
            .filter(|it| range.contains(it))
            .ok_or(TtcError::OutOfRange(name, least, most))
    };
    let flag = |name| members.get(name).and_then(Value::as_bool);
    let buffering = |name, own| match members.get(name).and_then(Value::as_str) {
        Some("off") => Buffering::Off,
        Some("hold") => Buffering::Held,
        Some("tap") => Buffering::Tapped,
        _ => own,
    };
    Ok(Handling {
        das: time("das", Handling::DAS, own.das)?,
        arr: time("arr", Handling::ARR, own.arr)?,
        dcd: time("dcd", Handling::DCD, own.dcd)?,
        soft_drop: match members.get("sdf").map(|value| number(value).unwrap_or(0.0) as u8) {
            None => own.soft_drop,
            Some(0) => return Err(TtcError::OutOfRange("sdf", 1.to_string(), INSTANT.to_string())),
            Some(INSTANT..) => 0,
            Some(factor) => factor,
        },
        keeps_charge: flag("cancel").map_or(own.keeps_charge, |cancels| !cancels),
        guards_hard_drop: flag("safelock").unwrap_or(own.guards_hard_drop),
        irs: buffering("irs", own.irs),
        ihs: buffering("ihs", own.ihs),
    })
}

pub fn read(text: &str, own: Handling) -> Result<Ttc, TtcError> {
    let File { handling, controls } =
        serde_json::from_str(text).map_err(|error| TtcError::Damaged(error.line()))?;
    let mut ttc =
        Ttc { handling: read_handling(&handling, own)?, keys: Vec::new(), unknown: Vec::new() };
    let Some(style) = controls["style"].as_str() else {
        let has_any = ["das", "arr", "sdf"].iter().any(|&name| handling.contains_key(name));
        return if has_any { Ok(ttc) } else { Err(TtcError::Empty) };
    };
    for (action, button, styles) in ACTIONS {
        let names = match style {
            "guideline" | "wasd" => Vec::from_iter(styles[usize::from(style == "wasd")].split(' ')),
            "custom" => Vec::from_iter(
                controls["custom"][action]
                    .as_array()
                    .into_iter()
                    .flatten()
                    .filter_map(Value::as_str),
            ),
            _ => return Err(TtcError::UnknownStyle(quoted(style))),
        };
        let mut keys = Vec::new();
        for name in names {
            match key(name) {
                Some(key) if keys.contains(&key) => {}
                Some(key) => keys.push(key),
                None => ttc.unknown.push(quoted(name)),
            }
        }
        // An action keeps its keys rather than be left with none.
        ttc.keys.extend((!keys.is_empty()).then_some((button, keys)));
    }
    Ok(ttc)
}

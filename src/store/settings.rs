//! The player's choices. Each is read on its own, so one bad value costs only itself.

use std::ops::RangeInclusive;

use nanoserde::SerJson;

use super::document::Document;
use crate::formats::json::Json;
use crate::rules::tetris::Handling;

/// A setting with a few named values.
pub trait Choice: Copy + PartialEq + 'static {
    /// Each value with its name in storage.
    const ALL: &[(Self, &str)];

    fn index(self) -> usize {
        Self::ALL.iter().position(|(value, _)| *value == self).unwrap_or(0)
    }

    /// The value `step` places on, going round.
    fn stepped(self, step: i32) -> Self {
        Self::ALL[(self.index() as i32 + step).rem_euclid(Self::ALL.len() as i32) as usize].0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThemeName {
    Midnight,
    Handheld,
    Contrast,
}

impl Choice for ThemeName {
    const ALL: &[(Self, &str)] =
        &[(Self::Midnight, "midnight"), (Self::Handheld, "handheld"), (Self::Contrast, "contrast")];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// As the browser prefers.
    Automatic,
    Reduced,
    Full,
}

impl Choice for Motion {
    const ALL: &[(Self, &str)] =
        &[(Self::Automatic, "automatic"), (Self::Reduced, "reduced"), (Self::Full, "full")];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchScheme {
    Buttons,
    Gestures,
}

impl Choice for TouchScheme {
    const ALL: &[(Self, &str)] = &[(Self::Buttons, "buttons"), (Self::Gestures, "gestures")];
}

/// Music or effects. Turning it off keeps its volume for when it comes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Channel {
    pub is_on: bool,
    pub volume: u8,
}

impl Channel {
    pub fn heard(self) -> u8 {
        if self.is_on { self.volume } else { 0 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub handling: Handling,
    pub ghost: bool,
    pub previews: u8,
    pub theme: ThemeName,
    pub patterns: bool,
    pub motion: Motion,
    pub music: Channel,
    pub effects: Channel,
    pub touch: TouchScheme,
    pub full_screen: bool,
    /// The keys of each action that the player has changed, by the action's name.
    pub keys: Vec<(String, Vec<String>)>,
}

impl Settings {
    pub const DAS: RangeInclusive<u8> = 1..=20;
    pub const ARR: RangeInclusive<u8> = 0..=6;
    /// Multiples of gravity, fastest first; 0 is instant.
    pub const SOFT_DROPS: [u8; 8] = [0, 60, 30, 20, 15, 10, 6, 4];
    pub const PREVIEWS: RangeInclusive<u8> = 0..=5;
    pub const VOLUME: RangeInclusive<u8> = 1..=10;
    const MAX_ACTIONS: usize = 100;
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            handling: Handling::default(),
            ghost: true,
            previews: 5,
            theme: ThemeName::Midnight,
            patterns: false,
            motion: Motion::Automatic,
            music: Channel { is_on: true, volume: 6 },
            effects: Channel { is_on: true, volume: 7 },
            touch: TouchScheme::Buttons,
            full_screen: false,
            keys: Vec::new(),
        }
    }
}

fn choice<C: Choice>(json: Option<Json>, usual: C) -> C {
    let name: String = json.and_then(Json::read).unwrap_or_default();
    C::ALL
        .iter()
        .find(|(_, known)| known.eq_ignore_ascii_case(&name))
        .map_or(usual, |(value, _)| *value)
}

impl Document for Settings {
    const NAME: &str = "settings";
    const VERSION: u32 = 1;

    fn from_json(json: Json) -> Result<Settings, String> {
        let usual = Settings::default();
        let integer = |name| json.get(name).and_then(Json::integer::<u8>);
        let number = |name, range: RangeInclusive<u8>, usual| {
            integer(name).filter(|n| range.contains(n)).unwrap_or(usual)
        };
        let flag = |name, usual| json.get(name).and_then(Json::read).unwrap_or(usual);
        let channel = |on, volume, usual: Channel| Channel {
            is_on: flag(on, usual.is_on),
            volume: number(volume, Settings::VOLUME, usual.volume),
        };
        let soft_drop = integer("soft_drop").filter(|factor| Settings::SOFT_DROPS.contains(factor));
        let actions = json.get("keys").and_then(Json::members).unwrap_or_default();
        let keys = actions
            .into_iter()
            .filter_map(|(action, keys)| Some((action.to_owned(), keys.read()?)));
        Ok(Settings {
            handling: Handling {
                das: number("das", Settings::DAS, usual.handling.das),
                arr: number("arr", Settings::ARR, usual.handling.arr),
                soft_drop: soft_drop.unwrap_or(usual.handling.soft_drop),
            },
            ghost: flag("ghost", usual.ghost),
            previews: number("previews", Settings::PREVIEWS, usual.previews),
            theme: choice(json.get("theme"), usual.theme),
            patterns: flag("patterns", usual.patterns),
            motion: choice(json.get("motion"), usual.motion),
            music: channel("music", "music_volume", usual.music),
            effects: channel("effects", "effects_volume", usual.effects),
            touch: choice(json.get("touch"), usual.touch),
            full_screen: flag("full_screen", usual.full_screen),
            keys: keys.take(Settings::MAX_ACTIONS).collect(),
        })
    }

    fn merge(&mut self, imported: &Self) {
        *self = imported.clone();
    }

    fn json_members(&self) -> String {
        fn name<C: Choice>(value: C) -> String {
            format!("\"{}\"", C::ALL[value.index()].1)
        }
        // An action's name is as it was written in JSON, so it needs no escaping.
        let member = |name: &str, value: &str| format!("\n\"{name}\":{value}");
        let keys: Vec<_> =
            self.keys.iter().map(|(action, keys)| member(action, &keys.serialize_json())).collect();
        let members = [
            ("das", self.handling.das.to_string()),
            ("arr", self.handling.arr.to_string()),
            ("soft_drop", self.handling.soft_drop.to_string()),
            ("ghost", self.ghost.to_string()),
            ("previews", self.previews.to_string()),
            ("theme", name(self.theme)),
            ("patterns", self.patterns.to_string()),
            ("motion", name(self.motion)),
            ("music", self.music.is_on.to_string()),
            ("music_volume", self.music.volume.to_string()),
            ("effects", self.effects.is_on.to_string()),
            ("effects_volume", self.effects.volume.to_string()),
            ("touch", name(self.touch)),
            ("full_screen", self.full_screen.to_string()),
            ("keys", format!("{{{}}}", keys.join(","))),
        ];
        members.iter().map(|(name, value)| member(name, value)).collect::<Vec<_>>().join(",")
    }
}

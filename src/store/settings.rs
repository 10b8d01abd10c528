//! The player's choices. Each is read on its own, so one bad value costs only itself.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use nanoserde::SerJson;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::document::Document;
use super::error::Damage;
use super::json;
use crate::formats::text::player_name;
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

/// Where the on-screen buttons lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TouchButtons {
    /// 5 is the usual, and each step is a fifth of that.
    pub size: u8,
    /// Steps up from the bottom.
    pub raise: u8,
    /// Steps in from the sides.
    pub inset: u8,
    /// Whether the right thumb moves the piece.
    pub is_mirrored: bool,
}

impl TouchButtons {
    pub const SIZE: RangeInclusive<u8> = 4..=8;
    pub const STEPS: RangeInclusive<u8> = 0..=5;
    pub const USUAL: TouchButtons =
        TouchButtons { size: 5, raise: 0, inset: 0, is_mirrored: false };
}

/// Names, each with the name that it stands for.
pub type Names = BTreeMap<String, String>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub handling: Handling,
    /// The second of two players has the first one's until it is changed.
    pub second_handling: Option<Handling>,
    pub ghost: bool,
    pub previews: u8,
    pub theme: ThemeName,
    pub patterns: bool,
    pub motion: Motion,
    pub music: Channel,
    pub effects: Channel,
    pub touch: TouchScheme,
    pub touch_buttons: TouchButtons,
    pub vibrates: bool,
    pub full_screen: bool,
    /// What is printed on each key, where that is not what a US keyboard has.
    pub letters: Names,
    /// For each gamepad that has no standard mapping, by its name, what its buttons are.
    pub pads: BTreeMap<String, Names>,
    /// The keys of each action that the player has changed, by the action's name.
    pub keys: Vec<(String, Vec<String>)>,
    /// The menu's options as they were left, by `GAME/MODE/OPTION` or `GAME/GROUP/OPTION`.
    pub options: BTreeMap<String, String>,
    /// Whether the player has been told that the browser may delete what is stored.
    pub was_warned: bool,
    /// In rooms. While it is empty, one is made up.
    pub name: String,
    /// The list that takes the place of the site's.
    pub brokers: Option<String>,
}

impl Settings {
    pub const DAS: RangeInclusive<u8> = 1..=20;
    pub const ARR: RangeInclusive<u8> = 0..=6;
    /// Multiples of gravity, fastest first; 0 is instant.
    pub const SOFT_DROPS: [u8; 8] = [0, 60, 30, 20, 15, 10, 6, 4];
    pub const PREVIEWS: RangeInclusive<u8> = 0..=5;
    pub const VOLUME: RangeInclusive<u8> = 1..=10;
    const MAX_ACTIONS: usize = 100;
    const MAX_OPTIONS: usize = 1000;

    /// The handling of the person in `seat`, from 0.
    pub fn handling_of(&self, seat: usize) -> Handling {
        self.second_handling.filter(|_| seat == 1).unwrap_or(self.handling)
    }

    /// `other`, but with what belongs to this device. A file never chooses whom it connects to.
    pub fn taking(&self, other: &Settings) -> Settings {
        let Settings { options, was_warned, full_screen, letters, pads, brokers, .. } =
            self.clone();
        Settings { options, was_warned, full_screen, letters, pads, brokers, ..other.clone() }
    }
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            handling: Handling::default(),
            second_handling: None,
            ghost: true,
            previews: 5,
            theme: ThemeName::Midnight,
            patterns: false,
            motion: Motion::Automatic,
            music: Channel { is_on: true, volume: 6 },
            effects: Channel { is_on: true, volume: 7 },
            touch: TouchScheme::Buttons,
            touch_buttons: TouchButtons::USUAL,
            vibrates: true,
            full_screen: false,
            letters: Names::new(),
            pads: BTreeMap::new(),
            keys: Vec::new(),
            options: BTreeMap::new(),
            was_warned: false,
            name: String::new(),
            brokers: None,
        }
    }
}

#[derive(SerJson)]
struct Stored {
    version: u32,
    das: u8,
    arr: u8,
    soft_drop: u8,
    p2_das: Option<u8>,
    p2_arr: Option<u8>,
    p2_soft_drop: Option<u8>,
    ghost: bool,
    previews: u8,
    theme: String,
    patterns: bool,
    motion: String,
    music: bool,
    music_volume: u8,
    effects: bool,
    effects_volume: u8,
    touch: String,
    touch_size: u8,
    touch_raise: u8,
    touch_inset: u8,
    touch_mirror: bool,
    vibrate: bool,
    full_screen: bool,
    letters: Names,
    pads: BTreeMap<String, Names>,
    keys: BTreeMap<String, Vec<String>>,
    options: BTreeMap<String, String>,
    warned: bool,
    name: String,
    brokers: Option<String>,
}

type Members<'a> = BTreeMap<String, &'a RawValue>;

fn member<'a, T: Deserialize<'a>>(members: &Members<'a>, name: &str) -> Option<T> {
    T::deserialize(*members.get(name)?).ok()
}

fn choice<C: Choice>(name: Option<String>, usual: C) -> C {
    let name = name.unwrap_or_default();
    C::ALL
        .iter()
        .find(|(_, known)| known.eq_ignore_ascii_case(&name))
        .map_or(usual, |(value, _)| *value)
}

impl Document for Settings {
    const NAME: &str = "settings";
    const VERSION: u32 = 1;

    fn from_json(text: &str) -> Result<Settings, Damage> {
        let members: Members = json::read(text)?;
        let usual = Settings::default();
        let integer = |name| members.get(name).copied().and_then(json::whole::<u8>);
        let number = |name, range: RangeInclusive<u8>, usual| {
            integer(name).filter(|n| range.contains(n)).unwrap_or(usual)
        };
        let flag = |name, usual| member(&members, name).unwrap_or(usual);
        let channel = |on, volume, usual: Channel| Channel {
            is_on: flag(on, usual.is_on),
            volume: number(volume, Settings::VOLUME, usual.volume),
        };
        let handling = |[das, arr, soft_drop]: [&'static str; 3]| Handling {
            das: number(das, Settings::DAS, usual.handling.das),
            arr: number(arr, Settings::ARR, usual.handling.arr),
            soft_drop: integer(soft_drop)
                .filter(|factor| Settings::SOFT_DROPS.contains(factor))
                .unwrap_or(usual.handling.soft_drop),
        };
        let second = ["p2_das", "p2_arr", "p2_soft_drop"];
        let options: BTreeMap<_, _> = member(&members, "options").unwrap_or_default();
        let letters: Names = member(&members, "letters").unwrap_or_default();
        let actions: Members = member(&members, "keys").unwrap_or_default();
        let keys =
            actions.keys().filter_map(|action| Some((action.clone(), member(&actions, action)?)));
        Ok(Settings {
            handling: handling(["das", "arr", "soft_drop"]),
            second_handling: second.into_iter().find_map(integer).map(|_| handling(second)),
            ghost: flag("ghost", usual.ghost),
            previews: number("previews", Settings::PREVIEWS, usual.previews),
            theme: choice(member(&members, "theme"), usual.theme),
            patterns: flag("patterns", usual.patterns),
            motion: choice(member(&members, "motion"), usual.motion),
            music: channel("music", "music_volume", usual.music),
            effects: channel("effects", "effects_volume", usual.effects),
            touch: choice(member(&members, "touch"), usual.touch),
            touch_buttons: TouchButtons {
                size: number("touch_size", TouchButtons::SIZE, usual.touch_buttons.size),
                raise: number("touch_raise", TouchButtons::STEPS, 0),
                inset: number("touch_inset", TouchButtons::STEPS, 0),
                is_mirrored: flag("touch_mirror", false),
            },
            vibrates: flag("vibrate", usual.vibrates),
            full_screen: flag("full_screen", usual.full_screen),
            letters: letters.into_iter().take(Settings::MAX_ACTIONS).collect(),
            pads: member(&members, "pads").unwrap_or_default(),
            keys: keys.take(Settings::MAX_ACTIONS).collect(),
            options: options.into_iter().take(Settings::MAX_OPTIONS).collect(),
            was_warned: flag("warned", usual.was_warned),
            name: player_name(&member::<String>(&members, "name").unwrap_or_default()),
            brokers: member(&members, "brokers"),
        })
    }

    fn merge(&mut self, imported: &Self) -> usize {
        *self = imported.clone();
        1
    }

    fn to_json(&self) -> impl SerJson {
        fn name<C: Choice>(value: C) -> String {
            C::ALL[value.index()].1.to_owned()
        }
        Stored {
            version: Self::VERSION,
            das: self.handling.das,
            arr: self.handling.arr,
            soft_drop: self.handling.soft_drop,
            p2_das: self.second_handling.map(|handling| handling.das),
            p2_arr: self.second_handling.map(|handling| handling.arr),
            p2_soft_drop: self.second_handling.map(|handling| handling.soft_drop),
            ghost: self.ghost,
            previews: self.previews,
            theme: name(self.theme),
            patterns: self.patterns,
            motion: name(self.motion),
            music: self.music.is_on,
            music_volume: self.music.volume,
            effects: self.effects.is_on,
            effects_volume: self.effects.volume,
            touch: name(self.touch),
            touch_size: self.touch_buttons.size,
            touch_raise: self.touch_buttons.raise,
            touch_inset: self.touch_buttons.inset,
            touch_mirror: self.touch_buttons.is_mirrored,
            vibrate: self.vibrates,
            full_screen: self.full_screen,
            letters: self.letters.clone(),
            pads: self.pads.clone(),
            keys: self.keys.iter().cloned().collect(),
            options: self.options.clone(),
            warned: self.was_warned,
            name: self.name.clone(),
            brokers: self.brokers.clone(),
        }
    }
}

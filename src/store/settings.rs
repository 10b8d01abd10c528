//! The player's choices. Each is read on its own, so one bad value costs only itself.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use nanoserde::SerJson;

use super::document::Document;
use super::error::Damage;
use super::handling::{self, Frames, StoredHandling};
use super::json;
use super::members::{Choice, Members};
use crate::formats::text::player_name;
use crate::rules::tetris::{Handling, Rate};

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

/// The pieces on a chessboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceSet {
    Classic,
    Bold,
}

impl Choice for PieceSet {
    const ALL: &[(Self, &str)] = &[(Self::Classic, "classic"), (Self::Bold, "bold")];
}

/// What is behind the game. Off also turns off sparks, shaking and faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scenery {
    Changing,
    Off,
    Blossom,
    Storm,
    Dunes,
    Nebula,
}

impl Choice for Scenery {
    const ALL: &[(Self, &str)] = &[
        (Self::Changing, "changing"),
        (Self::Off, "off"),
        (Self::Blossom, "blossom"),
        (Self::Storm, "storm"),
        (Self::Dunes, "dunes"),
        (Self::Nebula, "nebula"),
    ];
}

/// How a block is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skin {
    Bevel,
    Flat,
    Glass,
    Brick,
    Gem,
    Neon,
}

impl Choice for Skin {
    const ALL: &[(Self, &str)] = &[
        (Self::Bevel, "bevel"),
        (Self::Flat, "flat"),
        (Self::Glass, "glass"),
        (Self::Brick, "brick"),
        (Self::Gem, "gem"),
        (Self::Neon, "neon"),
    ];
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

/// When a figure stands beside the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    Never,
    InVersus,
    Always,
}

impl Choice for Shown {
    const ALL: &[(Self, &str)] =
        &[(Self::Never, "never"), (Self::Always, "always"), (Self::InVersus, "versus")];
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
    /// In the order of [`Rate::ALL`].
    pub figures: [Shown; Rate::ALL.len()],
    /// The link of the custom game that is being edited.
    pub custom: String,
    /// The links of those that have been saved, by their names.
    pub customs: Names,
    /// A tag such as `pt-BR`. With none, it is the system's.
    pub language: Option<String>,
    pub theme: ThemeName,
    pub patterns: bool,
    pub pieces: PieceSet,
    pub scenery: Scenery,
    pub skin: Skin,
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
    pub const PREVIEWS: RangeInclusive<u8> = 0..=5;
    pub const VOLUME: RangeInclusive<u8> = 1..=10;
    pub const MAX_CUSTOMS: usize = 100;
    const MAX_ACTIONS: usize = 100;
    const MAX_OPTIONS: usize = 1000;

    /// The handling of the person in `seat`, from 0.
    pub fn handling_of(&self, seat: usize) -> Handling {
        self.second_handling.filter(|_| seat == 1).unwrap_or(self.handling)
    }

    /// The figures that stand beside a field.
    pub fn rates(&self, is_versus: bool) -> impl Iterator<Item = Rate> {
        Rate::ALL.into_iter().filter(move |&rate| match self.figures[rate as usize] {
            Shown::Never => false,
            Shown::InVersus => is_versus,
            Shown::Always => true,
        })
    }

    /// `other`, but with its own custom games and what belongs to this device. A file never chooses
    /// whom it connects to.
    pub fn taking(&self, other: &Settings) -> Settings {
        let Settings {
            options,
            was_warned,
            full_screen,
            letters,
            pads,
            brokers,
            custom,
            customs,
            ..
        } = self.clone();
        Settings {
            options,
            was_warned,
            full_screen,
            letters,
            pads,
            brokers,
            custom,
            customs,
            ..other.clone()
        }
    }

    /// Adds the games that it lacks, while there is room. A name that is taken gets a number.
    pub(super) fn add_customs(&mut self, customs: &Names) {
        for (name, link) in customs {
            let stem = String::from_iter(name.chars().take(12));
            let mut names = [name.clone()]
                .into_iter()
                .chain((2..).map(|number| player_name(&format!("{stem} {number}"))));
            let free = names.find(|name| self.customs.get(name).is_none_or(|known| known == link));
            if self.customs.len() < Settings::MAX_CUSTOMS {
                self.customs.extend(free.map(|name| (name, link.clone())));
            }
        }
    }
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            handling: Handling::USUAL,
            second_handling: None,
            ghost: true,
            previews: 5,
            figures: Rate::ALL.map(|rate| {
                if Rate::OF_VERSUS.contains(&rate) { Shown::InVersus } else { Shown::Never }
            }),
            custom: String::new(),
            customs: Names::new(),
            language: None,
            theme: ThemeName::Midnight,
            patterns: false,
            pieces: PieceSet::Classic,
            scenery: Scenery::Changing,
            skin: Skin::Bevel,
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
    das: Frames,
    arr: Frames,
    dcd: Frames,
    soft_drop: u8,
    keep_charge: bool,
    drop_guard: bool,
    irs: String,
    ihs: String,
    player_2: Option<StoredHandling>,
    figures: Names,
    custom: String,
    customs: Names,
    ghost: bool,
    previews: u8,
    language: Option<String>,
    theme: String,
    patterns: bool,
    pieces: Option<String>,
    scenery: Option<String>,
    skin: Option<String>,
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

impl Document for Settings {
    const NAME: &str = "settings";
    const VERSION: u32 = 1;

    fn from_json(text: &str) -> Result<Settings, Damage> {
        let members: Members = json::read(text)?;
        let usual = Settings::default();
        let number = |name, range, usual| members.number(name, range, usual);
        let flag = |name, usual| members.flag(name, usual);
        let channel = |on, volume, usual: Channel| Channel {
            is_on: flag(on, usual.is_on),
            volume: number(volume, Settings::VOLUME, usual.volume),
        };
        let figures: Members = members.get("figures").unwrap_or_default();
        let customs: Names = members.get("customs").unwrap_or_default();
        let options: BTreeMap<_, _> = members.get("options").unwrap_or_default();
        let letters: Names = members.get("letters").unwrap_or_default();
        let actions: Members = members.get("keys").unwrap_or_default();
        let keys =
            actions.names().filter_map(|action| Some((action.clone(), actions.get(action)?)));
        Ok(Settings {
            handling: handling::read(&members),
            second_handling: members.get("player_2").as_ref().map(handling::read),
            figures: Rate::ALL
                .map(|rate| figures.choice(rate.name(), usual.figures[rate as usize])),
            custom: members.get("custom").unwrap_or_default(),
            customs: customs
                .into_iter()
                .map(|(name, link)| (player_name(&name), link))
                .take(Settings::MAX_CUSTOMS)
                .collect(),
            ghost: flag("ghost", usual.ghost),
            previews: number("previews", Settings::PREVIEWS, usual.previews),
            language: members.get("language"),
            theme: members.choice("theme", usual.theme),
            patterns: flag("patterns", usual.patterns),
            pieces: members.choice("pieces", usual.pieces),
            scenery: members.choice("scenery", usual.scenery),
            skin: members.choice("skin", usual.skin),
            motion: members.choice("motion", usual.motion),
            music: channel("music", "music_volume", usual.music),
            effects: channel("effects", "effects_volume", usual.effects),
            touch: members.choice("touch", usual.touch),
            touch_buttons: TouchButtons {
                size: number("touch_size", TouchButtons::SIZE, usual.touch_buttons.size),
                raise: number("touch_raise", TouchButtons::STEPS, 0),
                inset: number("touch_inset", TouchButtons::STEPS, 0),
                is_mirrored: flag("touch_mirror", false),
            },
            vibrates: flag("vibrate", usual.vibrates),
            full_screen: flag("full_screen", usual.full_screen),
            letters: letters.into_iter().take(Settings::MAX_ACTIONS).collect(),
            pads: members.get("pads").unwrap_or_default(),
            keys: keys.take(Settings::MAX_ACTIONS).collect(),
            options: options.into_iter().take(Settings::MAX_OPTIONS).collect(),
            was_warned: flag("warned", usual.was_warned),
            name: player_name(&members.get::<String>("name").unwrap_or_default()),
            brokers: members.get("brokers"),
        })
    }

    fn merge(&mut self, imported: &Self) -> usize {
        *self = imported.clone();
        1
    }

    fn to_json(&self) -> impl SerJson {
        let StoredHandling { das, arr, dcd, soft_drop, keep_charge, drop_guard, irs, ihs } =
            StoredHandling::of(self.handling);
        let figure =
            |rate: Rate| (rate.name().to_owned(), self.figures[rate as usize].name().to_owned());
        Stored {
            version: Self::VERSION,
            das,
            arr,
            dcd,
            soft_drop,
            keep_charge,
            drop_guard,
            irs,
            ihs,
            player_2: self.second_handling.map(StoredHandling::of),
            figures: Rate::ALL.map(figure).into(),
            custom: self.custom.clone(),
            customs: self.customs.clone(),
            ghost: self.ghost,
            previews: self.previews,
            language: self.language.clone(),
            theme: self.theme.name().to_owned(),
            patterns: self.patterns,
            pieces: (self.pieces != PieceSet::Classic).then(|| self.pieces.name().to_owned()),
            scenery: (self.scenery != Scenery::Changing).then(|| self.scenery.name().to_owned()),
            skin: (self.skin != Skin::Bevel).then(|| self.skin.name().to_owned()),
            motion: self.motion.name().to_owned(),
            music: self.music.is_on,
            music_volume: self.music.volume,
            effects: self.effects.is_on,
            effects_volume: self.effects.volume,
            touch: self.touch.name().to_owned(),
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

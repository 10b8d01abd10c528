//! The player's choices.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::choices::{Motion, PieceSet, Scenery, Shown, Skin, ThemeName, TouchScheme};
use crate::formats::text::player_name;
use crate::rules::tetris::{Handling, Rate};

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

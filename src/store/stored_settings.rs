//! The settings as JSON. Each is read on its own, so one bad value costs only itself.

use std::collections::BTreeMap;

use nanoserde::SerJson;

use super::choices::{PieceSet, Scenery, Skin};
use super::document::Document;
use super::error::Damage;
use super::handling::{self, Frames, StoredHandling};
use super::json;
use super::members::{Choice, Members};
use super::settings::{Channel, Names, Settings, TouchButtons};
use crate::formats::text::player_name;
use crate::rules::tetris::Rate;

const MAX_ACTIONS: usize = 100;
const MAX_OPTIONS: usize = 1000;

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
            letters: letters.into_iter().take(MAX_ACTIONS).collect(),
            pads: members.get("pads").unwrap_or_default(),
            keys: keys.take(MAX_ACTIONS).collect(),
            options: options.into_iter().take(MAX_OPTIONS).collect(),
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

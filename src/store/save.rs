//! A saved game, of any kind, and its documents.
//!
//! A game is a log that only grows. Its head holds the end of the log, and the rest is in parts
//! that are written once, so saving a move costs the same at any length.

use nanoserde::SerJson;
use serde::Deserialize;
use serde_with::As;

use super::date::Date;
use super::document;
use super::error::{Damage, StoreError};
use super::json::{self, Whole};
use super::results::Verdict;
use super::scores::Entry;
use crate::formats::replay;
use crate::platform::Storage;
use crate::rules::play::Replay;
use crate::rules::random::Seed;

pub const VERSION: u32 = 1;
/// What messages call a saved game's documents.
pub const WHAT: &str = "games";
const PREFIX: &str = "save-";
const PART_BYTES: usize = 4096;

/// It fits a JavaScript number.
pub type SaveId = u64;

/// An id that stands for `text`.
pub fn id_of(text: &str) -> u64 {
    Seed::from_text(text).branch(0).0 >> 16
}

pub fn name_of(id: SaveId) -> String {
    format!("{PREFIX}{id}")
}

/// The game whose head has this name.
pub fn id_in(name: &str) -> Option<SaveId> {
    name.strip_prefix(PREFIX)?.parse().ok().filter(|&id| name_of(id) == name)
}

/// Whether `name` is the head or a part of the game `id`.
pub fn belongs_to(name: &str, id: SaveId) -> bool {
    let (head, part) = name.split_once('.').unwrap_or((name, "0"));
    id_in(head) == Some(id) && part.parse::<u32>().is_ok()
}

/// All that is known of a game without playing through its log.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, SerJson)]
pub struct SaveHead {
    #[serde(skip)]
    #[nserde(skip)]
    pub id: SaveId,
    /// `GAME/MODE`
    pub mode: String,
    /// By which the link that began it finds it.
    #[serde(with = "As::<Whole>")]
    pub key: u64,
    /// Whether it is unfinished. One that is over or not begun is stored only for a reload.
    #[serde(rename = "listed")]
    #[nserde(rename = "listed")]
    pub is_listed: bool,
    /// The game played last has the highest.
    #[serde(with = "As::<Whole>")]
    pub order: i64,
    /// When it was last played, in seconds since 1970 on the player's own clock.
    #[serde(default, with = "As::<Option<Whole>>")]
    pub time: Option<i64>,
    /// The last day on which it can set a record, if there is one, in days since 1970.
    #[serde(default, with = "As::<Option<Whole>>")]
    pub record_until: Option<i64>,
    /// It has ended once and been tallied.
    #[serde(default, rename = "counted")]
    #[nserde(rename = "counted")]
    pub is_counted: bool,
    /// The tally that has it, and its place in that tally's counts.
    #[serde(default)]
    pub tally: Option<String>,
    #[serde(default, with = "As::<Option<Whole>>")]
    pub verdict: Option<u8>,
    /// It left the list without ending, so an import may bring it back.
    #[serde(default, rename = "given_up")]
    #[nserde(rename = "given_up")]
    pub is_given_up: bool,
    /// The score that it has set, which a game played on replaces.
    pub entry: Option<Entry>,
    /// What changes too often for the log, such as clocks.
    #[serde(default)]
    pub state: String,
}

impl SaveHead {
    pub fn date(&self) -> Option<Date> {
        self.time.map(Date::at)
    }

    pub fn counted_as(&self) -> Option<(&str, Verdict)> {
        let verdicts = [Verdict::Won, Verdict::Drawn, Verdict::Lost];
        Some((self.tally.as_deref()?, *verdicts.get(usize::from(self.verdict?))?))
    }

    pub fn sets_record(&self, today: i64) -> bool {
        self.record_until.is_none_or(|last| today <= last)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Save {
    pub head: SaveHead,
    /// Whole lines. The first is the link that began the game, and the rest are the game's own.
    pub log: String,
}

#[derive(Deserialize, SerJson)]
struct Stored {
    #[serde(skip)]
    version: u32,
    game: SaveHead,
    #[serde(default, with = "As::<Whole>")]
    parts: u32,
    log: String,
}

#[derive(Deserialize, SerJson)]
struct Part {
    #[serde(skip)]
    version: u32,
    log: String,
}

impl Stored {
    fn read(id: SaveId, text: &str) -> Result<Stored, Damage> {
        let mut stored: Stored = json::read(text)?;
        stored.game.id = id;
        document::check_mode(&stored.game.mode).map(|()| stored)
    }
}

impl Save {
    /// For Tetris and Puyo, the log has a replay up to some moment, and a line for each save since.
    pub fn replay(&self) -> Result<Replay, Damage> {
        let mut lines = self.log.lines().skip(1);
        let mut replay = replay::read(lines.next().unwrap_or_default()).map_err(Damage::Replay)?;
        for (number, line) in (3..).zip(lines) {
            replay::append(&mut replay, line).map_err(|_| Damage::Log(number))?;
        }
        Ok(replay)
    }

    /// The game whose head is the document `name`, if that is a head's name.
    pub fn peek(storage: &dyn Storage, name: &str) -> Option<Result<Save, StoreError>> {
        Some(OpenSave::read(storage, id_in(name)?).map(|open| open.save))
    }

    /// From one document that holds the whole log, as a backup has it.
    pub(super) fn from_json(id: SaveId, text: &str) -> Result<Save, Damage> {
        let Stored { game, parts, log, .. } = Stored::read(id, text)?;
        if parts > 0 { Err(Damage::MissingPart(0)) } else { Ok(Save { head: game, log }) }
    }

    /// The head, with the log from `start` on.
    pub(super) fn text(&self, parts: u32, start: usize) -> String {
        let (game, log) = (self.head.clone(), self.log[start..].to_owned());
        Stored { version: VERSION, game, parts, log }.serialize_json() + "\n"
    }
}

pub fn read_head(storage: &dyn Storage, id: SaveId) -> Result<SaveHead, StoreError> {
    let bytes = storage.read(&name_of(id))?.ok_or(StoreError::Gone)?;
    Ok(Stored::read(id, &document::checked(&bytes, WHAT, VERSION)?)?.game)
}

/// A game, with what storage held of it when it was last read or written.
#[derive(Clone, Debug, Default)]
pub struct OpenSave {
    pub save: Save,
    stored_head: Option<Vec<u8>>,
    parts: u32,
    /// The length of the log that the parts hold.
    sealed: usize,
}

impl OpenSave {
    /// One that is not stored yet.
    pub(super) fn new(save: Save) -> OpenSave {
        OpenSave { save, ..OpenSave::default() }
    }

    pub(super) fn read(storage: &dyn Storage, id: SaveId) -> Result<OpenSave, StoreError> {
        let bytes = storage.read(&name_of(id))?.ok_or(StoreError::Gone)?;
        let stored = Stored::read(id, &document::checked(&bytes, WHAT, VERSION)?)?;
        let mut log = String::new();
        for number in 0..stored.parts {
            let part = storage.read(&part_name(id, number))?.ok_or(Damage::MissingPart(number))?;
            log += &json::read::<Part>(&document::checked(&part, WHAT, VERSION)?)?.log;
        }
        let (sealed, save) = (log.len(), Save { head: stored.game, log: log + &stored.log });
        Ok(OpenSave { save, stored_head: Some(bytes), parts: stored.parts, sealed })
    }

    /// Whether another window has written the game since.
    pub(super) fn is_stale(&self, storage: &dyn Storage) -> bool {
        let now = storage.read(&name_of(self.save.head.id)).unwrap_or_default();
        now.is_some() && now != self.stored_head
    }

    /// Writes what is new. The head goes last, so a write that is cut short leaves the old game.
    pub(super) fn write(&mut self, storage: &mut dyn Storage) -> Result<(), StoreError> {
        let (id, log) = (self.save.head.id, &self.save.log);
        let is_there = storage.read(&name_of(id))?.is_some();
        let (mut parts, mut sealed) = if is_there { (self.parts, self.sealed) } else { (0, 0) };
        while log.len() - sealed > PART_BYTES {
            let end = (0..=sealed + PART_BYTES).rfind(|&at| log.is_char_boundary(at)).unwrap_or(0);
            let part = Part { version: VERSION, log: log[sealed..end].to_owned() };
            storage.write_quickly(&part_name(id, parts), &(part.serialize_json() + "\n"))?;
            (parts, sealed) = (parts + 1, end);
        }
        let head = self.save.text(parts, sealed);
        storage.write_quickly(&name_of(id), &head)?;
        (self.stored_head, self.parts, self.sealed) = (Some(head.into_bytes()), parts, sealed);
        Ok(())
    }
}

fn part_name(id: SaveId, number: u32) -> String {
    format!("{}.{number}", name_of(id))
}

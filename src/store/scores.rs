//! The ten best results of each mode.

use nanoserde::SerJson;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer};
use serde_with::As;

use super::date::Date;
use super::document::{self, Document, MAX_TABLES};
use super::error::Damage;
use super::json::{self, Whole};
use crate::formats::link;
use crate::platform::{self, LocalTime};

/// One finished game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, SerJson)]
pub struct Entry {
    #[serde(with = "As::<Whole>")]
    pub score: u64,
    /// Tetris counts lines, and Puyo its best chain.
    #[serde(default, with = "As::<Option<Whole>>")]
    pub lines: Option<u32>,
    #[serde(default, with = "As::<Option<Whole>>")]
    pub chain: Option<u32>,
    #[serde(with = "As::<Whole>")]
    pub level: u32,
    #[serde(with = "As::<Whole>")]
    pub ticks: u32,
    /// When it ended, in seconds since 1970.
    #[serde(deserialize_with = "time_with_a_date")]
    pub time: i64,
    /// Minutes east of UTC on the player's clock then, so that travel never changes its date.
    #[serde(with = "As::<Whole>")]
    pub utc_offset: i32,
    /// The id of its game, which tells two equal results apart.
    #[serde(default, with = "As::<Option<Whole>>")]
    pub game: Option<u64>,
}

impl Entry {
    /// With the time, and the id of its game.
    pub fn made_now(self, game: u64) -> Entry {
        let LocalTime { unix_millis, utc_offset } = platform::local_time();
        // A later time would be read back as damage.
        Entry {
            time: (unix_millis / 1000).min(Date::END - 1),
            utc_offset,
            game: Some(game),
            ..self
        }
    }

    /// Its lines or its best chain.
    pub fn count(&self) -> u32 {
        self.lines.or(self.chain).unwrap_or(0)
    }

    pub fn date(&self) -> Date {
        Date::at(self.local_time())
    }

    /// When it ended, in seconds since 1970 on the player's own clock.
    pub fn local_time(&self) -> i64 {
        self.time.saturating_add(60 * i64::from(self.utc_offset))
    }

    /// What ranks it in `table`: its ticks if the quickest is best, or else its score.
    pub fn result(&self, table: &str) -> u64 {
        if Scores::is_timed(table) { self.ticks.into() } else { self.score }
    }
}

fn time_with_a_date<'de, D: Deserializer<'de>>(deserializer: D) -> Result<i64, D::Error> {
    let time = As::<Whole>::deserialize(deserializer)?;
    if time < Date::END { Ok(time) } else { Err(D::Error::custom("after the year 9999")) }
}

/// Tables named `GAME/MODE`, each best first. Those of modes unknown here are kept too.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scores {
    tables: Vec<(String, Vec<Entry>)>,
}

impl Scores {
    pub const PLACES: usize = 10;

    pub fn tables(&self) -> impl Iterator<Item = (&str, &[Entry])> {
        self.tables.iter().map(|(name, entries)| (name.as_str(), entries.as_slice()))
    }

    pub fn table(&self, name: &str) -> &[Entry] {
        self.tables().find(|(known, _)| *known == name).map_or(&[], |(_, entries)| entries)
    }

    /// Whether the table has the quickest first, not the highest.
    pub fn is_timed(table: &str) -> bool {
        link::is_timed(table)
    }

    /// Whether `entry` would be among the best.
    pub fn would_rank(&self, table: &str, entry: Entry) -> bool {
        self.index_for(table, entry) < Self::PLACES
    }

    /// From 1, if `entry` is among the best.
    pub fn place_of(&self, table: &str, entry: Entry) -> Option<usize> {
        self.table(table).iter().position(|known| *known == entry).map(|index| index + 1)
    }

    /// Of equal results, the one that was here first stays ahead.
    fn index_for(&self, table: &str, entry: Entry) -> usize {
        let is_timed = Scores::is_timed(table);
        let stays_ahead = |known: &Entry| {
            if is_timed { known.ticks <= entry.ticks } else { known.score >= entry.score }
        };
        self.table(table).partition_point(stays_ahead)
    }

    pub(super) fn insert(&mut self, table: &str, entry: Entry) {
        let (index, entries) = (self.index_for(table, entry), self.table_mut(table));
        entries.insert(index, entry);
        entries.truncate(Self::PLACES);
    }

    /// Only one goes, since another game may have ended just alike.
    pub(super) fn remove(&mut self, table: &str, entry: Entry) {
        let entries = self.table_mut(table);
        if let Some(index) = entries.iter().position(|known| *known == entry) {
            entries.remove(index);
        }
    }

    fn table_mut(&mut self, name: &str) -> &mut Vec<Entry> {
        let index = self.tables.iter().position(|(known, _)| known == name).unwrap_or_else(|| {
            self.tables.push((name.to_owned(), Vec::new()));
            self.tables.len() - 1
        });
        &mut self.tables[index].1
    }
}

#[derive(Deserialize, SerJson)]
struct Stored {
    #[serde(skip)]
    version: u32,
    tables: Vec<StoredTable>,
}

#[derive(Deserialize, SerJson)]
struct StoredTable {
    mode: String,
    entries: Vec<Entry>,
}

impl Document for Scores {
    const NAME: &str = "scores";
    const VERSION: u32 = 1;

    fn from_json(text: &str) -> Result<Scores, Damage> {
        let Stored { tables, .. } = json::read(text)?;
        document::check_count(&tables, "tables", MAX_TABLES)?;
        let mut scores = Scores::default();
        for StoredTable { mode, entries } in tables {
            document::check_mode(&mode)?;
            entries.into_iter().for_each(|entry| scores.insert(&mode, entry));
        }
        Ok(scores)
    }

    fn merge(&mut self, imported: &Self) -> usize {
        let mut added = 0;
        for (table, entries) in imported.tables() {
            for &entry in entries {
                if !self.table(table).contains(&entry) && self.would_rank(table, entry) {
                    self.insert(table, entry);
                    added += 1;
                }
            }
        }
        added
    }

    fn to_json(&self) -> impl SerJson {
        let table = |(mode, entries)| StoredTable { mode, entries };
        Stored { version: Self::VERSION, tables: self.tables.iter().cloned().map(table).collect() }
    }
}

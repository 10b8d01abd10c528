//! The ten best results of each mode.

use nanoserde::SerJson;

use super::Date;
use super::document::{self, Document, MAX_TABLES};
use crate::formats::json::Json;
use crate::formats::text::quoted;
use crate::rules::tetris;

/// One finished game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerJson)]
pub struct Entry {
    pub score: u64,
    /// Tetris counts lines, and Puyo its best chain.
    pub lines: Option<u32>,
    pub chain: Option<u32>,
    pub level: u32,
    pub ticks: u32,
    /// When it ended, in seconds since 1970.
    pub time: i64,
    /// Minutes east of UTC on the player's clock then, so that travel never changes its date.
    pub utc_offset: i32,
}

impl Entry {
    /// Its lines or its best chain.
    pub fn count(&self) -> u32 {
        self.lines.or(self.chain).unwrap_or(0)
    }

    pub fn date(&self) -> Date {
        Date::at(self.local_time())
    }

    /// When it ended, in seconds since 1970 on the player's own clock.
    pub(super) fn local_time(&self) -> i64 {
        self.time.saturating_add(60 * i64::from(self.utc_offset))
    }

    /// What ranks it in `table`: its ticks if the quickest is best, or else its score.
    pub fn result(&self, table: &str) -> u64 {
        if Scores::is_timed(table) { self.ticks.into() } else { self.score }
    }

    pub(super) fn from_json(json: Json) -> Result<Entry, &'static str> {
        fn number<T: TryFrom<i64>>(json: Json, name: &'static str) -> Result<T, &'static str> {
            json.get(name).and_then(Json::integer).ok_or(name)
        }
        let optional = |name| json.get(name).map(|_| number(json, name)).transpose();
        Ok(Entry {
            score: number(json, "score")?,
            lines: optional("lines")?,
            chain: optional("chain")?,
            level: number(json, "level")?,
            ticks: number(json, "ticks")?,
            time: Some(number(json, "time")?).filter(|&time| time < Date::END).ok_or("time")?,
            utc_offset: number(json, "utc_offset")?,
        })
    }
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
        let mode = table.strip_prefix("tetris/");
        tetris::Mode::ALL.iter().any(|known| known.is_timed() && mode == Some(known.name()))
    }

    /// Of equal results, the one that was here first stays ahead.
    pub(super) fn insert(&mut self, table: &str, entry: Entry) {
        let entries = self.table_mut(table);
        let is_timed = Scores::is_timed(table);
        let stays_ahead = |known: &Entry| {
            if is_timed { known.ticks <= entry.ticks } else { known.score >= entry.score }
        };
        entries.insert(entries.partition_point(stays_ahead), entry);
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

impl Document for Scores {
    const NAME: &str = "scores";
    const VERSION: u32 = 1;

    fn from_json(json: Json) -> Result<Scores, String> {
        let mut scores = Scores::default();
        for table in document::list(json, "tables", MAX_TABLES)? {
            let name = document::mode(table).ok_or("a table has no mode")?;
            let entries =
                table.get("entries").and_then(Json::items).ok_or("a table has no entries")?;
            for (place, entry) in (1..).zip(entries) {
                let fault =
                    |field| format!("entry {place} of {} has no valid {field}", quoted(&name));
                scores.insert(&name, Entry::from_json(entry).map_err(fault)?);
            }
        }
        Ok(scores)
    }

    fn merge(&mut self, imported: &Self) {
        for (table, entries) in imported.tables() {
            for &entry in entries {
                if !self.table(table).contains(&entry) {
                    self.insert(table, entry);
                }
            }
        }
    }

    fn json_members(&self) -> String {
        let table = |(name, entries): &(String, Vec<Entry>)| {
            format!(
                "\n{{\"mode\":{},\"entries\":{}}}",
                name.serialize_json(),
                entries.serialize_json()
            )
        };
        format!("\"tables\":[{}]", self.tables.iter().map(table).collect::<Vec<_>>().join(","))
    }
}

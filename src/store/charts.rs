//! Each mode's latest results, for the chart, and the Daily streak.

use nanoserde::SerJson;
use serde::Deserialize;
use serde_with::As;

use super::document::{self, Document, MAX_TABLES};
use super::error::Damage;
use super::json::{self, Whole};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Charts {
    /// By table, oldest first: when a game ended by the player's clock, and its score or its ticks.
    tables: Vec<(String, Vec<(i64, u64)>)>,
    /// The last day whose Daily was played, in days since 1970, and the days in a row up to it.
    streak: (i64, u32),
    /// The one before it. If a wrong clock ended that one, the mended clock comes back to it.
    former_streak: (i64, u32),
}

impl Charts {
    const MOST_RESULTS: usize = 100;

    pub fn results(&self, table: &str) -> &[(i64, u64)] {
        self.tables.iter().find(|(name, _)| name == table).map_or(&[], |(_, results)| results)
    }

    /// It lasts until a whole day has gone unplayed.
    pub fn streak(&self, today: i64) -> u32 {
        let alive =
            |(last_day, days): (i64, u32)| if last_day.abs_diff(today) <= 1 { days } else { 0 };
        alive(self.streak).max(alive(self.former_streak))
    }

    pub fn has_played_daily(&self, day: i64) -> bool {
        self.streak.0 == day && self.streak.1 > 0
    }

    /// A game that was played on replaces its `earlier` result.
    pub(super) fn add(&mut self, table: &str, result: (i64, u64), earlier: Option<(i64, u64)>) {
        let index = self.tables.iter().position(|(name, _)| name == table).unwrap_or_else(|| {
            self.tables.push((table.to_owned(), Vec::new()));
            self.tables.len() - 1
        });
        let results = &mut self.tables[index].1;
        if let Some(index) = results.iter().position(|known| Some(*known) == earlier) {
            results.remove(index);
        }
        results.insert(results.partition_point(|known| known.0 <= result.0), result);
        results.drain(..results.len().saturating_sub(Charts::MOST_RESULTS));
    }

    pub(super) fn count_daily(&mut self, day: i64) {
        let is_near = |(last_day, _): (i64, u32)| last_day.abs_diff(day) <= 1;
        if !is_near(self.streak) {
            let resumed =
                if is_near(self.former_streak) { self.former_streak } else { (day - 1, 0) };
            self.former_streak = std::mem::replace(&mut self.streak, resumed);
        }
        if day > self.streak.0 {
            self.streak = (day, self.streak.1.saturating_add(1));
        }
    }

    /// Keeps the latest streak, and the longest of the rest.
    fn merge_streak(&mut self, other: (i64, u32)) {
        let (earlier, later) = (self.streak.min(other), self.streak.max(other));
        let between =
            u32::try_from(later.0.abs_diff(earlier.0)).ok().filter(|&days| days <= later.1);
        self.streak =
            (later.0, between.map_or(0, |days| earlier.1.saturating_add(days)).max(later.1));
        if between.is_none() && earlier.1 > self.former_streak.1 {
            self.former_streak = earlier;
        }
    }
}

#[derive(Deserialize, SerJson)]
struct Stored {
    #[serde(skip)]
    version: u32,
    #[serde(with = "As::<Whole>")]
    daily_day: i64,
    #[serde(with = "As::<Whole>")]
    daily_streak: u32,
    #[serde(default, with = "As::<Option<(Whole, Whole)>>")]
    former_streak: Option<(i64, u32)>,
    tables: Vec<StoredTable>,
}

#[derive(Deserialize, SerJson)]
struct StoredTable {
    mode: String,
    #[serde(with = "As::<Vec<(Whole, Whole)>>")]
    results: Vec<(i64, u64)>,
}

impl Document for Charts {
    const NAME: &str = "charts";
    const VERSION: u32 = 1;

    fn from_json(text: &str) -> Result<Charts, Damage> {
        let stored: Stored = json::read(text)?;
        document::check_count(&stored.tables, "tables", MAX_TABLES)?;
        let table = |StoredTable { mode, mut results }| {
            results.drain(..results.len().saturating_sub(Charts::MOST_RESULTS));
            document::check_mode(&mode).map(|()| (mode, results))
        };
        Ok(Charts {
            tables: stored.tables.into_iter().map(table).collect::<Result<_, _>>()?,
            streak: (stored.daily_day, stored.daily_streak),
            former_streak: stored.former_streak.unwrap_or_default(),
        })
    }

    fn merge(&mut self, imported: &Self) -> usize {
        let mut added = 0;
        for (table, results) in &imported.tables {
            let known = self.results(table).to_vec();
            for &result in results {
                // In place of itself, so that none is there twice.
                self.add(table, result, Some(result));
            }
            added += self.results(table).iter().filter(|result| !known.contains(result)).count();
        }
        self.merge_streak(imported.streak);
        self.merge_streak(imported.former_streak);
        added
    }

    fn to_json(&self) -> impl SerJson {
        let table = |(mode, results)| StoredTable { mode, results };
        Stored {
            version: Self::VERSION,
            daily_day: self.streak.0,
            daily_streak: self.streak.1,
            former_streak: Some(self.former_streak).filter(|&(_, days)| days > 0),
            tables: self.tables.iter().cloned().map(table).collect(),
        }
    }
}

//! Wins, draws and losses in the board games.

use nanoserde::SerJson;
use serde::Deserialize;
use serde_with::As;

use super::Date;
use super::document::{self, Document, MAX_TABLES};
use super::json::{self, Whole};

/// For the first player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won,
    Drawn,
    Lost,
}

/// Each array is in the order of [`Verdict`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub counts: [u32; 3],
    /// When each last happened, in seconds since 1970 on the player's own clock.
    times: [i64; 3],
}

impl Tally {
    /// The day of the last game, if there has been one.
    pub fn last_played(&self) -> Option<Date> {
        self.times.into_iter().max().filter(|_| self.counts != [0; 3]).map(Date::at)
    }

    pub fn last_won(&self) -> Option<Date> {
        (self.counts[0] > 0).then(|| Date::at(self.times[0]))
    }
}

/// Tallies, named by their links.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Results(Vec<(String, Tally)>);

impl Results {
    pub fn tallies(&self) -> &[(String, Tally)] {
        &self.0
    }

    pub fn tally(&self, name: &str) -> Tally {
        self.0.iter().find(|(known, _)| known == name).map(|(_, tally)| *tally).unwrap_or_default()
    }

    pub(super) fn add(&mut self, name: &str, verdict: Verdict, local_time: i64) {
        let mut tally = self.tally(name);
        tally.counts[verdict as usize] = tally.counts[verdict as usize].saturating_add(1);
        tally.times[verdict as usize] = local_time;
        self.set(name, tally);
    }

    fn set(&mut self, name: &str, tally: Tally) {
        self.0.retain(|(known, _)| known != name);
        self.0.push((name.to_owned(), tally));
    }
}

#[derive(Deserialize, SerJson)]
struct Stored {
    #[serde(skip)]
    version: u32,
    tallies: Vec<StoredTally>,
}

#[derive(Deserialize, SerJson)]
struct StoredTally {
    mode: String,
    #[serde(with = "As::<[Whole; 3]>")]
    counts: [u32; 3],
    #[serde(with = "As::<[Whole; 3]>")]
    times: [i64; 3],
}

impl Document for Results {
    const NAME: &str = "results";
    const VERSION: u32 = 1;

    fn from_json(text: &str) -> Result<Results, String> {
        let Stored { tallies, .. } = json::read(text)?;
        document::check_count(&tallies, "tallies", MAX_TABLES)?;
        let tally = |StoredTally { mode, counts, times }| {
            document::check_mode(&mode).map(|()| (mode, Tally { counts, times }))
        };
        tallies.into_iter().map(tally).collect::<Result<_, _>>().map(Results)
    }

    fn merge(&mut self, imported: &Self) {
        for (name, theirs) in &imported.0 {
            let mut tally = self.tally(name);
            // Not the sum: the two may have counted the same games.
            for verdict in 0..tally.counts.len() {
                tally.counts[verdict] = tally.counts[verdict].max(theirs.counts[verdict]);
                tally.times[verdict] = tally.times[verdict].max(theirs.times[verdict]);
            }
            self.set(name, tally);
        }
    }

    fn to_json(&self) -> impl SerJson {
        let tally = |(mode, Tally { counts, times })| StoredTally { mode, counts, times };
        Stored { version: Self::VERSION, tallies: self.0.iter().cloned().map(tally).collect() }
    }
}

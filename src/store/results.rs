//! Wins, draws and losses in the board games.

use nanoserde::SerJson;

use super::Date;
use super::document::{self, Document, MAX_TABLES};
use crate::formats::json::Json;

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

fn three<T: TryFrom<i64>>(json: Option<Json>) -> Option<[T; 3]> {
    json?.items()?.into_iter().map(Json::integer).collect::<Option<Vec<T>>>()?.try_into().ok()
}

impl Document for Results {
    const NAME: &str = "results";
    const VERSION: u32 = 1;

    fn from_json(json: Json) -> Result<Results, String> {
        let tally = |json: Json| {
            let tally =
                Tally { counts: three(json.get("counts"))?, times: three(json.get("times"))? };
            Some((document::mode(json)?, tally))
        };
        let items = document::list(json, "tallies", MAX_TABLES)?;
        let checked = (1..).zip(items).map(|(place, json): (u32, _)| {
            tally(json).ok_or_else(|| format!("tally {place} is not valid"))
        });
        checked.collect::<Result<_, _>>().map(Results)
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

    fn json_members(&self) -> String {
        let tally = |(name, Tally { counts: [a, b, c], times: [d, e, f] }): &(String, Tally)| {
            format!(
                "\n{{\"mode\":{},\"counts\":[{a},{b},{c}],\"times\":[{d},{e},{f}]}}",
                name.serialize_json()
            )
        };
        format!("\"tallies\":[{}]", self.0.iter().map(tally).collect::<Vec<_>>().join(","))
    }
}

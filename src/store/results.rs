//! Wins, draws and losses against the computer, and in tic-tac-toe.

use std::array;
use std::collections::BTreeSet;

use nanoserde::SerJson;
use serde::Deserialize;
use serde_with::As;

use super::date::Date;
use super::document::{self, Document, MAX_TABLES};
use super::error::Damage;
use super::json::{self, Whole};

/// For the first player, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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

/// What one device has counted for one mode. Only that device adds to it, so that two copies
/// merge to the higher counts, and different devices add up.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, SerJson)]
struct Share {
    mode: String,
    /// 0 in version 1, which named no device.
    #[serde(default, with = "As::<Whole>")]
    device: u64,
    #[serde(with = "As::<[Whole; 3]>")]
    counts: [u32; 3],
    #[serde(with = "As::<[Whole; 3]>")]
    times: [i64; 3],
}

impl Share {
    /// With no device to go by, two shares are copies if a count of theirs last rose in one second.
    fn is_copy_of(&self, other: &Share) -> bool {
        let agrees = |verdict: usize| {
            self.counts[verdict] > 0
                && (self.counts[verdict], self.times[verdict])
                    == (other.counts[verdict], other.times[verdict])
        };
        (&self.mode, self.device) == (&other.mode, other.device)
            && (self.device != 0 || self == other || (0..3).any(agrees))
    }
}

/// Tallies, named by their links.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, SerJson)]
pub struct Results {
    #[serde(skip)]
    version: u32,
    /// This device. It is 0 until it has counted a game.
    #[serde(default, with = "As::<Whole>")]
    device: u64,
    tallies: Vec<Share>,
}

impl Results {
    /// The names of the tallies, in order.
    pub fn names(&self) -> BTreeSet<&str> {
        let counted = self.tallies.iter().filter(|share| share.counts != [0; 3]);
        counted.map(|share| share.mode.as_str()).collect()
    }

    pub fn tally(&self, name: &str) -> Tally {
        let shares = self.tallies.iter().filter(|share| share.mode == name);
        shares.fold(Tally::default(), |sum, share| Tally {
            counts: array::from_fn(|at| sum.counts[at].saturating_add(share.counts[at])),
            times: array::from_fn(|at| sum.times[at].max(share.times[at])),
        })
    }

    /// `new_device` names this device, if nothing has yet.
    pub(super) fn add(&mut self, name: &str, verdict: Verdict, local_time: i64, new_device: u64) {
        let device = if self.device == 0 { new_device } else { self.device };
        let share =
            self.share(&Share { mode: name.to_owned(), device, counts: [0; 3], times: [0; 3] });
        share.counts[verdict as usize] = share.counts[verdict as usize].saturating_add(1);
        share.times[verdict as usize] = local_time;
        self.device = device;
    }

    /// Takes back a game that this device has counted.
    pub(super) fn withdraw(&mut self, name: &str, verdict: Verdict) {
        let is_own = |share: &&mut Share| share.mode == name && share.device == self.device;
        for share in self.tallies.iter_mut().filter(is_own) {
            share.counts[verdict as usize] = share.counts[verdict as usize].saturating_sub(1);
        }
    }

    /// The copy of `like` that is here, or else a new and empty one.
    fn share(&mut self, like: &Share) -> &mut Share {
        let index =
            self.tallies.iter().position(|known| known.is_copy_of(like)).unwrap_or_else(|| {
                self.tallies.push(Share { counts: [0; 3], ..like.clone() });
                self.tallies.len() - 1
            });
        &mut self.tallies[index]
    }
}

impl Document for Results {
    const NAME: &str = "results";
    const VERSION: u32 = 2;

    fn from_json(text: &str) -> Result<Results, Damage> {
        let results: Results = json::read(text)?;
        document::check_count(&results.tallies, "tallies", MAX_TABLES)?;
        results.tallies.iter().try_for_each(|share| document::check_mode(&share.mode))?;
        Ok(results)
    }

    fn merge(&mut self, imported: &Self) -> usize {
        let mut added = 0_usize;
        for theirs in &imported.tallies {
            let ours = self.share(theirs);
            for verdict in 0..ours.counts.len() {
                let more = theirs.counts[verdict].saturating_sub(ours.counts[verdict]);
                ours.counts[verdict] += more;
                ours.times[verdict] = ours.times[verdict].max(theirs.times[verdict]);
                added = added.saturating_add(more as usize);
            }
        }
        added
    }

    fn to_json(&self) -> impl SerJson {
        Results { version: Self::VERSION, ..self.clone() }
    }
}

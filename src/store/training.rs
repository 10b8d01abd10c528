//! How much Tetris has been played in each week, and how well.

use std::collections::BTreeMap;

use nanoserde::SerJson;
use serde::Deserialize;
use serde_with::As;

use super::document::{self, Document};
use super::error::Damage;
use super::json::{self, Whole};
use crate::rules::tetris::Totals;

/// Two a week on each of several devices, for decades.
const MAX_SHARES: usize = 8000;

/// What one device has counted. Only that device adds to it, so two copies merge to the higher counts.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, SerJson)]
struct Share {
    #[serde(with = "As::<Whole>")]
    device: u64,
    /// Its Monday, in days since 1970.
    #[serde(with = "As::<Whole>")]
    week: i32,
    versus: bool,
    #[serde(with = "As::<[Whole; 7]>")]
    counts: [u32; 7],
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, SerJson)]
pub struct Training {
    #[serde(skip)]
    version: u32,
    /// This device. It is 0 until it has counted something.
    #[serde(default, with = "As::<Whole>")]
    device: u64,
    weeks: Vec<Share>,
}

impl Training {
    /// By their Mondays, the weeks in which anything was played, or only those with a match.
    pub fn weeks(&self, is_versus: bool) -> BTreeMap<i32, Totals> {
        let mut weeks = BTreeMap::<_, Totals>::new();
        for share in self.weeks.iter().filter(|share| share.versus || !is_versus) {
            let sum = weeks.entry(share.week).or_default();
            *sum = sum.joined(Totals::of(share.counts), u32::saturating_add);
        }
        weeks
    }

    /// `new_device` names this device, if nothing has yet.
    pub(super) fn add(&mut self, totals: Totals, versus: bool, local_time: i64, new_device: u64) {
        if self.device == 0 {
            self.device = new_device;
        }
        // 1970 began on a Thursday.
        let day = local_time.div_euclid(86_400) as i32;
        let week = day - (day + 3).rem_euclid(7);
        self.join(
            &Share { device: self.device, week, versus, counts: totals.counts() },
            u32::saturating_add,
        );
    }

    /// Says whether that changed anything.
    fn join(&mut self, share: &Share, join: fn(u32, u32) -> u32) -> bool {
        let key = |share: &Share| (share.week, share.device, share.versus);
        match self.weeks.iter_mut().find(|known| key(known) == key(share)) {
            Some(known) => {
                let joined =
                    Totals::of(known.counts).joined(Totals::of(share.counts), join).counts();
                std::mem::replace(&mut known.counts, joined) != joined
            }
            None => {
                self.weeks.push(share.clone());
                true
            }
        }
    }
}

impl Document for Training {
    const NAME: &str = "totals";
    const VERSION: u32 = 1;

    fn from_json(text: &str) -> Result<Training, Damage> {
        let training: Training = json::read(text)?;
        document::check_count(&training.weeks, "weeks", MAX_SHARES)?;
        Ok(training)
    }

    fn merge(&mut self, imported: &Self) -> usize {
        imported.weeks.iter().filter(|share| self.join(share, u32::max)).count()
    }

    fn to_json(&self) -> impl SerJson {
        Training { version: Self::VERSION, ..self.clone() }
    }
}

//! What the player has learned: medals, skills, and the deck of their own mistakes.

use nanoserde::SerJson;
use serde::Deserialize;
use serde_with::As;

use super::document::{self, Document};
use super::error::Damage;
use super::json::{self, Whole};
use crate::rules::highest_first;

const MOST_MARKS: usize = 2000;
/// Beyond these, the ones that have lain untouched longest go.
const MOST_DRILLS: usize = 300;
const MOST_REVIEWS: usize = 300;
/// The days until a drill comes back, after each time in a row that it was played right.
const INTERVALS: [i64; 4] = [1, 3, 7, 21];
const DAY: i64 = 86_400;

/// A medal, or a skill that can also fall. Times are seconds since 1970 on the player's own clock.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, SerJson)]
struct Mark {
    name: String,
    #[serde(with = "As::<Whole>")]
    value: u32,
    /// Of two copies the later holds, and then the higher. A medal's is 0.
    #[serde(with = "As::<Whole>")]
    time: i64,
}

/// A position in which the player went wrong.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, SerJson)]
pub struct Drill {
    #[serde(with = "As::<Whole>")]
    pub id: u64,
    pub game: String,
    /// The kind of mistake.
    pub kind: String,
    /// As lines of text.
    pub task: String,
    /// How many times in a row it has been played right.
    #[serde(with = "As::<Whole>")]
    pub streak: u32,
    /// When it was found, or last played.
    #[serde(with = "As::<Whole>")]
    pub time: i64,
}

impl Drill {
    /// The days until it is due, or `None` once it is learned.
    pub fn days_left(&self, now: i64) -> Option<i64> {
        let wait = self.streak.checked_sub(1).map_or(Some(&0), |it| INTERVALS.get(it as usize))?;
        let days_ago = now.div_euclid(DAY) - self.time.div_euclid(DAY);
        // A time far ahead is from a wrong clock. One a day ahead may be from another time zone.
        Some(if days_ago < -1 { 0 } else { (wait - days_ago).clamp(0, *wait) })
    }
}

/// What the review of one of the player's games found.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, SerJson)]
pub struct Reviewed {
    #[serde(with = "As::<Whole>")]
    pub id: u64,
    pub game: String,
    #[serde(with = "As::<Whole>")]
    pub time: i64,
    #[serde(with = "As::<Whole>")]
    pub moves: u32,
    /// Each kind of mistake that was made.
    pub faults: Vec<FaultCount>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, SerJson)]
pub struct FaultCount {
    pub kind: String,
    #[serde(with = "As::<Whole>")]
    pub count: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, SerJson)]
pub struct Progress {
    #[serde(skip)]
    version: u32,
    marks: Vec<Mark>,
    /// These two have the latest first.
    drills: Vec<Drill>,
    reviews: Vec<Reviewed>,
}

impl Progress {
    /// A medal or a skill. It is 0 until it is set.
    pub fn mark(&self, name: &str) -> u32 {
        self.marks.iter().find(|mark| mark.name == name).map_or(0, |mark| mark.value)
    }

    /// A better one stays.
    pub fn award(&mut self, name: &str, value: u32) {
        self.join_mark(&Mark { name: name.to_owned(), value, time: 0 });
    }

    pub fn set_skill(&mut self, name: &str, value: u32, now: i64) {
        let known = self.marks.iter().find(|mark| mark.name == name);
        let time = known.map_or(now, |mark| now.max(mark.time.saturating_add(1)));
        self.join_mark(&Mark { name: name.to_owned(), value, time });
    }

    pub fn drills(&self) -> &[Drill] {
        &self.drills
    }

    /// The one that has waited longest is first.
    pub fn due(&self, now: i64) -> impl Iterator<Item = &Drill> {
        self.drills.iter().rev().filter(move |drill| drill.days_left(now) == Some(0))
    }

    /// Playing one right before it is due changes nothing.
    pub fn grade(&mut self, id: u64, is_right: bool, now: i64) {
        let Some(known) = self.drills.iter().find(|drill| drill.id == id) else { return };
        if !is_right || known.days_left(now) == Some(0) {
            let streak = if is_right { known.streak + 1 } else { 0 };
            let is_ahead = known.time.saturating_sub(now) > DAY;
            let time = if is_ahead { now } else { now.max(known.time.saturating_add(1)) };
            let graded = Drill { streak, time, ..known.clone() };
            self.remove_drill(id);
            self.join_drill(&graded);
            self.trim();
        }
    }

    pub fn remove_drill(&mut self, id: u64) {
        self.drills.retain(|drill| drill.id != id);
    }

    pub fn reviews(&self) -> &[Reviewed] {
        &self.reviews
    }

    /// A game counts once, however often it is reviewed. Drills are added only if they are new.
    pub fn file(&mut self, review: Option<&Reviewed>, drills: &[Drill]) {
        review.into_iter().for_each(|review| self.join_review(review));
        drills.iter().for_each(|drill| self.add_drill(drill));
        self.trim();
    }

    /// Says whether it changed anything.
    fn join_mark(&mut self, mark: &Mark) -> bool {
        let rank = |mark: &Mark| (mark.time, mark.value);
        let is_full = self.marks.len() >= MOST_MARKS;
        match self.marks.iter_mut().find(|known| known.name == mark.name) {
            Some(known) if rank(known) < rank(mark) => *known = mark.clone(),
            None if !is_full => self.marks.push(mark.clone()),
            _ => return false,
        }
        true
    }

    fn join_drill(&mut self, drill: &Drill) {
        let is_stale = |known: &Drill| (known.time, known.streak) < (drill.time, drill.streak);
        self.drills.retain(|known| known.id != drill.id || !is_stale(known));
        self.add_drill(drill);
    }

    /// One that is known stays as it is.
    fn add_drill(&mut self, drill: &Drill) {
        if self.drills.iter().all(|known| known.id != drill.id) {
            self.drills.insert(0, drill.clone());
        }
    }

    fn join_review(&mut self, review: &Reviewed) {
        if self.reviews.iter().all(|known| known.id != review.id) {
            self.reviews.insert(0, review.clone());
        }
    }

    fn trim(&mut self) {
        highest_first(&mut self.drills, |drill| drill.time);
        highest_first(&mut self.reviews, |review| review.time);
        self.drills.truncate(MOST_DRILLS);
        self.reviews.truncate(MOST_REVIEWS);
    }
}

impl Document for Progress {
    const NAME: &str = "skills";
    const VERSION: u32 = 1;

    fn from_json(text: &str) -> Result<Progress, Damage> {
        let progress: Progress = json::read(text)?;
        document::check_count(&progress.marks, "marks", MOST_MARKS)?;
        document::check_count(&progress.drills, "drills", MOST_DRILLS)?;
        document::check_count(&progress.reviews, "reviews", MOST_REVIEWS)?;
        Ok(progress)
    }

    fn merge(&mut self, imported: &Self) -> usize {
        let before = self.clone();
        let marks = imported.marks.iter().filter(|mark| self.join_mark(mark)).count();
        imported.drills.iter().rev().for_each(|drill| self.join_drill(drill));
        imported.reviews.iter().rev().for_each(|review| self.join_review(review));
        self.trim();
        marks
            + self.drills.iter().filter(|drill| !before.drills.contains(drill)).count()
            + self.reviews.iter().filter(|review| !before.reviews.contains(review)).count()
    }

    fn to_json(&self) -> impl SerJson {
        Progress { version: Self::VERSION, ..self.clone() }
    }
}

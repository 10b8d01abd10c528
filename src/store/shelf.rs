//! The list of the replays and the unfinished falling-block games. Each has a document of its own.

use nanoserde::SerJson;
use serde::Deserialize;
use serde_with::As;

use super::document::{self, Document};
use super::json::{self, Whole};
use super::{Entry, Scores};
use crate::formats::replay::RULES_VERSION;
use crate::rules::random::Seed;

const TAKEN_OVER: &str = "continue/";

/// A finished game whose replay was kept.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, SerJson)]
pub struct Finished {
    /// `GAME/MODE`, with the options that give it a table of its own.
    #[serde(rename = "mode")]
    #[nserde(rename = "mode")]
    pub table: String,
    /// How it went, as the list shows it.
    pub result: String,
    pub entry: Entry,
    /// Whether it entered its table of high scores.
    #[serde(rename = "ranked")]
    #[nserde(rename = "ranked")]
    pub was_ranked: bool,
}

impl Finished {
    /// A table that is not full has lost no entry to a better one: it is damaged or out of reach.
    pub(super) fn is_high_score(&self, scores: &Scores) -> bool {
        let table = scores.table(&self.table);
        table.contains(&self.entry) || self.was_ranked && table.len() < Scores::PLACES
    }

    /// What tells one game from another.
    fn key(&self) -> (i64, u32, u64) {
        (self.entry.time, self.entry.ticks, self.entry.score)
    }

    pub(super) fn document(&self) -> String {
        let (time, ticks, score) = self.key();
        format!("replay-{time}-{ticks}-{score}")
    }
}

/// A game that can be resumed.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, SerJson)]
pub struct Unfinished {
    /// `GAME/MODE`
    pub mode: String,
    #[serde(with = "As::<Whole>")]
    id: u32,
    /// Its place among all unfinished games, the latest highest.
    #[serde(default, with = "As::<Option<Whole>>")]
    pub(super) order: Option<u32>,
}

impl Unfinished {
    /// A link can be as long as a replay, so it is known by its hash. Games taken over from replays
    /// share one place, or a few reviews would crowd out the rest.
    pub(super) fn new(mode: &str, link: &str) -> Unfinished {
        let link = if link.starts_with(TAKEN_OVER) { TAKEN_OVER } else { link };
        Unfinished {
            mode: mode.to_owned(),
            id: Seed::from_text(link).branch(0).0 as u32,
            order: None,
        }
    }

    pub(super) fn document(&self) -> String {
        format!("game-{}", self.id)
    }

    pub(super) fn is(&self, other: &Unfinished) -> bool {
        self.id == other.id
    }
}

/// In both lists the latest is first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shelf {
    pub finished: Vec<Finished>,
    pub unfinished: Vec<Unfinished>,
}

impl Shelf {
    /// The latest games keep their replays, whatever their scores.
    pub const LATEST: usize = 10;
    const MOST_UNFINISHED: usize = 20;
    /// Several times the ten best of every table.
    pub(super) const MAX_LISTED: usize = 5000;

    /// The document of every game in the lists.
    pub(super) fn documents(&self) -> Vec<String> {
        self.finished
            .iter()
            .map(Finished::document)
            .chain(self.unfinished.iter().map(Unfinished::document))
            .collect()
    }

    /// Adds `game` in place of `earlier`, and drops what is neither among the latest nor a high
    /// score. Returns the documents that are no longer needed.
    pub(super) fn add_finished(
        &mut self,
        game: Finished,
        earlier: Option<Entry>,
        scores: &Scores,
    ) -> Vec<String> {
        let (mut kept, mut dropped) = (vec![game], Vec::new());
        for known in std::mem::take(&mut self.finished) {
            let is_wanted = kept.len() < Shelf::LATEST || known.is_high_score(scores);
            if known.key() == kept[0].key() {
                continue;
            } else if is_wanted && Some(known.entry) != earlier {
                kept.push(known);
            } else {
                dropped.push(known.document());
            }
        }
        self.finished = kept;
        dropped
    }

    /// Makes `game` the latest. Returns the documents that are no longer needed.
    pub(super) fn add_unfinished(&mut self, game: Unfinished) -> Vec<String> {
        self.unfinished.retain(|known| !known.is(&game));
        self.unfinished.insert(0, game);
        let kept = self.unfinished.len().min(Shelf::MOST_UNFINISHED);
        self.unfinished.drain(kept..).map(|dropped| dropped.document()).collect()
    }
}

#[derive(Deserialize, SerJson)]
struct Stored {
    #[serde(skip)]
    version: u32,
    unfinished: Vec<Unfinished>,
    finished: Vec<Finished>,
}

impl Document for Shelf {
    const NAME: &str = "replays";
    const VERSION: u32 = 1;

    fn from_json(text: &str) -> Result<Shelf, String> {
        let Stored { finished, unfinished, .. } = json::read(text)?;
        document::check_count(&finished, "finished", Shelf::MAX_LISTED)?;
        document::check_count(&unfinished, "unfinished", Shelf::MAX_LISTED)?;
        finished.iter().try_for_each(|game| document::check_mode(&game.table))?;
        unfinished.iter().try_for_each(|game| document::check_mode(&game.mode))?;
        Ok(Shelf { finished, unfinished })
    }

    fn merge(&mut self, imported: &Self) {
        for game in &imported.finished {
            if self.finished.iter().all(|known| known.key() != game.key()) {
                let place =
                    self.finished.partition_point(|known| known.entry.time >= game.entry.time);
                self.finished.insert(place, game.clone());
            }
        }
        for game in &imported.unfinished {
            if self.unfinished.len() < Shelf::MOST_UNFINISHED
                && !self.unfinished.iter().any(|known| known.is(game))
            {
                self.unfinished.push(game.clone());
            }
        }
    }

    fn to_json(&self) -> impl SerJson {
        let Shelf { finished, unfinished } = self.clone();
        Stored { version: Self::VERSION, unfinished, finished }
    }
}

// An older build would drop games that it can't play, unless their list tells it to keep off.
const _: () = assert!(Shelf::VERSION >= RULES_VERSION as u32);

//! The list of the replays and the unfinished falling-block games. Each has a document of its own.

use nanoserde::SerJson;

use super::document::{self, Document};
use super::{Entry, Scores, latest};
use crate::formats::json::Json;
use crate::formats::replay::RULES_VERSION;
use crate::rules::random::Seed;

const TAKEN_OVER: &str = "continue/";

/// A finished game whose replay was kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finished {
    /// `GAME/MODE`, with the options that give it a table of its own.
    pub table: String,
    /// How it went, as the list shows it.
    pub result: String,
    pub entry: Entry,
    /// Whether it entered its table of high scores.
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unfinished {
    /// `GAME/MODE`
    pub mode: String,
    id: u32,
    /// Its place among all unfinished games, the latest highest.
    pub(super) order: u32,
}

impl Unfinished {
    /// A link can be as long as a replay, so it is known by its hash. Games taken over from replays
    /// share one place, or a few reviews would crowd out the rest.
    pub(super) fn new(mode: &str, link: &str) -> Unfinished {
        let link = if link.starts_with(TAKEN_OVER) { TAKEN_OVER } else { link };
        Unfinished { mode: mode.to_owned(), id: Seed::from_text(link).branch(0).0 as u32, order: 0 }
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

impl Document for Shelf {
    const NAME: &str = "replays";
    const VERSION: u32 = 1;

    fn from_json(json: Json) -> Result<Shelf, String> {
        let finished = |json: Json| {
            let entry = Entry::from_json(json.get("entry")?).ok()?;
            Some(Finished {
                table: document::mode(json)?,
                result: json.get("result")?.read()?,
                entry,
                was_ranked: json.get("ranked")?.read()?,
            })
        };
        let unfinished = |json: Json| {
            let (mode, order) = (document::mode(json)?, latest::read_order(json));
            Some(Unfinished { mode, id: json.get("id")?.integer()?, order })
        };
        let [ended, waiting] =
            ["finished", "unfinished"].map(|name| document::list(json, name, Shelf::MAX_LISTED));
        let (ended, waiting) = (ended?.into_iter(), waiting?.into_iter());
        let shelf = || {
            let finished = ended.map(finished).collect::<Option<_>>()?;
            Some(Shelf { finished, unfinished: waiting.map(unfinished).collect::<Option<_>>()? })
        };
        shelf().ok_or_else(|| "a game in the list is not valid".to_owned())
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

    fn json_members(&self) -> String {
        let finished =
            Vec::from_iter(self.finished.iter().map(|Finished { table, result, entry, was_ranked }| {
                let (table, result, entry) =
                    (table.serialize_json(), result.serialize_json(), entry.serialize_json());
                format!("\n{{\"mode\":{table},\"result\":{result},\"ranked\":{was_ranked},\"entry\":{entry}}}")
            }));
        let unfinished =
            Vec::from_iter(self.unfinished.iter().map(|Unfinished { mode, id, order }| {
                let (mode, order) = (mode.serialize_json(), latest::write_order(*order));
                format!("\n{{\"mode\":{mode},\"id\":{id}{order}}}")
            }));
        format!("\"unfinished\":[{}],\"finished\":[{}]", unfinished.join(","), finished.join(","))
    }
}

// An older build would drop games that it can't play, unless their list tells it to keep off.
const _: () = assert!(Shelf::VERSION >= RULES_VERSION as u32);

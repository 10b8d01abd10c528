//! The list of the replays that are kept. Each replay has a document of its own.

use nanoserde::SerJson;
use serde::Deserialize;
use serde_with::As;

use super::document::{self, Document};
use super::error::Damage;
use super::json::{self, Whole};
use super::scores::{Entry, Scores};
use crate::formats::link;
use crate::rules::play::{Game, Play};
use crate::rules::tetris::Status;

pub const PREFIX: &str = "replay-";

/// A game whose replay was kept.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, SerJson)]
pub struct Finished {
    /// `GAME/MODE`, with the options that give it a table of its own.
    #[serde(rename = "mode")]
    #[nserde(rename = "mode")]
    pub table: String,
    pub entry: Entry,
    /// Whether it entered its table of high scores.
    #[serde(rename = "ranked")]
    #[nserde(rename = "ranked")]
    pub was_ranked: bool,
    #[serde(default, rename = "won")]
    #[nserde(rename = "won")]
    pub is_won: bool,
    /// In a match, the rounds that each seat won.
    #[serde(default, with = "As::<Vec<Whole>>")]
    pub rounds: Vec<u32>,
    #[serde(default, rename = "no_record")]
    #[nserde(rename = "no_record")]
    pub sets_no_record: bool,
}

impl Finished {
    /// `play` as it stands. Its entry has no time yet.
    pub fn of(play: &Play) -> Finished {
        let (game, setup) = (&play.games()[0], play.setup());
        let (lines, chain) = match game {
            Game::Tetris(game) => (Some(game.lines()), None),
            Game::Puyo(game) => (None, Some(game.best_chain())),
        };
        let (score, level, ticks) = (game.score(), game.level(), play.ticks());
        Finished {
            table: link::table_of(setup),
            entry: Entry { score, lines, chain, level, ticks, ..Entry::default() },
            was_ranked: false,
            is_won: play.status() == Status::Won,
            rounds: if setup.mode.is_versus() { play.series().wins.clone() } else { Vec::new() },
            sets_no_record: false,
        }
    }

    /// One that ranked, and has lost its place to no better one, counts even if `scores` lack it:
    /// they are damaged, or storage has yet to take it.
    pub(super) fn is_high_score(&self, scores: &Scores) -> bool {
        scores.table(&self.table).contains(&self.entry)
            || self.was_ranked && scores.would_rank(&self.table, self.entry)
    }

    pub(super) fn document(&self) -> String {
        document_of(&self.entry)
    }
}

pub fn document_of(Entry { time, ticks, score, game, .. }: &Entry) -> String {
    let game = game.map(|id| format!("-{id}")).unwrap_or_default();
    format!("{PREFIX}{time}-{ticks}-{score}{game}")
}

/// The latest is first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReplayIndex(pub Vec<Finished>);

impl ReplayIndex {
    /// The latest games keep their replays, whatever their scores.
    pub const LATEST: usize = 10;
    /// Several times the ten best of every table.
    pub(super) const MAX_LISTED: usize = 5000;

    /// Adds `game` in place of `earlier`, and drops what is neither among the latest nor a high
    /// score. Returns the documents that are no longer needed.
    pub(super) fn add(
        &mut self,
        game: Finished,
        earlier: Option<Entry>,
        scores: &Scores,
    ) -> Vec<String> {
        let (name, mut kept, mut dropped) = (game.document(), vec![game], Vec::new());
        for known in std::mem::take(&mut self.0).into_iter().filter(|it| it.document() != name) {
            let is_wanted = kept.len() < ReplayIndex::LATEST || known.is_high_score(scores);
            if is_wanted && kept.len() < ReplayIndex::MAX_LISTED && Some(known.entry) != earlier {
                kept.push(known);
            } else {
                dropped.push(known.document());
            }
        }
        self.0 = kept;
        dropped
    }
}

#[derive(Deserialize, SerJson)]
struct Stored {
    #[serde(skip)]
    version: u32,
    finished: Vec<Finished>,
}

/// Version 1 has a result in English, such as `2 to 1`, `0:53.98` or `No finish`.
#[derive(Deserialize)]
struct Worded {
    finished: Vec<WordedResult>,
}

#[derive(Deserialize)]
struct WordedResult {
    result: Option<String>,
}

impl Document for ReplayIndex {
    const NAME: &str = "replays";
    const VERSION: u32 = 2;

    fn from_json(text: &str) -> Result<ReplayIndex, Damage> {
        let Stored { mut finished, .. } = json::read(text)?;
        document::check_count(&finished, "finished", ReplayIndex::MAX_LISTED)?;
        for (game, worded) in finished.iter_mut().zip(json::read::<Worded>(text)?.finished) {
            document::check_mode(&game.table)?;
            let Some(result) = worded.result else { continue };
            let rounds = Vec::from_iter(result.split(" to ").filter_map(|wins| wins.parse().ok()));
            game.rounds = if rounds.len() == 2 { rounds } else { Vec::new() };
            game.is_won = result.contains(':');
        }
        Ok(ReplayIndex(finished))
    }

    fn merge(&mut self, imported: &Self) -> usize {
        let before = self.0.len();
        for game in &imported.0 {
            if self.0.iter().all(|known| known.entry != game.entry) {
                let place = self.0.partition_point(|known| known.entry.time >= game.entry.time);
                self.0.insert(place, game.clone());
            }
        }
        self.0.len() - before
    }

    fn to_json(&self) -> impl SerJson {
        Stored { version: Self::VERSION, finished: self.0.clone() }
    }
}

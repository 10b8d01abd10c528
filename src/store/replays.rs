//! The replays of finished games in the store.

use std::cell::Cell;
use std::collections::HashSet;

use nanoserde::SerJson;
use serde::Deserialize;

use super::error::{Damage, Notice, StoreError};
use super::replay_index::{Finished, PREFIX, ReplayIndex, document_of};
use super::scores::{Entry, Scores};
use super::state::Store;
use super::{document, json};
use crate::formats::replay::{self, ReplayError};
use crate::platform::Storage;
use crate::rules::play::Replay;

pub const VERSION: u32 = 1;

#[derive(Deserialize, SerJson)]
struct Stored {
    #[serde(skip)]
    version: u32,
    replay: String,
}

/// The replay in a document whose version has been checked.
pub fn from_json(text: &str) -> Result<Replay, StoreError> {
    replay::read(&json::read::<Stored>(text)?.replay).map_err(|error| match error {
        ReplayError::Newer(_) => StoreError::Newer("replays".to_owned()),
        _ => Damage::Replay(error).into(),
    })
}

pub fn text(replay: &Replay) -> String {
    Stored { version: VERSION, replay: replay::write(replay) }.serialize_json() + "\n"
}

impl Store {
    /// The games whose replays are kept, the latest first.
    pub fn replays(&self) -> &[Finished] {
        &self.replay_index.value.0
    }

    /// Keeps the replay of `game`, in place of `earlier` if it is the same game played on. Says
    /// whether storage took it.
    pub fn keep_replay(&mut self, game: Finished, replay: &Replay, earlier: Option<Entry>) -> bool {
        if let Err(cause) = self.storage.write(&game.document(), &text(replay)) {
            self.notices
                .extend((!self.is_known_to_fail).then(|| Notice::ReplayNotKept(cause.into())));
            return false;
        }
        // Another window may have set a high score, whose replay must stay.
        let scores =
            self.reload_scores().map_or_else(|_| Scores::default(), |()| self.scores.clone());
        let dropped = Cell::default();
        self.replay_index.change(&mut self.storage, &mut self.notices, &|index| {
            dropped.set(index.add(game.clone(), earlier, &scores))
        });
        for name in dropped.take().iter().filter(|_| self.replay_index.is_saved()) {
            if !matches!(read(&self.storage, name), Err(StoreError::Newer(_))) {
                let _ = self.storage.remove(name);
            }
        }
        true
    }

    /// Its score stays.
    pub fn delete_replay(&mut self, game: &Finished) {
        let _ = self.storage.remove(&game.document());
        self.replay_index.change(&mut self.storage, &mut self.notices, &|index| {
            index.0.retain(|known| known != game)
        });
    }

    /// The game of `table` that made `entry`, if its replay was kept.
    pub fn finished(&self, table: &str, entry: Entry) -> Option<&Finished> {
        self.replays().iter().find(|game| game.entry == entry && game.table == table)
    }

    pub fn replay_of(&self, game: &Finished) -> Result<Replay, StoreError> {
        read(&self.storage, &game.document())
    }

    /// Lists the replays among `names` that the list lacks, as when it was damaged, and leaves out
    /// those that are gone.
    pub(super) fn mend_replay_index(&mut self, names: &[String]) {
        let stored =
            HashSet::<&String>::from_iter(names.iter().filter(|it| it.starts_with(PREFIX)));
        let listed = HashSet::<String>::from_iter(self.replays().iter().map(Finished::document));
        let unlisted = stored.iter().filter(|name| !listed.contains(**name));
        let found = ReplayIndex(unlisted.filter_map(|name| self.describe_replay(name)).collect());
        if !found.0.is_empty() {
            let merge = |index: &mut ReplayIndex| _ = document::Document::merge(index, &found);
            self.replay_index.change(&mut self.storage, &mut Vec::new(), &merge);
        }
        self.replay_index.value.0.retain(|game| stored.contains(&game.document()));
    }

    /// The name has the time and the id, and playing the replay gives the rest.
    fn describe_replay(&self, name: &str) -> Option<Finished> {
        let numbers = name.strip_prefix(PREFIX)?.split('-').map(|part| part.parse::<u64>().ok());
        let numbers = numbers.collect::<Option<Vec<_>>>()?;
        let mut game = Finished::of(&read(&self.storage, name).ok()?.simulate());
        (game.entry.time, game.entry.game) = (numbers[0].try_into().ok()?, numbers.get(3).copied());
        let table = self.scores.table(&game.table);
        let ranked = table.iter().find(|entry| document_of(entry) == name);
        // With no scores to go by, any replay may be a best game's.
        game.was_ranked = ranked.is_some() || table.is_empty() && game.rounds.is_empty();
        game.entry = ranked.copied().unwrap_or(game.entry);
        (game.document() == name && game.entry.time < super::date::Date::END).then_some(game)
    }
}

fn read(storage: &dyn Storage, name: &str) -> Result<Replay, StoreError> {
    let bytes = storage.read(name)?.ok_or(StoreError::Gone)?;
    from_json(&document::checked(&bytes, "replays", VERSION)?)
}

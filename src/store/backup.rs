//! Everything that is stored as one file, to carry to another browser or machine.

use std::collections::BTreeMap;

use nanoserde::{SerJson, SerJsonState};
use serde::Deserialize;
use serde_json::value::RawValue;

use super::document::{self, Document, Trouble};
use super::positions::Positions;
use super::recordings::{self, Recorded};
use super::{Games, History, Results, Scores, Settings, Shelf, Store, json};
use crate::platform::Storage;

/// Several times what a browser's storage holds.
pub const MAX_BACKUP_BYTES: usize = 32 << 20;
const VERSION: u32 = 1;
const MARK: &str = "quadcade_backup";

/// A backup that has been read and checked whole.
pub struct Backup {
    scores: Option<Scores>,
    settings: Option<Settings>,
    results: Option<Results>,
    games: Option<Games>,
    history: Option<History>,
    shelf: Option<Shelf>,
    positions: Option<Positions>,
    /// The recorded games that `shelf` lists, with their documents' names.
    recorded: Vec<(String, Recorded)>,
}

type Members<'a> = BTreeMap<String, &'a RawValue>;

#[derive(Deserialize)]
struct Imported<'a> {
    #[serde(borrow)]
    quadcade_backup: Members<'a>,
}

#[derive(SerJson)]
struct Exported {
    version: u32,
    quadcade_backup: BTreeMap<String, Verbatim>,
}

/// A document that is JSON already.
struct Verbatim(String);

impl SerJson for Verbatim {
    fn ser_json(&self, _depth: usize, state: &mut SerJsonState) {
        state.out += &self.0;
    }
}

fn member<'a>(
    members: &Members<'a>,
    name: &str,
    what: &str,
    version: u32,
) -> Result<Option<&'a str>, Trouble> {
    let Some(text) = members.get(name).map(|json| json.get()) else { return Ok(None) };
    document::check(text, text.len(), what, version).map(|()| Some(text))
}

fn part<D: Document>(members: &Members) -> Result<Option<D>, String> {
    let json = member(members, D::NAME, D::NAME, D::VERSION).map_err(Trouble::cause);
    json.and_then(|json| json.map(D::from_json).transpose())
        .map_err(|cause| format!("in its {}, {cause}", D::NAME))
}

impl Backup {
    /// Whether `text` is meant as a backup, sound or not.
    pub fn is_meant(text: &str) -> bool {
        text.trim_ascii_start().starts_with('{') && text.contains(MARK)
    }

    pub fn read(text: &str) -> Result<Backup, String> {
        if text.len() > MAX_BACKUP_BYTES {
            return Err(format!("it is over {} MB", MAX_BACKUP_BYTES >> 20));
        }
        let Ok(Imported { quadcade_backup: members }) =
            Imported::deserialize(json::read::<&RawValue>(text)?)
        else {
            return Err("it is not a backup of Quadcade's".to_owned());
        };
        document::check_version(text, "data", VERSION).map_err(Trouble::cause)?;
        if members.len() > 2 * Shelf::MAX_LISTED {
            return Err(format!("it has over {} documents", 2 * Shelf::MAX_LISTED));
        }
        let shelf = part::<Shelf>(&members)?;
        let mut recorded = Vec::new();
        for name in shelf.iter().flat_map(Shelf::documents) {
            if recorded.iter().any(|(known, _)| *known == name) {
                continue;
            }
            let json = member(&members, &name, recordings::NAME, recordings::VERSION);
            let game = json.and_then(|json| json.map(Recorded::from_json).transpose());
            let game = game.map_err(|trouble| format!("in {name}, {}", trouble.cause()))?;
            recorded.extend(game.map(|game| (name, game)));
        }
        Ok(Backup {
            scores: part(&members)?,
            settings: part(&members)?,
            results: part(&members)?,
            games: part(&members)?,
            history: part(&members)?,
            positions: part(&members)?,
            shelf,
            recorded,
        })
    }
}

/// A document's name, and its text if there is any to give.
type Part = (String, Option<String>);

/// What is in memory counts too, so that a player whose storage fails can still take it away. With
/// nothing there either, an empty document would pass for the real one.
fn named<D: Document>(document: &D, is_saved: bool, storage: &dyn Storage) -> Part {
    let is_unknown = is_saved && document::read::<D>(storage).is_err();
    (D::NAME.to_owned(), (!is_unknown).then(|| document::text(document)))
}

impl Store {
    /// A notice names whatever could not be read, such as a newer version's documents.
    pub fn export(&mut self) -> String {
        let _ = (self.reload_scores(), self.reload_the_rest());
        let (positions, storage) = (self.positions().unwrap_or_default(), &self.storage);
        let mut parts = vec![
            named(&self.scores, self.is_all_saved(), storage),
            named(&self.settings.value, self.settings.is_saved(), storage),
            named(&self.results.value, self.results.is_saved(), storage),
            named(&self.games.value, self.games.is_saved(), storage),
            named(&self.history.value, self.history.is_saved(), storage),
            named(&positions, true, storage),
            named(&self.shelf.value, self.shelf.is_saved(), storage),
        ];
        for name in self.shelf().documents() {
            let game = self.read_recorded(&name).transpose();
            parts.extend(game.map(|game| (name, game.ok().map(|game| game.text()))));
        }
        let (mut members, mut unread) = (BTreeMap::new(), Vec::new());
        for (name, text) in parts {
            match text {
                Some(text) => _ = members.insert(name, Verbatim(text)),
                None => unread.push(name),
            }
        }
        if !unread.is_empty() {
            self.notices
                .push(format!("The export lacks what can't be read: {}.", unread.join(", ")));
        }
        Exported { version: VERSION, quadcade_backup: members }.serialize_json() + "\n"
    }

    /// Merges `backup` into what is stored. Nothing is written unless every document can be
    /// merged; after that, an error is the first that found no room.
    pub fn import(&mut self, backup: &Backup) -> Result<(), String> {
        let merged = [
            self.merged(&backup.scores)?,
            self.merged(&backup.settings)?,
            self.merged(&backup.results)?,
            self.merged(&backup.games)?,
            self.merged(&backup.history)?,
            self.merged(&backup.positions)?,
            // The list comes before its games, so that none is ever stored that it doesn't know.
            self.merged(&backup.shelf)?,
        ];
        // The player's own replays are not given up to make room for these.
        let written = merged
            .iter()
            .flatten()
            .try_for_each(|(name, text)| self.storage.inner.write(name, text));
        let _ = (self.reload_scores(), self.reload_the_rest());
        written?;
        let listed = self.shelf().documents();
        for (name, game) in backup.recorded.iter().rev().filter(|(name, _)| listed.contains(name)) {
            if self.storage.read(name)?.is_none() {
                self.storage.inner.write(name, &game.text())?;
            }
        }
        Ok(())
    }

    /// The name and the text of the stored document with `imported` in it.
    fn merged<D: Document>(
        &mut self,
        imported: &Option<D>,
    ) -> Result<Option<(&'static str, String)>, String> {
        let Some(imported) = imported else { return Ok(None) };
        let stored = document::read_or_set_aside::<D>(&mut self.storage, &mut self.notices)?;
        let mut stored = stored.unwrap_or_default();
        stored.merge(imported);
        let text = document::text(&stored);
        // Each of the two is within the limits, but together they may not be.
        document::within_limit(text.len())
            .and_then(|()| D::from_json(&text))
            .map_err(|cause| format!("with the {} here, {cause}", D::NAME))?;
        Ok(Some((D::NAME, text)))
    }
}

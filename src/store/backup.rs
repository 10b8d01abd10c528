//! Everything that is stored as one file, to carry to another browser or machine.

use std::collections::BTreeMap;

use nanoserde::{SerJson, SerJsonState};
use serde::Deserialize;
use serde_json::value::RawValue;

use super::boards::Boards;
use super::charts::Charts;
use super::document::{self, Document};
use super::error::{Damage, Notice, StoreError};
use super::progress::Progress;
use super::replay_index::{Finished, ReplayIndex};
use super::results::Results;
use super::save::{self, Save};
use super::scores::Scores;
use super::settings::Settings;
use super::state::Store;
use super::training::Training;
use super::{json, migration, replays};
use crate::platform::Storage;
use crate::rules::play::Replay;

/// Several times what a browser's storage holds.
pub const MAX_BACKUP_BYTES: usize = 32 << 20;
const MAX_DOCUMENTS: usize = 10_000;
const VERSION: u32 = 2;
const MARK: &str = "quadcade_backup";

/// A backup that has been read and checked whole.
pub struct Backup {
    pub(super) scores: Option<Scores>,
    pub(super) settings: Option<Settings>,
    pub(super) results: Option<Results>,
    pub(super) charts: Option<Charts>,
    pub(super) training: Option<Training>,
    pub(super) progress: Option<Progress>,
    pub(super) boards: Option<Boards>,
    pub(super) replays: Vec<(Finished, Replay)>,
    pub(super) saves: Vec<Save>,
}

type Members<'a> = BTreeMap<String, &'a RawValue>;

#[derive(Deserialize)]
struct File<'a> {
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

/// Reads the document `name`, if there is one.
fn member<T>(
    members: &Members,
    name: &str,
    version: u32,
    read: impl FnOnce(&str) -> Result<T, StoreError>,
) -> Result<Option<T>, StoreError> {
    let Some(text) = members.get(name).map(|json| json.get()) else { return Ok(None) };
    let read = document::check_version(text, name, version).and_then(|()| read(text));
    read.map(Some).map_err(|error| error.within(name))
}

fn part<D: Document>(members: &Members) -> Result<Option<D>, StoreError> {
    member(members, D::NAME, D::VERSION, |text| {
        document::within_limit(text.len())?;
        Ok(D::from_json(text)?)
    })
}

fn saves(members: &Members) -> Result<Vec<Save>, StoreError> {
    let index = members.get(ReplayIndex::NAME).and_then(|json| json::read(json.get()).ok());
    let (index, mut saves) = (index.unwrap_or_default(), Vec::new());
    for name in members.keys() {
        if let Some(id) = save::id_in(name) {
            saves.extend(member(members, name, save::VERSION, |text| {
                Ok(Save::from_json(id, text)?)
            })?);
        } else if migration::is_old(name) {
            let read = |text: &str| migration::saves_in(name, text, &index);
            saves.extend(member(members, name, migration::VERSION, read)?.unwrap_or_default());
        }
    }
    saves.retain(|save| save.head.is_listed);
    Ok(saves)
}

impl Backup {
    /// Whether `text` is meant as a backup, sound or not.
    pub fn is_meant(text: &str) -> bool {
        text.trim_ascii_start().starts_with('{') && text.contains(MARK)
    }

    pub fn read(text: &str) -> Result<Backup, StoreError> {
        if text.len() > MAX_BACKUP_BYTES {
            return Err(Damage::TooLarge(MAX_BACKUP_BYTES).into());
        }
        let file = File::deserialize(json::read::<&RawValue>(text)?);
        let mut members = file.map_err(|_| Damage::NotABackup)?.quadcade_backup;
        document::check_version(text, "data", VERSION)?;
        if members.len() > MAX_DOCUMENTS {
            return Err(Damage::TooMany(MAX_DOCUMENTS, "documents").into());
        }
        let mut replays = Vec::new();
        for game in part::<ReplayIndex>(&members)?.unwrap_or_default().0 {
            let name = game.document();
            let replay = member(&members, &name, replays::VERSION, replays::from_json)?;
            replays.extend(replay.map(|replay| (game, replay)));
            // Or a list that named one long replay many times would have it read each time.
            members.remove(&name);
        }
        Ok(Backup {
            scores: part(&members)?,
            settings: part(&members)?,
            results: part(&members)?,
            charts: part(&members)?,
            training: part(&members)?,
            progress: part(&members)?,
            boards: part(&members)?,
            saves: saves(&members)?,
            replays,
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
        self.refresh();
        let storage = &self.storage;
        let mut parts = vec![
            named(&self.scores, self.has_saved_scores(), storage),
            named(&self.settings.value, self.settings.is_saved(), storage),
            named(&self.results.value, self.results.is_saved(), storage),
            named(&self.charts.value, self.charts.is_saved(), storage),
            named(&self.training.value, self.training.is_saved(), storage),
            named(&self.progress.value, self.progress.is_saved(), storage),
            named(&self.boards.value, self.boards.is_saved(), storage),
            named(&self.replay_index.value, self.replay_index.is_saved(), storage),
        ];
        for game in self.replays() {
            parts.push((game.document(), self.replay_of(game).ok().map(|it| replays::text(&it))));
        }
        let stored = storage.names().unwrap_or_default();
        let stored = stored.iter().filter_map(|name| save::id_in(name));
        let unknown = stored.filter(|&id| self.saves.iter().all(|head| head.id != id));
        for id in self.unfinished().map(|head| head.id).chain(unknown) {
            parts.push((save::name_of(id), self.open_save(id).ok().map(|it| it.save.text(0, 0))));
        }
        let (mut members, mut unread) = (BTreeMap::new(), Vec::new());
        for (name, text) in parts {
            match text {
                Some(text) => _ = members.insert(name, Verbatim(text)),
                None => unread.push(name),
            }
        }
        self.notices.extend((!unread.is_empty()).then_some(Notice::NotExported(unread)));
        Exported { version: VERSION, quadcade_backup: members }.serialize_json() + "\n"
    }
}

//! Everything that is stored as one file, to carry to another browser or machine.

use super::document::{self, Document, Trouble};
use super::positions::Positions;
use super::recordings::{self, Recorded};
use super::{Games, History, Results, Scores, Settings, Shelf, Store};
use crate::formats::json::Json;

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

type Members<'a> = [(&'a str, Json<'a>)];

fn member<'a>(
    members: &Members<'a>,
    name: &str,
    what: &str,
    version: u32,
) -> Result<Option<Json<'a>>, Trouble> {
    let json = members.iter().find(|(known, _)| *known == name);
    json.map(|&(_, json)| document::of_version(json, what, version)).transpose()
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
        let json = Json::parse(text)?;
        let members =
            json.get(MARK).and_then(Json::members).ok_or("it is not a backup of Quadcade's")?;
        document::of_version(json, "data", VERSION).map_err(Trouble::cause)?;
        let shelf = part::<Shelf>(&members)?;
        let mut recorded = Vec::new();
        for name in shelf.iter().flat_map(Shelf::documents) {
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

fn named<D: Document>(document: &D) -> (String, String) {
    (D::NAME.to_owned(), document::text(document))
}

impl Store {
    /// What is in memory counts too, so that a player whose storage fails can still take it away.
    pub fn export(&mut self) -> String {
        self.refresh();
        let mut parts = vec![
            named(&self.scores),
            named(&self.settings.value),
            named(&self.results.value),
            named(&self.games.value),
            named(&self.history.value),
            named(&self.positions().unwrap_or_default()),
            named(&self.shelf.value),
        ];
        for name in self.shelf().documents() {
            parts.extend(self.read_recorded(&name).ok().flatten().map(|game| (name, game.text())));
        }
        let parts = Vec::from_iter(
            parts.iter().map(|(name, text)| format!("\n\"{name}\":{}", text.trim_ascii_end())),
        );
        format!("{{\"version\":{VERSION},\"{MARK}\":{{{}}}}}\n", parts.join(","))
    }

    /// Merges `backup` into what is stored. An error is the first thing that could not be written.
    pub fn import(&mut self, backup: &Backup) -> Result<(), String> {
        self.merge_stored(&backup.scores)?;
        self.merge_stored(&backup.settings)?;
        self.merge_stored(&backup.results)?;
        self.merge_stored(&backup.games)?;
        self.merge_stored(&backup.history)?;
        self.merge_stored(&backup.positions)?;
        // The list comes first, so that no game is ever stored that it doesn't know.
        self.merge_stored(&backup.shelf)?;
        let _ = self.settings.reload(self.storage.as_mut(), &mut self.notices);
        self.refresh();
        let listed = self.shelf().documents();
        for (name, game) in backup.recorded.iter().rev().filter(|(name, _)| listed.contains(name)) {
            if self.storage.read(name)?.is_none() {
                self.storage.write(name, &game.text())?;
            }
        }
        Ok(())
    }

    fn merge_stored<D: Document>(&mut self, imported: &Option<D>) -> Result<(), String> {
        let Some(imported) = imported else { return Ok(()) };
        let stored = document::read_or_set_aside::<D>(self.storage.as_mut(), &mut self.notices)?;
        let mut stored = stored.unwrap_or_default();
        stored.merge(imported);
        document::write(self.storage.as_mut(), &stored)
    }
}

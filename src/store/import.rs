//! Merging a backup into what is stored.

use super::backup::Backup;
use super::document::{self, Document};
use super::error::StoreError;
use super::replay_index::ReplayIndex;
use super::replays;
use super::save::{self, OpenSave, Save};
use super::settings::Settings;
use super::state::Store;
use crate::platform::Storage;

/// What an import added.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub scores: usize,
    pub replays: usize,
    pub games: usize,
    /// Games that were here, and that the backup had played further.
    pub advanced: usize,
    pub results: usize,
    pub points: usize,
    pub customs: usize,
    /// Medals, skills, drills and reviews.
    pub skills: usize,
    pub settings: SettingsImport,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub enum SettingsImport {
    #[default]
    Same,
    /// Those here had never been changed.
    Taken,
    /// They differ, and are left for the player to choose.
    Offered(Box<Settings>),
}

impl Store {
    /// Nothing is written unless every document can be merged. After that, an error is the first
    /// write that found no room.
    pub fn import(&mut self, backup: &Backup) -> Result<Imported, StoreError> {
        self.refresh();
        let imported = self.merge(backup);
        self.refresh();
        imported
    }

    fn merge(&mut self, backup: &Backup) -> Result<Imported, StoreError> {
        let (mut imported, mut texts) = (Imported::default(), Vec::new());
        let listed = ReplayIndex(backup.replays.iter().map(|(game, _)| game.clone()).collect());
        imported.scores = self.merged(backup.scores.as_ref(), &mut texts)?;
        imported.results = self.merged(backup.results.as_ref(), &mut texts)?;
        imported.points = self.merged(backup.charts.as_ref(), &mut texts)?;
        imported.points += self.merged(backup.training.as_ref(), &mut texts)?;
        imported.skills = self.merged(backup.progress.as_ref(), &mut texts)?;
        imported.replays = self.merged(backup.boards.as_ref(), &mut texts)?;
        self.merged(Some(&listed), &mut texts)?;
        // The player's own replays are not given up to make room for these.
        for (name, text) in texts {
            self.storage.inner.write(name, &text)?;
        }
        let ours = self.unfinished().filter_map(|head| self.open_save(head.id).ok());
        let ours = Vec::from_iter(ours.map(|open| open.save));
        for save in &backup.saves {
            // A copy that went its own way has another id, and may be coming back.
            let is_here =
                |own: &Save| own.head.key == save.head.key && own.log.starts_with(&save.log);
            if !ours.iter().any(is_here) {
                self.merge_save(save.clone(), &mut imported)?;
            }
        }
        for (game, replay) in &backup.replays {
            if self.storage.read(&game.document())?.is_none() {
                self.storage.inner.write(&game.document(), &replays::text(replay))?;
                imported.replays += 1;
            }
        }
        if let Some(theirs) = backup.settings.as_ref().filter(|it| !it.customs.is_empty()) {
            let before = self.settings().customs.len();
            self.change_settings(&|settings| settings.add_customs(&theirs.customs));
            imported.customs = self.settings().customs.len().saturating_sub(before);
        }
        let (ours, usual) = (self.settings().clone(), Settings::default());
        imported.settings = match backup.settings.as_ref().map(|theirs| ours.taking(theirs)) {
            Some(theirs) if theirs != ours && ours == ours.taking(&usual) => {
                self.change_settings(&|settings| *settings = settings.taking(&theirs));
                SettingsImport::Taken
            }
            Some(theirs) if theirs != ours => SettingsImport::Offered(Box::new(theirs)),
            _ => SettingsImport::Same,
        };
        Ok(imported)
    }

    /// Adds the name and text of the stored document with `imported` in it, and counts what is new.
    fn merged<D: Document>(
        &mut self,
        imported: Option<&D>,
        texts: &mut Vec<(&'static str, String)>,
    ) -> Result<usize, StoreError> {
        let Some(imported) = imported else { return Ok(0) };
        let stored = document::read_or_set_aside::<D>(&mut self.storage, &mut self.notices)?;
        let mut stored = stored.unwrap_or_default();
        let added = stored.merge(imported);
        let text = document::text(&stored);
        // Each of the two is within the limits, but together they may not be.
        let checked = document::within_limit(text.len()).and_then(|()| D::from_json(&text));
        checked.map_err(|damage| StoreError::Merged(D::NAME, damage))?;
        texts.push((D::NAME, text));
        Ok(added)
    }

    /// Of two copies of a game the longer stays. If they have gone different ways, both do.
    fn merge_save(&mut self, mut theirs: Save, imported: &mut Imported) -> Result<(), StoreError> {
        loop {
            let (mut open, count) = match self.open_save(theirs.head.id) {
                Ok(ours) if ours.save.log.starts_with(&theirs.log) => {
                    if ours.save.head.is_listed || !ours.save.head.is_given_up {
                        return Ok(());
                    }
                    theirs = ours.save.clone();
                    (theirs.head.is_listed, theirs.head.is_given_up) = (true, false);
                    (ours, &mut imported.games)
                }
                Ok(ours) if theirs.log.starts_with(&ours.save.log) => {
                    (ours, &mut imported.advanced)
                }
                Err(StoreError::Gone) => (OpenSave::default(), &mut imported.games),
                Err(error @ StoreError::Storage(_)) => return Err(error),
                _ => {
                    // The same at every import, so that a second one finds this copy.
                    theirs.head.id = save::id_of(&theirs.head.id.to_string());
                    continue;
                }
            };
            open.save = theirs;
            *count += 1;
            return open.write(self.storage.inner.as_mut());
        }
    }
}

//! The saved games in the store. No list of them is stored, so two windows have none to fight over.

use super::document;
use super::error::{Notice, StoreError};
use super::save::{self, OpenSave, Save, SaveHead, SaveId};
use super::state::Store;
use crate::platform::{self, LocalTime, Storage};
use crate::rules::highest_first;

/// Games that are over or not begun are kept only for a reload, in this many windows at most.
const MOST_UNLISTED: usize = 20;

impl Store {
    /// The unfinished games, the latest first.
    pub fn unfinished(&self) -> impl Iterator<Item = &SaveHead> {
        self.saves.iter().filter(|head| head.is_listed)
    }

    /// The latest unfinished game that has `key`.
    pub fn unfinished_with(&self, key: u64) -> Option<&SaveHead> {
        self.unfinished().find(|head| head.key == key)
    }

    /// A game with an id of its own, not yet stored.
    pub fn new_save(&mut self, mut save: Save) -> OpenSave {
        save.head.id = loop {
            let id = self.new_id();
            if !matches!(self.storage.read(&save::name_of(id)), Ok(Some(_))) {
                break id;
            }
        };
        OpenSave::new(save)
    }

    pub fn has_save(&self, id: SaveId) -> bool {
        self.held(id).is_some() || matches!(self.storage.read(&save::name_of(id)), Ok(Some(_)))
    }

    pub fn open_save(&self, id: SaveId) -> Result<OpenSave, StoreError> {
        self.held(id).cloned().map_or_else(|| OpenSave::read(&self.storage, id), Ok)
    }

    /// Whether another window has played on, and nothing of this one's would be lost by following.
    pub fn is_behind(&self, open: &OpenSave) -> bool {
        self.held(open.save.head.id).is_none() && open.is_stale(&self.storage)
    }

    /// Saves a game that was just played. It is quick enough to be called for every piece.
    pub fn keep_save(&mut self, open: &mut OpenSave) {
        let LocalTime { unix_millis, utc_offset } = platform::local_time();
        let latest = self.saves.first().map_or(0, |head| head.order);
        open.save.head.order = unix_millis.max(latest.saturating_add(1));
        open.save.head.time = Some(unix_millis / 1000 + 60 * i64::from(utc_offset));
        let was_held = self.held(open.save.head.id).is_some();
        if let Err(cause) = self.put_save(open)
            && !was_held
            && !self.is_known_to_fail
        {
            self.notices.push(Notice::GameNotKept(cause));
        }
    }

    /// A game that storage refuses is held in memory. One that another window has played on
    /// becomes a new game.
    pub(super) fn put_save(&mut self, open: &mut OpenSave) -> Result<(), StoreError> {
        self.held_saves.retain(|held| held.save.head.id != open.save.head.id);
        if open.is_stale(&self.storage) {
            *open = self.new_save(std::mem::take(&mut open.save));
            open.save.head.entry = None;
            self.notices.push(Notice::Forked);
        }
        let head = open.save.head.clone();
        let written = match head.is_listed {
            true => open.write(&mut self.storage),
            false => open.write(self.storage.inner.as_mut()),
        };
        if written.is_err() && !head.is_listed {
            // Or it would stay in the list, a move short of its end.
            self.delete_save(head.id);
            return Ok(());
        }
        self.held_saves.extend(written.is_err().then(|| open.clone()));
        self.list(head);
        let unlisted = self.saves.iter().filter(|head| !head.is_listed).skip(MOST_UNLISTED);
        for id in Vec::from_iter(unlisted.map(|head| head.id)) {
            // Another window may have begun it since.
            match save::read_head(&self.storage, id) {
                Ok(head) if head.is_listed => self.list(head),
                _ => self.delete_save(id),
            }
        }
        written
    }

    pub fn delete_save(&mut self, id: SaveId) {
        self.held_saves.retain(|held| held.save.head.id != id);
        self.saves.retain(|head| head.id != id);
        // With the head gone first, no game is ever seen without its parts.
        let _ = self.storage.remove(&save::name_of(id));
        for name in self.storage.names().unwrap_or_default() {
            if save::belongs_to(&name, id) {
                let _ = self.storage.remove(&name);
            }
        }
    }

    /// Reads the heads among `names`, and tries again to store the games that are held.
    pub(super) fn reload_saves(&mut self, names: &[String]) -> Result<(), StoreError> {
        let mut trouble = Ok(());
        self.saves.clear();
        for (id, name) in names.iter().filter_map(|name| Some((save::id_in(name)?, name))) {
            let head = save::read_head(&self.storage, id);
            match document::or_set_aside(head, name, &mut self.storage, &mut self.notices) {
                Ok(head) => self.saves.extend(head),
                Err(StoreError::Gone) => {}
                Err(cause) => trouble = Err(cause),
            }
        }
        highest_first(&mut self.saves, |head| head.order);
        for mut held in self.held_saves.clone() {
            let _ = self.put_save(&mut held);
        }
        trouble
    }

    fn held(&self, id: SaveId) -> Option<&OpenSave> {
        self.held_saves.iter().find(|held| held.save.head.id == id)
    }

    fn list(&mut self, head: SaveHead) {
        self.saves.retain(|known| known.id != head.id);
        self.saves.insert(self.saves.partition_point(|known| known.order > head.order), head);
    }
}

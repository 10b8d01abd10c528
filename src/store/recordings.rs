//! Recorded games in the store: the replays of finished ones, and those that can be resumed.

use std::cell::Cell;

use nanoserde::SerJson;
use serde::Deserialize;

use super::document::{self, Trouble};
use super::shelf::{Finished, Shelf, Unfinished};
use super::{Entry, Scores, Store, json};
use crate::formats::replay::{self, ReplayError};
use crate::formats::text::decode;
use crate::platform::Storage;
use crate::rules::play::Replay;

pub(super) const VERSION: u32 = 1;
/// What messages call a recorded game's document.
pub(super) const NAME: &str = "moves of that game";

/// What a recorded game's document holds.
pub struct Recorded {
    /// What began an unfinished game, and resumes it.
    pub link: String,
    pub replay: Replay,
    /// The score of a won game that is being played on.
    pub entry: Option<Entry>,
}

#[derive(Deserialize, SerJson)]
struct Stored {
    #[serde(skip)]
    version: u32,
    replay: String,
    #[serde(default)]
    link: String,
    entry: Option<Entry>,
}

impl Recorded {
    pub(super) fn from_json(text: &str) -> Result<Recorded, Trouble> {
        let Stored { replay, link, entry, .. } = json::read(text).map_err(Trouble::Damaged)?;
        let replay = replay::read(&replay).map_err(|error| match error {
            ReplayError::Newer(_) => Trouble::Untouchable(error.to_string()),
            _ => Trouble::Damaged(error.to_string()),
        })?;
        Ok(Recorded { link, replay, entry })
    }

    pub(super) fn text(&self) -> String {
        text(&self.link, &self.replay, self.entry)
    }
}

fn text(link: &str, replay: &Replay, entry: Option<Entry>) -> String {
    let (replay, link) = (replay::write(replay), link.to_owned());
    Stored { version: VERSION, replay, link, entry }.serialize_json() + "\n"
}

fn listed(link: &str, replay: &Replay) -> Unfinished {
    let (game, mode) = replay.setup().mode.names();
    Unfinished::new(&format!("{game}/{mode}"), link)
}

impl Store {
    pub fn shelf(&self) -> &Shelf {
        &self.shelf.value
    }

    /// Keeps the replay of `game`, in place of `earlier` if it is the same game played on.
    pub fn keep_replay(&mut self, game: Finished, replay: &Replay, earlier: Option<Entry>) {
        // Another window may have set a high score, whose replay must stay.
        let scores =
            self.reload_scores().map_or_else(|_| Scores::default(), |()| self.scores.clone());
        self.change_shelf(&|shelf| shelf.add_finished(game.clone(), earlier, &scores));
        // One that the list lacks would never be removed.
        if self.shelf.is_saved()
            && let Err(cause) = self.storage.write(&game.document(), &text("", replay, None))
        {
            self.notices.push(format!("This replay won't be kept: {cause}."));
        }
    }

    /// The game of `table` that made `entry`, if its replay was kept.
    pub fn finished(&self, table: &str, entry: Entry) -> Option<&Finished> {
        self.shelf().finished.iter().find(|game| game.entry == entry && game.table == table)
    }

    pub fn replay_of(&self, game: &Finished) -> Result<Replay, String> {
        match self.read_recorded(&game.document()) {
            Ok(Some(recorded)) => Ok(recorded.replay),
            Ok(None) => Err("its replay was lost when storage was full".to_owned()),
            Err(trouble) => Err(trouble.cause()),
        }
    }

    /// Saves a game in play. It is quick enough to be called for every piece.
    pub fn keep_unfinished(
        &mut self,
        link: &str,
        replay: &Replay,
        entry: Option<Entry>,
    ) -> Result<(), String> {
        let (mut game, latest) = (listed(link, replay), self.latest_order());
        let first = self.shelf().unfinished.first();
        if !first.is_some_and(|first| first.is(&game) && first.order.unwrap_or(0) == latest)
            || !self.shelf.is_saved()
        {
            game.order = Some(latest.saturating_add(1));
            self.change_unfinished(&|shelf| shelf.add_unfinished(game.clone()));
        }
        match self.shelf.is_saved() {
            true => self.storage.write_quickly(&game.document(), &text(link, replay, entry)),
            // The list's failure has been told.
            false => Ok(()),
        }
    }

    /// The unfinished game that `link` began. A damaged one is set aside, with a notice. An error
    /// means that what is stored must not be written over.
    pub fn unfinished(&mut self, link: &str) -> Result<Option<Recorded>, String> {
        let recorded = self.read_unfinished(&Unfinished::new("", link).document())?;
        Ok(recorded.filter(|recorded| recorded.link == link))
    }

    pub(super) fn read_unfinished(&mut self, name: &str) -> Result<Option<Recorded>, String> {
        match self.read_recorded(name) {
            Ok(recorded) => Ok(recorded),
            Err(Trouble::Untouchable(cause)) => Err(cause),
            Err(Trouble::Damaged(cause)) => {
                self.notices.push(document::set_aside(&mut self.storage, name, NAME, &cause)?);
                self.unlist(name);
                Ok(None)
            }
        }
    }

    pub fn forget_unfinished(&mut self, link: &str) {
        let name = Unfinished::new("", link).document();
        let was_there = self.storage.remove(&name) == Ok(true);
        if was_there || self.shelf().documents().contains(&name) {
            self.unlist(&name);
        }
    }

    pub(super) fn unlist(&mut self, name: &str) {
        self.change_unfinished(&|shelf| {
            shelf.unfinished.retain(|game| game.document() != name);
            Vec::new()
        });
    }

    fn change_unfinished(&mut self, change: &dyn Fn(&mut Shelf) -> Vec<String>) {
        self.storage.is_for_game_in_play = true;
        self.change_shelf(change);
        self.storage.is_for_game_in_play = false;
    }

    /// `change` returns the documents to remove, which go only once the list is safe without them.
    fn change_shelf(&mut self, change: &dyn Fn(&mut Shelf) -> Vec<String>) {
        let (dropped, mut unheard) = (Cell::default(), Vec::new());
        let notices = if self.is_known_to_fail { &mut unheard } else { &mut self.notices };
        self.shelf.change(&mut self.storage, notices, &|shelf| dropped.set(change(shelf)));
        for name in dropped.take().iter().filter(|_| self.shelf.is_saved()) {
            if !matches!(self.read_recorded(name), Err(Trouble::Untouchable(_))) {
                let _ = self.storage.remove(name);
            }
        }
    }

    pub(super) fn read_recorded(&self, name: &str) -> Result<Option<Recorded>, Trouble> {
        let Some(bytes) = self.storage.read(name).map_err(Trouble::Untouchable)? else {
            return Ok(None);
        };
        let text = decode(&bytes);
        document::check(&text, bytes.len(), NAME, VERSION)?;
        Recorded::from_json(&text).map(Some)
    }
}

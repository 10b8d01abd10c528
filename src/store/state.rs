//! The store, and its documents of which there is just one.

use super::boards::{Boards, PastGame};
use super::charts::Charts;
use super::document::{self, Document, MAX_TABLES};
use super::error::{Damage, Notice, StoreError};
use super::evicting::EvictingStorage;
use super::kept::Kept;
use super::progress::Progress;
use super::replay_index::ReplayIndex;
use super::results::{Results, Verdict};
use super::save::{OpenSave, SaveHead};
use super::scores::{Entry, Scores};
use super::settings::Settings;
use super::training::Training;
use crate::platform::{self, Storage};
use crate::rules::random::Seed;
use crate::rules::tetris::Totals;

/// The stored data, and a copy in memory that play goes on with when storage fails.
pub struct Store {
    pub(super) storage: EvictingStorage,
    pub(super) scores: Scores,
    /// Entries that storage has not yet taken, each with its table and the one that it replaces.
    unsaved: Vec<(String, Entry, Option<Entry>)>,
    newest: Option<Entry>,
    pub(super) settings: Kept<Settings>,
    pub(super) results: Kept<Results>,
    pub(super) charts: Kept<Charts>,
    pub(super) training: Kept<Training>,
    pub(super) progress: Kept<Progress>,
    pub(super) boards: Kept<Boards>,
    pub(super) replay_index: Kept<ReplayIndex>,
    /// The latest is first.
    pub(super) saves: Vec<SaveHead>,
    /// Unfinished games that storage has not yet taken.
    pub(super) held_saves: Vec<OpenSave>,
    pub(super) notices: Vec<Notice>,
    /// The player was told at the start that nothing will be kept.
    pub(super) is_known_to_fail: bool,
    chance: Seed,
}

impl Store {
    /// With nothing read yet.
    pub(super) fn new(storage: Box<dyn Storage>) -> Store {
        Store {
            storage: EvictingStorage { inner: storage, was_full: false },
            scores: Scores::default(),
            unsaved: Vec::new(),
            newest: None,
            settings: Kept::default(),
            results: Kept::default(),
            charts: Kept::default(),
            training: Kept::default(),
            progress: Kept::default(),
            boards: Kept::default(),
            replay_index: Kept::default(),
            saves: Vec::new(),
            held_saves: Vec::new(),
            notices: Vec::new(),
            is_known_to_fail: false,
            chance: Seed(platform::fresh_number()),
        }
    }

    /// The stored scores and results, changing nothing even if they are damaged.
    pub fn peek(storage: &dyn Storage) -> Result<(Scores, Results), StoreError> {
        fn peek_at<D: Document>(storage: &dyn Storage) -> Result<D, StoreError> {
            document::read(storage).map_err(|error| error.within(&storage.location(D::NAME)))
        }
        Ok((peek_at(storage)?, peek_at(storage)?))
    }

    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    /// The result that was recorded last.
    pub fn newest(&self) -> Option<Entry> {
        self.newest
    }

    /// Whether there is no game or result to lose.
    pub fn is_empty(&self) -> bool {
        !self.saves.iter().any(|head| head.is_listed)
            && self.scores.tables().next().is_none()
            && self.results.value == Results::default()
    }

    /// Whether storage has taken every score.
    pub fn has_saved_scores(&self) -> bool {
        self.unsaved.is_empty()
    }

    /// Whether something has found no room, and there may be none yet.
    pub fn is_full(&self) -> bool {
        self.storage.was_full
    }

    /// Records a result, in place of `earlier` if it is the same game played on. Returns its
    /// place in the table, from 1, if it is among the best.
    pub fn record(&mut self, table: &str, entry: Entry, earlier: Option<Entry>) -> Option<usize> {
        // One more would be read back as damage, and take the rest with it.
        if self.scores.table(table).is_empty() && self.scores.tables().count() >= MAX_TABLES {
            self.notices.push(Notice::ScoreNotKept(Damage::TooMany(MAX_TABLES, "tables").into()));
            return None;
        }
        self.unsaved.push((table.to_owned(), entry, earlier));
        self.newest = Some(entry);
        if let Err(cause) = self.save_scores() {
            self.notices.push(Notice::ScoreNotKept(cause));
        }
        // The charts fail with the scores, and one notice is enough.
        let (point, mut unheard) =
            (|entry: Entry| (entry.local_time(), entry.result(table)), Vec::new());
        let notices = if self.unsaved.is_empty() { &mut self.notices } else { &mut unheard };
        self.charts.change(&mut self.storage, notices, &|charts| {
            charts.add(table, point(entry), earlier.map(point))
        });
        self.scores.place_of(table, entry)
    }

    pub fn charts(&self) -> &Charts {
        &self.charts.value
    }

    /// `day` is in days since 1970, by UTC.
    pub fn count_daily(&mut self, day: i64) {
        self.charts.change(&mut self.storage, &mut self.notices, &|charts| charts.count_daily(day));
    }

    pub fn settings(&self) -> &Settings {
        &self.settings.value
    }

    /// `change` is made to what is stored now, so it keeps what another window has changed.
    pub fn change_settings(&mut self, change: &dyn Fn(&mut Settings)) {
        self.settings.change(&mut self.storage, &mut self.notices, change);
    }

    pub fn results(&self) -> &Results {
        &self.results.value
    }

    /// `local_time` is in seconds since 1970 on the player's own clock.
    pub fn count_result(&mut self, tally: &str, verdict: Verdict, local_time: i64) {
        let device = self.new_id();
        self.results.change(&mut self.storage, &mut self.notices, &|results| {
            results.add(tally, verdict, local_time, device)
        });
    }

    pub fn withdraw_result(&mut self, tally: &str, verdict: Verdict) {
        self.results.change(&mut self.storage, &mut self.notices, &|results| {
            results.withdraw(tally, verdict)
        });
    }

    pub fn training(&self) -> &Training {
        &self.training.value
    }

    /// Adds some play of Tetris to the week of `local_time`.
    pub fn count_training(&mut self, totals: Totals, is_versus: bool, local_time: i64) {
        let device = self.new_id();
        // It fails with the game's own save, which is told.
        self.training.change(&mut self.storage, &mut Vec::new(), &|training| {
            training.add(totals, is_versus, local_time, device)
        });
    }

    pub fn progress(&self) -> &Progress {
        &self.progress.value
    }

    pub fn change_progress(&mut self, change: &dyn Fn(&mut Progress)) {
        self.progress.change(&mut self.storage, &mut self.notices, change);
    }

    /// The latest is first.
    pub fn past_games(&self) -> &[PastGame] {
        &self.boards.value.games
    }

    pub fn keep_past_game(&mut self, game: &PastGame) {
        self.boards
            .change(&mut self.storage, &mut self.notices, &|boards| boards.add(game.clone()));
    }

    /// What the player should be told, since the last call.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    /// A number that no other window or device is likely to have.
    pub(super) fn new_id(&mut self) -> u64 {
        self.chance = self.chance.branch(0);
        self.chance.0 >> 16
    }

    /// Writes the scores if storage lacks any. Another window may have saved since this one read.
    pub(super) fn save_scores(&mut self) -> Result<(), StoreError> {
        self.reload_scores()?;
        if !self.unsaved.is_empty() {
            document::write(&mut self.storage, &self.scores)?;
            self.unsaved.clear();
        }
        Ok(())
    }

    /// An error means that what is stored must not be written over.
    pub(super) fn reload_scores(&mut self) -> Result<(), StoreError> {
        let stored = document::read_or_set_aside::<Scores>(&mut self.storage, &mut self.notices);
        if let Ok(Some(stored)) = &stored {
            self.scores.clone_from(stored);
        }
        for (table, entry, earlier) in &self.unsaved {
            earlier.iter().for_each(|&earlier| self.scores.remove(table, earlier));
            if !self.scores.table(table).contains(entry) {
                self.scores.insert(table, *entry);
            }
        }
        stored.map(|_| ())
    }
}

//! What is stored of a game: its moves after every piece, and at its end its result and replay.

use super::origin::{self, Origin};
use super::wording;
use crate::rules::play::{Game, Play, Recording};
use crate::rules::tetris::Status;
use crate::screens::Context;
use crate::store::{Entry, Finished, Verdict};

#[derive(Default)]
pub struct Keeper {
    /// What the address shows.
    link: String,
    /// What the game is stored under: the same, but that a Daily's has its date.
    key: String,
    /// The key of the game that this one replaces, until that is dropped.
    replaced: Option<String>,
    /// The stored game can't be read, and must stay as it is.
    is_barred: bool,
    has_failed: bool,
    /// The ticks and pieces last stored. A window that has not moved on must not write over one that has.
    saved_at: (u32, u32),
    /// The entry made at a win, which a game played on replaces.
    entry: Option<Entry>,
    /// False for a game taken over from a replay, and for a Daily that is not the day's.
    pub sets_records: bool,
    /// The day that a Daily counts for.
    pub day: Option<i64>,
    /// The entry's place in its table, from 1.
    pub place: Option<usize>,
}

impl Keeper {
    fn new(origin: &Origin, day: i64) -> Keeper {
        let (dated, is_branch) = (origin.on_day(day), matches!(origin, Origin::Branch(_)));
        let day = Some(day).filter(|&day| origin::is_daily_of(dated.setup(), day) && !is_branch);
        let sets_records = !is_branch && (day.is_some() || !origin::is_daily(origin.setup()));
        Keeper { link: origin.link(), key: dated.link(), sets_records, day, ..Keeper::default() }
    }

    /// The keeper of a new game, which takes the place of `earlier`'s.
    pub fn after(earlier: &Keeper, origin: &Origin, context: &Context) -> Keeper {
        let replaced = Some(earlier.key.clone());
        Keeper {
            replaced,
            is_barred: earlier.is_barred,
            has_failed: earlier.has_failed,
            ..Keeper::new(origin, context.today())
        }
    }

    /// With the unfinished game from `origin`, if one is stored. Yesterday's Daily can be finished.
    pub fn resume(origin: &Origin, context: &mut Context) -> (Keeper, Option<Recording>) {
        if origin::is_daily(origin.setup()) {
            let mut yesterdays = Keeper::new(origin, context.today() - 1);
            if yesterdays.day.is_some()
                && let Some(recording) = yesterdays.load(context)
            {
                return (yesterdays, Some(recording));
            }
        }
        let mut keeper = Keeper::new(origin, context.today());
        let recording = keeper.load(context);
        (keeper, recording)
    }

    fn load(&mut self, context: &mut Context) -> Option<Recording> {
        let stored = context.store.unfinished(&self.key).map_err(|cause| {
            self.is_barred = true;
            self.tell_failure(&cause, context);
        });
        let stored = stored.ok()??;
        let recording =
            Some(Recording::resume(&stored.replay)).filter(|it| !it.play().is_over())?;
        (self.saved_at, self.entry) = (progress(recording.play()), stored.entry);
        Some(recording)
    }

    /// While a game is in play its link is in the address, so that a reload comes straight back.
    pub fn show_link(&self, play: &Play, context: &mut Context) {
        let link = if play.is_over() { &context.opened_link } else { &self.link };
        context.show_link(link.clone());
    }

    pub fn drop_replaced(&mut self, context: &mut Context) {
        if let Some(key) = self.replaced.take().filter(|_| !self.is_barred) {
            context.store.forget_unfinished(&key);
        }
    }

    pub fn save(&mut self, recording: &Recording, context: &mut Context) {
        let play = recording.play();
        if self.is_barred || play.pieces() == 0 || play.is_over() || progress(play) == self.saved_at
        {
            return;
        }
        self.saved_at = progress(play);
        if let Err(cause) = context.store.keep_unfinished(&self.key, recording.replay(), self.entry)
        {
            self.tell_failure(&cause, context);
        }
    }

    fn tell_failure(&mut self, cause: &str, context: &mut Context) {
        if !std::mem::replace(&mut self.has_failed, true) && !context.store.is_known_to_fail() {
            context.notices.push(format!("This game can't be resumed later: {cause}."));
        }
    }

    /// Stores a won game that is being played on, in case it is never finished.
    pub fn update_record(&mut self, recording: &Recording, context: &mut Context) {
        if self.entry.is_some_and(|entry| entry.score < recording.play().games()[0].score()) {
            self.record(recording, context);
        }
    }

    pub fn finish(&mut self, recording: &Recording, context: &mut Context) {
        self.record(recording, context);
        self.forget(context);
    }

    pub fn forget(&self, context: &mut Context) {
        if !self.is_barred {
            context.store.forget_unfinished(&self.key);
        }
    }

    fn record(&mut self, recording: &Recording, context: &mut Context) {
        let play = recording.play();
        let (table, entry) = (origin::table(play.setup()), entry(play, context));
        let earlier = self.entry.replace(entry);
        if self.sets_records {
            self.count(play, &table, entry, earlier, context);
        }
        let game = Finished {
            table,
            result: wording::outcome(play),
            entry,
            was_ranked: self.place.is_some(),
        };
        context.store.keep_replay(game, recording.replay(), earlier);
    }

    fn count(
        &mut self,
        play: &Play,
        table: &str,
        entry: Entry,
        earlier: Option<Entry>,
        context: &mut Context,
    ) {
        let (setup, is_won) = (play.setup(), play.status() == Status::Won);
        if setup.mode.has_computer() && !setup.is_mixed {
            let verdict = if is_won { Verdict::Won } else { Verdict::Lost };
            context.count_result(&format!("{table}?level={}", setup.level), verdict);
        } else if !setup.mode.is_versus() && (is_won || !setup.mode.is_timed()) {
            self.place = context.store.record(table, entry, earlier);
        }
        if let Some(day) = self.day {
            context.store.count_daily(day);
        }
    }
}

fn progress(play: &Play) -> (u32, u32) {
    (play.ticks(), play.pieces())
}

fn entry(play: &Play, context: &Context) -> Entry {
    let game = &play.games()[0];
    let entry = context.entry(game.score(), game.level(), play.ticks());
    match game {
        Game::Tetris(game) => Entry { lines: Some(game.lines()), ..entry },
        Game::Puyo(game) => Entry { chain: Some(game.best_chain()), ..entry },
    }
}

//! What is stored of a game: its moves after every piece, and at its end its result and replay.

use super::origin::{self, Origin};
use super::wording;
use crate::rules::play::{Game, Play, Recording};
use crate::rules::tetris::Status;
use crate::screens::{Context, Request};
use crate::store::{Entry, Finished, Verdict};

pub struct Keeper {
    link: String,
    sets_records: bool,
    /// False if the game stored under the link can't be read, and must stay as it is.
    may_save: bool,
    /// Whether it has yet to show its link, and to drop an older game stored under it.
    is_new: bool,
    has_failed: bool,
    /// The entry made at a win, which a game played on replaces.
    entry: Option<Entry>,
    /// That entry's place in its table, from 1.
    pub place: Option<usize>,
}

impl Keeper {
    pub fn new(origin: &Origin) -> Keeper {
        let sets_records = !matches!(origin, Origin::Branch(_));
        Keeper {
            link: origin.link(),
            sets_records,
            may_save: true,
            is_new: true,
            has_failed: false,
            entry: None,
            place: None,
        }
    }

    /// The keeper of the next game from the same link.
    pub fn again(&self) -> Keeper {
        Keeper { link: self.link.clone(), is_new: true, entry: None, place: None, ..*self }
    }

    /// The unfinished game that is stored under its link.
    pub fn resume(&mut self, context: &mut Context) -> Option<Recording> {
        let stored = context.store.unfinished(&self.link).map_err(|cause| {
            self.may_save = false;
            // Storage that is blocked altogether was told at the start.
            if cause.contains("newer version") {
                context.notices.push(format!("This game won't be saved: {cause}."));
            }
        });
        let stored = stored.ok()??;
        let recording =
            Some(Recording::resume(&stored.replay)).filter(|it| !it.play().is_over())?;
        (self.is_new, self.entry) = (false, stored.entry);
        self.show_link(context);
        Some(recording)
    }

    /// Puts the link in the address, so that a reload comes straight back.
    pub fn show_link(&self, context: &mut Context) {
        context.requests.push(Request::ShowLink(self.link.clone()));
    }

    pub fn begin_if_new(&mut self, context: &mut Context) {
        if std::mem::take(&mut self.is_new) {
            self.show_link(context);
            self.forget(context);
        }
    }

    pub fn save(&mut self, recording: &Recording, context: &mut Context) {
        if self.may_save && recording.play().pieces() > 0 && !recording.play().is_over() {
            let saved = context.store.keep_unfinished(&self.link, recording.replay(), self.entry);
            if let (Err(cause), false) =
                (&saved, self.has_failed || context.store.is_known_to_fail())
            {
                context.notices.push(format!("This game can't be resumed later: {cause}."));
            }
            self.has_failed |= saved.is_err();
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

    fn forget(&self, context: &mut Context) {
        if self.may_save {
            context.store.forget_unfinished(&self.link);
        }
    }

    fn record(&mut self, recording: &Recording, context: &mut Context) {
        let play = recording.play();
        let (table, entry) = (origin::table(play.setup()), entry(play, context));
        let earlier = self.entry.replace(entry);
        if self.sets_records {
            self.count(play, &table, entry, earlier, context);
        }
        let game = Finished { table, result: wording::outcome(play), entry };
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
        if let Some(day) = origin::daily_day(setup, context.today()) {
            context.store.count_daily(day);
        }
    }
}

fn entry(play: &Play, context: &Context) -> Entry {
    let game = &play.games()[0];
    let entry = context.entry(game.score(), game.level(), play.ticks());
    match game {
        Game::Tetris(game) => Entry { lines: Some(game.lines()), ..entry },
        Game::Puyo(game) => Entry { chain: Some(game.best_chain()), ..entry },
    }
}

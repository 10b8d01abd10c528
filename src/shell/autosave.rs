//! What is stored of a match: its moves as they are made, and at its end its result and replay.

use super::context::Context;
use super::game::{Match, Outcome};
use crate::store::{OpenSave, Save, SaveHead};

pub struct Autosave {
    pub open: OpenSave,
    /// Whether its end, as it now stands, has been recorded.
    is_recorded: bool,
    /// Its score or a high score's replay found no room, and is safe only in the game itself.
    is_at_risk: bool,
}

fn count_totals(play: &mut dyn Match, is_stopping: bool, context: &mut Context) {
    if let Some((totals, is_versus)) = play.take_totals(is_stopping) {
        context.store.count_training(totals, is_versus, context.local_seconds());
    }
}

impl Autosave {
    /// Stores a new match, for a reload.
    pub fn begin(game: &str, play: &mut dyn Match, context: &mut Context) -> Autosave {
        let facts = play.facts();
        let head = SaveHead { mode: format!("{game}/{}", facts.mode), ..play.head() };
        let open = context.store.new_save(Save { head, log: String::new() });
        let mut autosave = Autosave { open, is_recorded: facts.is_over, is_at_risk: false };
        autosave.keep(play, false, context);
        autosave
    }

    /// A game that is over but still listed was cut off before its result was stored.
    pub fn resume(open: OpenSave, play: &dyn Match) -> Autosave {
        let facts = play.facts();
        let is_recorded = facts.is_over && (facts.is_unfinished || !open.save.head.is_listed);
        Autosave { open, is_recorded, is_at_risk: false }
    }

    pub fn head(&self) -> &SaveHead {
        &self.open.save.head
    }

    /// Stores whatever is new, and says whether anything was.
    pub fn keep(&mut self, play: &mut dyn Match, is_stopping: bool, context: &mut Context) -> bool {
        let facts = play.facts();
        let has_ended = facts.is_over && !self.is_recorded;
        self.is_recorded = facts.is_over;
        let lines = play.take_log(is_stopping || has_ended);
        count_totals(play, is_stopping || has_ended, context);
        // A won game that is being played on may never be finished.
        let is_played_on = is_stopping && !facts.is_over && self.head().entry.is_some();
        let has_bettered =
            is_played_on && !context.store.is_behind(&self.open) && self.keep_score(play, context);
        if lines.is_none() && !has_ended && !has_bettered {
            return false;
        }
        let save = &mut self.open.save;
        save.log += &lines.unwrap_or_default();
        save.head.is_given_up = false;
        (save.head.state, save.head.is_listed) = (play.state(), facts.is_unfinished || has_ended);
        context.store.keep_save(&mut self.open);
        if has_ended {
            self.withdraw_worse_end(play, context);
            self.record(play.outcome(context), context);
            self.open.save.head.is_listed = facts.is_unfinished || self.is_at_risk;
            context.store.keep_save(&mut self.open);
        }
        true
    }

    /// The player has given the game up. It stays only for a reload.
    pub fn abandon(&mut self, play: &mut dyn Match, context: &mut Context) {
        count_totals(play, true, context);
        if play.facts().is_over || context.store.is_behind(&self.open) {
            return;
        }
        if !play.facts().is_begun {
            return context.store.delete_save(self.head().id);
        }
        self.open.save.log += &play.take_log(true).unwrap_or_default();
        self.keep_score(play, context);
        let head = &mut self.open.save.head;
        (head.is_listed, head.is_given_up) = (self.is_at_risk, true);
        context.store.keep_save(&mut self.open);
    }

    /// Records the score so far if it would rank, and says whether it did.
    pub fn keep_score(&mut self, play: &dyn Match, context: &mut Context) -> bool {
        let outcome = play.outcome(context);
        let ranks = outcome.recording.as_ref().is_some_and(|(game, _)| {
            outcome.is_scored
                && self.head().entry.is_none_or(|earlier| earlier.score < game.entry.score)
                && context.store.scores().would_rank(&game.table, game.entry)
        });
        if ranks {
            self.record(outcome, context);
        }
        ranks
    }

    /// A game counts once, so a loss that was taken back and turned round is a loss no longer.
    fn withdraw_worse_end(&mut self, play: &dyn Match, context: &mut Context) {
        let head = &mut self.open.save.head;
        if play.is_helped()
            && let Some((_, verdict)) = play.outcome(context).tally
            && let Some((tally, earlier)) = head.counted_as()
            && verdict < earlier
        {
            context.store.withdraw_result(tally, earlier);
            head.is_counted = false;
        }
    }

    fn record(&mut self, outcome: Outcome, context: &mut Context) {
        let (seconds, head, store) =
            (context.local_seconds(), &mut self.open.save.head, &mut context.store);
        if let Some((tally, verdict)) = outcome.tally
            && !std::mem::replace(&mut head.is_counted, true)
        {
            store.count_result(&tally, verdict, seconds);
            (head.tally, head.verdict) = (Some(tally), Some(verdict as u8));
        }
        if let Some((mut game, replay)) = outcome.recording {
            game.entry = game.entry.made_now(head.id);
            let earlier = head.entry.replace(game.entry);
            game.was_ranked =
                outcome.is_scored && store.record(&game.table, game.entry, earlier).is_some();
            let was_ranked = game.was_ranked;
            let is_whole = store.keep_replay(game, replay, earlier) && store.has_saved_scores();
            self.is_at_risk = was_ranked && !is_whole && store.is_full();
        }
        outcome.daily.into_iter().for_each(|day| store.count_daily(day));
    }
}

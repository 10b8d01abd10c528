//! A session's phases, and what moves it between them.

use crate::platform::Input;
use crate::shell::autosave::Autosave;
use crate::shell::context::Context;
use crate::shell::dialog::Choice;
use crate::shell::effects::{Effect, Effects};
use crate::shell::game::{Game, Games, Match, game_of};
use crate::shell::question::Question;
use crate::shell::trophies;
use crate::store::{OpenSave, SaveId, StoreError};
use crate::text::text;
use crate::ui::Cursor;

/// A result ignores presses that were meant for the game until they have stopped for this long.
pub const QUIET_MS: f64 = 900.0;
/// How long the restart key is held to give up a game.
pub const HOLD_MS: f64 = 700.0;

pub enum Phase {
    /// For a game that is over, its board is on show.
    Playing,
    Paused,
    /// Whether to go on with this choice.
    Asking(Choice, Box<Question>),
    Ended {
        ignore_input_until: f64,
    },
}

pub struct Session {
    pub(super) game: &'static dyn Game,
    pub play: Box<dyn Match>,
    pub(super) autosave: Autosave,
    pub(super) phase: Phase,
    pub(super) phase_began: f64,
    /// In the dialog, or in play on the top bar.
    pub(super) cursor: Cursor,
    /// The restart key while it is down, and since when.
    pub(super) restart_key: Option<(String, f64)>,
    pub is_over_menu: bool,
    /// Which of its game's achievements had been earned before this try.
    pub(super) had_earned: Vec<bool>,
    is_covered: bool,
    is_running: bool,
    was_over: bool,
    /// Whether its id or its link may have changed.
    has_changed: bool,
}

impl Session {
    pub fn begin(
        game: &'static dyn Game,
        mut play: Box<dyn Match>,
        context: &mut Context,
    ) -> Session {
        let autosave = Autosave::begin(game.listing().name, play.as_mut(), context);
        Session::new(game, play, autosave, context)
    }

    pub fn load(games: Games, id: SaveId, context: &Context) -> Result<Session, StoreError> {
        let open = context.store.open_save(id)?;
        let game = game_of(games, &open.save.head.mode);
        Session::resume(game.ok_or(StoreError::Newer("games".to_owned()))?, open, context)
    }

    fn resume(
        game: &'static dyn Game,
        open: OpenSave,
        context: &Context,
    ) -> Result<Session, StoreError> {
        let play = game.restore(&open.save, context)?;
        let (facts, autosave) = (play.facts(), Autosave::resume(open, play.as_ref()));
        let mut session = Session::new(game, play, autosave, context);
        if facts.is_begun && facts.is_over {
            session.enter(Phase::Ended { ignore_input_until: 0.0 }, context);
            session.phase_began = f64::MIN;
        } else if facts.is_timed && (facts.is_begun || session.is_on_a_board()) {
            session.enter(Phase::Paused, context);
        }
        Ok(session)
    }

    fn new(
        game: &'static dyn Game,
        play: Box<dyn Match>,
        autosave: Autosave,
        context: &Context,
    ) -> Session {
        Session {
            game,
            was_over: play.facts().is_over,
            play,
            autosave,
            phase: Phase::Playing,
            phase_began: context.now,
            cursor: Cursor::default(),
            restart_key: None,
            is_over_menu: true,
            had_earned: trophies::earned(game, &context.store),
            is_covered: false,
            is_running: false,
            has_changed: true,
        }
    }

    pub fn game(&self) -> &'static dyn Game {
        self.game
    }

    pub fn id(&self) -> SaveId {
        self.autosave.head().id
    }

    pub fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.has_changed)
    }

    /// Whether it is played by turns, and so has no countdown.
    pub(super) fn is_on_a_board(&self) -> bool {
        self.game.listing().buttons.is_empty()
    }

    /// Whether keys are moving a piece just now.
    pub fn is_steered(&self) -> bool {
        self.is_running && !self.is_on_a_board()
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.phase, Phase::Ended { .. })
    }

    pub fn advance(&mut self, context: &mut Context, effects: &mut Effects) {
        if self.restart_key.take_if(|(_, since)| context.now >= *since + HOLD_MS).is_some()
            || self.is_running && self.play.is_spent()
        {
            self.restart(false, context);
        }
        self.settle(false, context, effects);
    }

    pub fn think(&mut self, context: &mut Context, effects: &mut Effects) {
        self.play.think(context, effects);
        self.settle(false, context, effects);
    }

    /// Another screen opens over it, it is left, or the screen over it closes.
    pub fn set_covered(&mut self, is_covered: bool, context: &mut Context, effects: &mut Effects) {
        if is_covered {
            self.step_away(context, effects);
        } else {
            self.follow_other_window(context, effects);
        }
        self.is_covered = is_covered;
        self.settle(is_covered, context, effects);
    }

    /// The player has confirmed that it is to go.
    pub fn delete(mut self, context: &mut Context) {
        // In this order, its replay has the room that the game took.
        context.store.delete_save(self.id());
        self.autosave.keep_score(self.play.as_ref(), context);
    }

    pub(super) fn step_away(&mut self, context: &mut Context, effects: &mut Effects) {
        self.play.watch(&Input::FocusLost, context);
        self.restart_key = None;
        if matches!(self.phase, Phase::Playing) && self.play.facts().is_timed {
            self.pause(context);
        }
        self.settle(true, context, effects);
    }

    /// A game that is over shows its result instead.
    pub(super) fn pause(&mut self, context: &Context) {
        let is_over = self.play.facts().is_over;
        self.enter(
            if is_over { Phase::Ended { ignore_input_until: 0.0 } } else { Phase::Paused },
            context,
        );
        if is_over {
            self.phase_began = f64::MIN;
        }
    }

    pub(super) fn enter(&mut self, phase: Phase, context: &Context) {
        self.cursor =
            if matches!(phase, Phase::Playing) { Cursor::default() } else { Cursor::on(0) };
        (self.phase, self.phase_began, self.restart_key) = (phase, context.now, None);
    }

    pub(super) fn restart(&mut self, keeps_old: bool, context: &mut Context) {
        let Some(next) = self.play.restart(context) else {
            return self.enter(Phase::Playing, context);
        };
        if keeps_old {
            self.autosave.keep(self.play.as_mut(), true, context);
        } else {
            self.autosave.abandon(self.play.as_mut(), context);
        }
        *self =
            Session { is_over_menu: self.is_over_menu, ..Session::begin(self.game, next, context) };
    }

    /// Takes up the stored game if another window has played on, and says whether it had. A game
    /// that is running against time is left alone: its next save makes it a game of its own.
    pub(super) fn follow_other_window(
        &mut self,
        context: &mut Context,
        effects: &mut Effects,
    ) -> bool {
        if self.is_running && self.play.facts().is_timed
            || !context.store.is_behind(&self.autosave.open)
        {
            return false;
        }
        let Ok(open) = context.store.open_save(self.id()) else { return false };
        let (ours, theirs) = (&self.autosave.open.save, &open.save);
        if (&ours.log, &ours.head.state) == (&theirs.log, &theirs.head.state) {
            self.autosave.open = open;
            return false;
        }
        let Ok(session) = Session::resume(self.game, open, context) else { return false };
        *self = Session { is_over_menu: self.is_over_menu, ..session };
        effects.push(Effect::Tell(text!("played-elsewhere").to_owned()));
        true
    }

    /// Brings the match, the phase and storage into line with each other.
    pub(super) fn settle(
        &mut self,
        is_stopping: bool,
        context: &mut Context,
        effects: &mut Effects,
    ) {
        self.play.advance(context, effects);
        let facts = self.play.facts();
        match (std::mem::replace(&mut self.was_over, facts.is_over), facts.is_over) {
            (false, true) => {
                self.enter(Phase::Ended { ignore_input_until: context.now + QUIET_MS }, context)
            }
            (true, false) => {
                self.had_earned = trophies::earned(self.game, &context.store);
                self.enter(Phase::Playing, context)
            }
            _ => {}
        }
        let runs =
            matches!(self.phase, Phase::Playing) && facts.panel.is_none() && !self.is_covered;
        let has_turned = std::mem::replace(&mut self.is_running, runs) != runs;
        if has_turned {
            self.play.set_running(runs, context);
        }
        let is_stopping = is_stopping || has_turned && !runs;
        self.has_changed |= self.autosave.keep(self.play.as_mut(), is_stopping, context);
        if self.has_ended() {
            self.keep_trophies(context, effects);
        }
    }

    fn keep_trophies(&self, context: &mut Context, effects: &mut Effects) {
        for (achievement, &was_earned) in self.game.achievements().iter().zip(&self.had_earned) {
            let (mark, store) = (trophies::mark_of(self.game, achievement), &mut context.store);
            if store.progress().mark(&mark) == 0 && (was_earned || (achievement.is_earned)(store)) {
                store.change_progress(&move |progress| progress.award(&mark, 1));
                // The result of a board game may have no room for it.
                if !was_earned && self.is_on_a_board() {
                    effects.push(Effect::Tell(text!(
                        "trophy-earned",
                        name = text!(achievement.title)
                    )));
                }
            }
        }
    }
}

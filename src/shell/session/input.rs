//! What each input means to a session.

use super::state::{Phase, QUIET_MS, Session};
use crate::platform::{Input, Pointer, PointerPhase};
use crate::shell::context::Context;
use crate::shell::dialog::{Choice, Dialog};
use crate::shell::effects::{Effects, Request};
use crate::shell::game::Stake;
use crate::shell::importing;
use crate::shell::question::Question;
use crate::shell::route::Route;
use crate::text::text;
use crate::ui::keys::{self, Action, Command, Tool};
use crate::ui::page;

/// A thumb that taps again within this long is still playing.
const TAPPING_MS: f64 = 600.0;

impl Session {
    /// Says whether the input was its own. Only pasted text may not be.
    pub fn handle(&mut self, input: &Input, context: &mut Context, effects: &mut Effects) -> bool {
        let is_press = matches!(
            input,
            Input::KeyDown { .. }
                | Input::Paste(_)
                | Input::Shortcut { .. }
                | Input::Pointer(Pointer { phase: PointerPhase::Down, .. })
        );
        // The press was meant for the game as it looked before.
        if is_press
            && self.follow_other_window(context, effects)
            && !matches!(input, Input::Paste(_))
        {
            return true;
        }
        let is_stray = self.play.watch(input, context);
        let choice = match input {
            // A backup has fumens and fields in it.
            Input::Paste(text) if importing::is_meant(text) || !self.play.paste(text, effects) => {
                return false;
            }
            Input::Paste(_) => Some(Choice::Resume),
            Input::Shortcut { key, is_shifted } => match context.bindings.letter(key) {
                _ if !self.play.facts().has_undo || matches!(self.phase, Phase::Asking(..)) => None,
                Some('z') if !is_shifted => Some(Choice::Tool(Tool::Undo)),
                Some('z' | 'y') => Some(Choice::Tool(Tool::Redo)),
                _ => None,
            },
            _ if self.play.facts().panel.is_some() => self.play.handle(input, context, effects),
            _ if self.is_too_soon(input, is_stray, context) => None,
            _ => match &mut self.phase {
                Phase::Playing => self.handle_in_play(input, context, effects),
                Phase::Asking(_, question) => question.handle(input, context, effects),
                Phase::Paused | Phase::Ended { .. } => {
                    self.handle_in_dialog(input, context, effects)
                }
            },
        };
        if let Some(choice) = choice {
            let is_by_thumb = matches!(input, Input::Pointer(Pointer { is_touch: true, .. }));
            self.ask_or_choose(choice, is_by_thumb, context, effects);
        }
        if *input == Input::FocusLost {
            self.step_away(context, effects);
        }
        self.settle(false, context, effects);
        true
    }

    fn handle_in_play(
        &mut self,
        input: &Input,
        context: &Context,
        effects: &mut Effects,
    ) -> Option<Choice> {
        let facts = self.play.facts();
        match input {
            Input::Pointer(pointer) => {
                let bar = self.top_bar(context);
                let chosen = effects.operate(&bar, input, &mut self.cursor);
                self.cursor.unfocus_unless_pressed();
                if chosen.is_some()
                    || pointer.phase == PointerPhase::Down && bar.is_at(pointer.x, pointer.y)
                {
                    return chosen.map(|(choice, _)| choice);
                }
            }
            Input::KeyUp { key } => _ = self.restart_key.take_if(|(held, _)| held == key),
            Input::KeyDown { key, .. }
                if facts.has_undo
                    && keys::pad_tool(key) == Some(Action::Tool(Tool::Undo))
                    && !matches!(context.bindings.action(key), Some(Action::Play(_))) =>
            {
                return Some(Choice::Tool(Tool::Undo));
            }
            Input::Copy => return Some(Choice::Tool(Tool::Copy)),
            _ => {}
        }
        let chosen = self.play.handle(input, context, effects);
        let (None, Input::KeyDown { key, repeat: false }) = (chosen, input) else { return chosen };
        match context.bindings.action(key) {
            // Even when it has been cleared from the settings, or the keys would have no way out.
            _ if key == "Escape" => Some(Choice::Pause),
            Some(Action::Pause) => Some(Choice::Pause),
            Some(Action::Restart) if facts.stake == Stake::Game => {
                self.restart_key = Some((key.clone(), context.now));
                None
            }
            Some(Action::Restart) => Some(Choice::Restart),
            Some(Action::Tool(tool)) => Some(Choice::Tool(tool)),
            _ => None,
        }
    }

    /// Whether `input` was meant for the game that has just ended.
    fn is_too_soon(&mut self, input: &Input, is_stray: bool, context: &Context) -> bool {
        let Phase::Ended { ignore_input_until } = self.phase else { return false };
        if context.now >= ignore_input_until {
            return false;
        }
        if let Input::Pointer(Pointer { is_touch, phase: PointerPhase::Down, .. }) = input {
            if *is_touch {
                let ignore_input_until = ignore_input_until.max(context.now + TAPPING_MS);
                self.phase = Phase::Ended { ignore_input_until };
            }
            return *is_touch || self.dialog_arrival(context) == 0.0;
        }
        // A pause that came just too late must not pass over the offer to play on.
        let is_late_pause = context.action(input) == Some(Action::Pause)
            && self.dialog(context).is_some_and(|dialog| dialog.choices[0].0 != Choice::Restart);
        if is_stray || is_late_pause {
            self.phase = Phase::Ended { ignore_input_until: context.now + QUIET_MS };
        }
        is_stray || is_late_pause
    }

    fn handle_in_dialog(
        &mut self,
        input: &Input,
        context: &Context,
        effects: &mut Effects,
    ) -> Option<Choice> {
        let (dialog, is_paused) = (self.dialog(context)?, !self.has_ended());
        let (action, command) = match input {
            Input::KeyDown { key, repeat: false } => {
                let tool = keys::pad_tool(key).filter(|_| self.play.facts().has_undo);
                (tool.or(context.bindings.action(key)), keys::command(key))
            }
            Input::Copy if !is_paused && !self.play.facts().has_undo => return Some(Choice::Share),
            Input::Copy => (Some(Action::Tool(Tool::Copy)), None),
            _ => (None, None),
        };
        match (action, command) {
            (Some(Action::Pause), _) | (_, Some(Command::Back)) if is_paused => {
                Some(Choice::Resume)
            }
            _ if page::is_back_key(input) => Some(Choice::Leave),
            // A game that can be played on is not yet spent.
            (Some(Action::Restart), None) if !dialog.offers(Choice::PlayOn) => {
                Some(Choice::Restart)
            }
            (Some(Action::Tool(tool)), None) if !is_paused || dialog.offers(Choice::Tool(tool)) => {
                Some(Choice::Tool(tool))
            }
            _ => dialog.handle(input, &mut self.cursor, context, effects),
        }
    }

    fn ask_or_choose(
        &mut self,
        choice: Choice,
        is_by_thumb: bool,
        context: &mut Context,
        effects: &mut Effects,
    ) {
        let stake = self.play.facts().stake;
        let is_costly = stake == Stake::Game || stake == Stake::Little && is_by_thumb;
        let dialog = match self.play.question(choice) {
            Some((title, yes)) => {
                Dialog { title, choices: vec![(Choice::Confirm, yes)], ..Dialog::default() }
            }
            None if choice == Choice::Restart && is_costly => Dialog {
                title: text!("ask-restart"),
                remark: self.play.progress(),
                choices: vec![
                    (Choice::KeepAndRestart, text!("keep-and-restart")),
                    (Choice::Confirm, text!("confirm-restart")),
                ],
                ..Dialog::default()
            },
            None => return self.choose(choice, context, effects),
        };
        self.enter(Phase::Asking(choice, Box::new(Question::new(dialog, context))), context);
    }

    pub fn choose(&mut self, choice: Choice, context: &mut Context, effects: &mut Effects) {
        let name = self.game.listing().name.to_owned();
        match (choice, &self.phase) {
            (Choice::Stay, _) => {}
            (Choice::Confirm, &Phase::Asking(asked, _)) => self.choose(asked, context, effects),
            (Choice::Pause | Choice::Cancel, _) => self.pause(context),
            (Choice::Resume, _) => self.resume_play(context),
            (Choice::Restart, _) => self.restart(false, context),
            (Choice::KeepAndRestart, _) => self.restart(true, context),
            (Choice::Sound(button), _) => effects.change_settings(button.toggle(context)),
            (Choice::Settings, _) => effects.open(Route::Settings(Some(name))),
            (Choice::Help, _) => effects.open(Route::Help(name)),
            (Choice::Games, _) => effects.open(Route::Games),
            (Choice::Share, _) => {
                effects.copy(Request::CopyLink(self.play.share_link()), text!("link-copied"))
            }
            (Choice::Leave, _) => effects.back(),
            _ if self.play.choose(choice, context, effects) => self.resume_play(context),
            _ => {}
        }
    }

    /// Only a board is worth looking at once its game is over.
    fn resume_play(&mut self, context: &Context) {
        let shows_board = self.is_on_a_board();
        if (shows_board || !self.play.facts().is_over) && !matches!(self.phase, Phase::Playing) {
            self.enter(Phase::Playing, context);
        }
    }
}

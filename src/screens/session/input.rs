//! What each input means to a session: a press for its game, or a choice.

use super::surround::Surround;
use super::{Phase, QUIET_MS, Session};
use crate::platform::{Input, Pointer, PointerPhase};
use crate::screens::Context;
use crate::screens::dialog::{Choice, Dialog};
use crate::store::TouchScheme;
use crate::ui::Grid;
use crate::ui::keys::{self, Action, Command, Tool};

impl Session {
    /// What `key` does here, with a button given to its seat.
    fn action(&self, key: &str, context: &Context) -> Option<Action> {
        match (self.round.players(), context.bindings.action(key)) {
            (1, Some(Action::Play(button))) => Some(Action::Seat(0, button)),
            // Even when it has been cleared from the settings, or the keys would have no way out.
            _ if key == "Escape" => Some(Action::Pause),
            (1, action) => action,
            _ => context.bindings.action_of_two(key),
        }
    }

    /// Keys are followed in every phase, so that one held on resuming acts at once.
    pub(super) fn follow_keys(&mut self, input: &Input, context: &Context) {
        match input {
            Input::KeyDown { key, repeat: false } => {
                if let Some(Action::Seat(seat, button)) = self.action(key, context) {
                    self.controllers[seat].key_down(key, button);
                    self.pass_on_presses();
                }
            }
            Input::KeyUp { key } => {
                self.controllers.iter_mut().for_each(|controller| controller.key_up(key))
            }
            Input::FocusLost => self.let_go(),
            _ => {}
        }
    }

    pub(super) fn handle_in_play(
        &mut self,
        input: &Input,
        context: &mut Context,
    ) -> Option<Choice> {
        match input {
            Input::KeyDown { key, repeat: false } => match self.action(key, context)? {
                Action::Pause => Some(Choice::Pause),
                // With two at the keys, one slip must not end the match.
                Action::Restart if self.round.players() > 1 => Some(Choice::AskRestart),
                Action::Restart => Some(Choice::Restart),
                Action::Tool(tool) => Some(Choice::Tool(tool)),
                Action::Play(_) | Action::Seat(..) | Action::Mute => None,
            },
            Input::FocusLost => Some(Choice::Pause),
            Input::Copy => Some(Choice::Tool(Tool::Copy)),
            Input::Paste(text) => {
                context.notices.extend(self.round.paste(text).err());
                None
            }
            Input::Pointer(pointer) => self.point(*pointer, context),
            _ => None,
        }
    }

    fn point(&mut self, pointer: Pointer, context: &mut Context) -> Option<Choice> {
        let surround = Surround::new(self.round.as_ref(), context);
        let (form, Grid { field, cell }) = (surround.form(context), surround.places.grids[0]);
        let starts_on_button =
            pointer.phase == PointerPhase::Down && form.is_at(pointer.x, pointer.y);
        if pointer.is_touch
            && context.settings().touch == TouchScheme::Gestures
            && !starts_on_button
        {
            self.controllers[0].gesture(
                pointer,
                context.now,
                cell.max(context.metrics.target / 2),
                field.center_x(),
            );
        }
        self.controllers[0].touch_pad(pointer, &surround.stage.pad);
        let chosen = context.operate(&form, &Input::Pointer(pointer), &mut self.cursor);
        self.cursor.unfocus_unless_pressed();
        match chosen?.0 {
            // A thumb can slip, so it is asked in the pause dialog.
            Choice::Restart if pointer.is_touch => Some(Choice::AskRestart),
            choice => Some(choice),
        }
    }

    /// Whether `input` was meant for the game that has just ended.
    fn is_stray(&mut self, input: &Input, context: &Context) -> bool {
        let Phase::Ended { deaf_until } = self.phase else { return false };
        let is_for_the_game = match input {
            Input::KeyDown { key, .. } => {
                let leaves = matches!(keys::command(key), Some(Command::Choose | Command::Back));
                match self.action(key, context) {
                    Some(Action::Seat(..)) => leaves || self.round.players() > 1,
                    // A pause that came just too late must not throw away the offer to play on.
                    Some(Action::Pause) => {
                        let (first, _) = self.round.result(context).choices[0];
                        leaves && matches!(first, Choice::PlayOn | Choice::Tool(Tool::Undo))
                    }
                    _ => false,
                }
            }
            Input::Pointer(Pointer { is_touch, phase, .. }) => {
                *is_touch && *phase == PointerPhase::Down
            }
            _ => false,
        };
        let is_stray = is_for_the_game && context.now < deaf_until;
        if is_stray && matches!(input, Input::KeyDown { .. }) {
            self.phase = Phase::Ended { deaf_until: context.now + QUIET_MS };
        }
        is_stray
    }

    pub(super) fn handle_in_dialog(
        &mut self,
        input: &Input,
        dialog: &Dialog,
        context: &mut Context,
    ) -> Option<Choice> {
        if matches!(input, Input::KeyDown { repeat: true, .. }) || self.is_stray(input, context) {
            return None;
        }
        if let (Input::Paste(_), Phase::Paused) = (input, self.phase) {
            return self.handle_in_play(input, context);
        }
        let action = match input {
            Input::KeyDown { key, .. } => self.action(key, context),
            Input::Copy => Some(Action::Tool(Tool::Copy)),
            _ => None,
        };
        dialog.handle(input, action, &mut self.cursor, context)
    }
}

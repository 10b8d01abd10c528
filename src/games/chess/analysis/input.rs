//! What each input does on the analysis board, and on the pages over it.

use super::editor::Exit;
use super::state::{AnalysisScreen, Panel};
use super::tools::{Action, COMMENT};
use crate::audio::Sound;
use crate::formats::fen;
use crate::formats::pgn::Tree;
use crate::games::chess::hand::Pick;
use crate::games::turns;
use crate::platform::{Input, Pointer, PointerPhase};
use crate::shell::{Choice, Context, Effect, Effects};
use crate::text::text;
use crate::ui::keys::{self, Command, Tool};
use crate::ui::page;

impl AnalysisScreen {
    pub(super) fn handle_anywhere(
        &mut self,
        input: &Input,
        context: &Context,
        effects: &mut Effects,
    ) -> Option<Choice> {
        if std::mem::take(&mut self.skips_letter) && matches!(input, Input::Typed(_)) {
            return None;
        }
        match (&mut self.panel, input) {
            (Some(Panel::Comment(page)), _) => {
                let is_done = page.handle(input, context, effects);
                if is_done {
                    self.leave_panel(effects);
                }
            }
            (Some(Panel::Editor(editor)), _) => {
                let (before, exit) = (editor.fen(), editor.handle(input, context, effects));
                if editor.fen() != before {
                    self.draft = editor.fen();
                }
                exit.into_iter().for_each(|exit| self.leave_editor(exit, effects));
            }
            (Some(Panel::Tools(_)), _) if page::is_back_key(input) => self.panel = None,
            (&mut Some(Panel::Tools(mut cursor)), _) => {
                let chosen = effects.operate(&self.tools(context).form, input, &mut cursor);
                self.panel = Some(Panel::Tools(cursor));
                chosen
                    .into_iter()
                    .for_each(|(action, step)| self.perform(action, step, context, effects));
            }
            (None, Input::KeyDown { key, repeat }) => {
                return self.press_key(key, *repeat, context, effects);
            }
            (None, Input::Pointer(pointer)) => self.point(*pointer, context, effects),
            (None, Input::Wheel(pixels)) => {
                let was_saved = self.saved_state == self.state_text();
                let tool = turns::wheel_step(&mut self.wheeled, *pixels)?;
                self.perform(Action::Tool(tool), 1, context, effects);
                // A wheel also turns over a window that is behind another, and a save from that one
                // would make two analyses of one.
                if was_saved {
                    self.saved_state = self.state_text();
                }
            }
            _ => {}
        }
        None
    }

    fn leave_editor(&mut self, exit: Exit, effects: &mut Effects) {
        self.panel = None;
        let is_changed = !matches!(exit, Exit::Back) && !std::mem::take(&mut self.draft).is_empty();
        if let (Exit::Done(position), true) = (exit, is_changed) {
            if !self.list.is_empty() {
                effects.push(Effect::Tell(text!("analysis-replaced").to_owned()));
            }
            self.edit(&format!("start {} {}", Tree::ROOT, fen::write(&position)), effects);
        }
    }

    fn follow(&mut self, pick: Pick, context: &Context, effects: &mut Effects) {
        match pick {
            Pick::Nothing => {}
            Pick::Refused => effects.sounds.push(Sound::Refuse),
            Pick::Move(m) => self.play(m, context, effects),
            Pick::Dropped(m) => {
                self.play(m, context, effects);
                self.slid_at = f64::MIN;
            }
        }
    }

    fn press_key(
        &mut self,
        key: &str,
        repeat: bool,
        context: &Context,
        effects: &mut Effects,
    ) -> Option<Choice> {
        self.is_keyed = true;
        // The coach's key for Show me goes to the next variation here.
        let choice = turns::choice_of(key, repeat, context)
            .filter(|choice| !matches!(choice, Choice::Tool(Tool::Show)));
        match (choice, keys::command(key)) {
            (_, Some(Command::Back)) if self.hand.cancel() => {}
            (choice @ Some(_), _) => {
                self.skips_letter = matches!(choice, Some(Choice::Tool(COMMENT | Tool::Edit)));
                return choice;
            }
            (_, Some(Command::Move { dx, dy })) => {
                self.hand.steer(dx, dy, self.layout(context).board)
            }
            _ if repeat => {}
            (_, Some(_)) => {
                let pick = self.hand.confirm(self.game.position());
                self.follow(pick, context, effects);
            }
            _ => {
                let action = match key {
                    "Home" | "End" => {
                        let end = self.study.tree().end(self.at);
                        self.look_at(if key == "End" { end } else { Tree::ROOT }, context, effects);
                        Action::Close
                    }
                    "Digit1" => Action::Line(0),
                    "Digit2" => Action::Line(1),
                    "Digit3" => Action::Line(2),
                    "KeyV" => Action::NextVariation,
                    "Delete" => Action::Delete,
                    _ => return None,
                };
                self.perform(action, 1, context, effects);
            }
        }
        Some(Choice::Stay)
    }

    fn point(&mut self, pointer: Pointer, context: &Context, effects: &mut Effects) {
        let (layout, unit) = (self.layout(context), context.metrics.unit);
        if pointer.phase == PointerPhase::Down {
            self.is_keyed = false;
            let node = self.list.node_at(
                layout.moves,
                self.at,
                &context.atlas,
                unit,
                (pointer.x, pointer.y),
            );
            node.into_iter().for_each(|node| self.look_at(node, context, effects));
        }
        let pick = self.hand.point(pointer, layout.board, self.game.position());
        self.follow(pick, context, effects);
        let chosen = self.buttons(context).handle(&Input::Pointer(pointer), &mut self.cursor);
        self.cursor.unfocus_unless_pressed();
        chosen.into_iter().for_each(|(action, step)| self.perform(action, step, context, effects));
    }
}

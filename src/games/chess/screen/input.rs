//! What each input does on the board.

use super::state::ChessScreen;
use crate::audio::Sound;
use crate::games::chess::hand::{Hand, Pick};
use crate::games::chess::panel_view;
use crate::games::turns;
use crate::platform::{Input, Pointer, PointerPhase};
use crate::rules::chess::Position;
use crate::shell::{Choice, Context, Effects};
use crate::ui::keys::{self, Command};

impl ChessScreen {
    pub(super) fn handle_on_board(
        &mut self,
        input: &Input,
        context: &Context,
        effects: &mut Effects,
    ) -> Option<Choice> {
        match *input {
            Input::KeyDown { ref key, repeat } => self.press_key(key, repeat, context, effects),
            Input::Pointer(pointer) => self.point(pointer, context, effects),
            Input::Wheel(pixels) => turns::wheel_step(&mut self.wheeled, pixels).map(Choice::Tool),
            _ => None,
        }
    }

    /// The hand works only on the latest position. On the computer's turn it picks a premove.
    fn pick(
        &mut self,
        context: &Context,
        effects: &mut Effects,
        pick: impl FnOnce(&mut Hand, &Position) -> Pick,
    ) {
        let turns = &self.session.turns;
        if self.looking_back.is_some() || turns.is_over() {
            return;
        }
        match pick(&mut self.hand, self.session.game().position()) {
            Pick::Nothing => {}
            Pick::Refused => effects.sounds.push(Sound::Refuse),
            Pick::Move(m) | Pick::Dropped(m) if self.hand.is_early => self.hand.premove = Some(m),
            picked @ (Pick::Move(m) | Pick::Dropped(m)) => {
                self.session.play(m, effects);
                self.catch_up(context);
                if picked == Pick::Dropped(m) {
                    self.slid_at = f64::MIN;
                }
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
        (self.news, self.is_keyed) = ("", true);
        if let "Home" | "End" = key {
            self.look_at(if key == "Home" { 0 } else { usize::MAX }, context, effects);
            return Some(Choice::Stay);
        }
        match (turns::choice_of(key, repeat, context), keys::command(key)) {
            (_, Some(Command::Back)) if self.hand.cancel() => {}
            (choice @ Some(_), _) | (choice, None) => return choice,
            (_, Some(Command::Move { dx, dy })) => {
                self.hand.steer(dx, dy, self.layout(context).board)
            }
            _ if repeat => {}
            _ if self.looking_back.is_some() => self.look_at(usize::MAX, context, effects),
            _ => self.pick(context, effects, Hand::confirm),
        }
        Some(Choice::Stay)
    }

    fn point(
        &mut self,
        pointer: Pointer,
        context: &Context,
        effects: &mut Effects,
    ) -> Option<Choice> {
        let (layout, Pointer { x, y, phase, .. }) = (self.layout(context), pointer);
        if phase == PointerPhase::Down {
            (self.news, self.is_keyed, self.hand.premove) = ("", false, None);
            let places = panel_view::move_places(
                layout.moves,
                self.session.turns.board(),
                self.shown_ply(),
                context.metrics.unit,
            );
            if let Some((ply, ..)) = places.into_iter().find(|(_, place, _)| place.contains(x, y)) {
                self.look_at(ply + 1, context, effects);
            } else if self.looking_back.is_some() && layout.board.rect.contains(x, y) {
                self.look_at(usize::MAX, context, effects);
                return None;
            }
        }
        self.pick(context, effects, |hand, position| hand.point(pointer, layout.board, position));
        let chosen = self.buttons(context).handle(&Input::Pointer(pointer), &mut self.cursor);
        self.cursor.unfocus_unless_pressed();
        chosen.map(|(tool, _)| Choice::Tool(tool))
    }
}

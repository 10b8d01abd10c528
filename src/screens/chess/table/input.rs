//! What each input does on the board, and on the page for sharing.

use super::{Button, Table, View};
use crate::audio::Sound;
use crate::platform::{Input, PointerPhase};
use crate::rules::chess::Position;
use crate::screens::chess::hand::{Hand, Pick};
use crate::screens::chess::panel_view;
use crate::screens::chess::share::{self, Item};
use crate::screens::dialog::Choice;
use crate::screens::{Context, Goto, page};
use crate::ui::keys::{self, Action, Command, Tool};

/// In pixels: less than a notch of any mouse.
const WHEEL_STEP: u32 = 40;

impl Table {
    /// The hand works only on the latest position, on a person's turn.
    fn pick(&mut self, context: &mut Context, pick: impl FnOnce(&mut Hand, &Position) -> Pick) {
        if self.looking_back.is_some() || self.sitting.is_over() || self.sitting.is_computers_turn()
        {
            return;
        }
        match pick(&mut self.hand, self.sitting.game().position()) {
            Pick::Nothing => {}
            Pick::Refused => context.sounds.push(Sound::Refuse),
            picked @ (Pick::Move(m) | Pick::Dropped(m)) => {
                self.sitting.play(m, context);
                self.catch_up(context);
                if picked == Pick::Dropped(m) {
                    self.slid_at = f64::MIN;
                }
            }
        }
    }

    fn press_key(&mut self, key: &str, repeat: bool, context: &mut Context) {
        match (keys::pad_tool(key).or(context.bindings.action(key)), keys::command(key)) {
            (_, Some(Command::Move { dx, dy })) => {
                self.hand.steer(dx, dy, self.layout(context).board)
            }
            (Some(Action::Tool(tool @ (Tool::Previous | Tool::Next))), None) => {
                self.use_tool(tool, context)
            }
            _ if repeat => {}
            (_, Some(Command::Back)) if self.hand.selected.is_some() => _ = self.hand.let_go(),
            (Some(Action::Pause), _) | (_, Some(Command::Back)) => self.pause(context),
            (Some(Action::Restart), None) => {
                self.pause(context);
                self.ask(Choice::Restart);
            }
            (_, Some(Command::Choose)) if self.looking_back.is_some() => {
                self.look_at(usize::MAX, context)
            }
            (_, Some(Command::Choose)) => self.pick(context, Hand::confirm),
            (Some(Action::Tool(tool)), None) => self.use_tool(tool, context),
            _ => {}
        }
    }

    pub(super) fn handle_on_board(&mut self, input: &Input, context: &mut Context) -> Option<Goto> {
        match input {
            _ if self.sitting.is_over() && page::is_back_key(input) => return Some(Goto::Back),
            Input::KeyDown { key, repeat } => {
                (self.news, self.is_keyed) = ("", true);
                self.press_key(key, *repeat, context);
            }
            Input::FocusLost if self.sitting.is_clock_running() => self.pause(context),
            Input::Copy => self.use_tool(Tool::Copy, context),
            Input::Wheel(pixels) => {
                // A trackpad sends many small turns.
                self.wheeled = self.wheeled.saturating_add(*pixels);
                if self.wheeled.unsigned_abs() >= WHEEL_STEP {
                    let is_back = std::mem::take(&mut self.wheeled) < 0;
                    self.use_tool(if is_back { Tool::Previous } else { Tool::Next }, context);
                }
            }
            Input::Pointer(pointer) => {
                let layout = self.layout(context);
                if pointer.phase == PointerPhase::Down {
                    (self.news, self.is_keyed) = ("", false);
                    let places = panel_view::move_places(
                        layout.moves,
                        &self.sitting,
                        self.shown_ply(),
                        context.metrics.unit,
                    );
                    if let Some((ply, ..)) = places
                        .into_iter()
                        .find(|(_, place, _)| place.contains(pointer.x, pointer.y))
                    {
                        self.look_at(ply + 1, context);
                    } else if self.looking_back.is_some()
                        && layout.board.rect.contains(pointer.x, pointer.y)
                    {
                        self.look_at(usize::MAX, context);
                        return None;
                    }
                }
                self.pick(context, |hand, position| hand.point(*pointer, layout.board, position));
                if self.view != View::Board {
                    return None;
                }
                let chosen = self.buttons(context).handle(input, &mut self.cursor);
                self.cursor.unfocus_unless_pressed();
                match chosen?.0 {
                    Button::Back => {
                        self.save_clocks(context);
                        return Some(Goto::Back);
                    }
                    Button::Pause => self.pause(context),
                    Button::Tool(tool) => self.use_tool(tool, context),
                }
            }
            _ => {}
        }
        None
    }

    pub(super) fn handle_in_share(&mut self, input: &Input, context: &mut Context) {
        let chosen = context.operate(&share::form(context.metrics), input, &mut self.cursor);
        match chosen.map(|(item, _)| item).or(page::is_back_key(input).then_some(Item::Back)) {
            None => {}
            Some(Item::Back) => self.pause(context),
            Some(item) => {
                share::act(item, &self.sitting, &self.shown_position(), context);
                self.turn_to(View::Board);
            }
        }
    }
}

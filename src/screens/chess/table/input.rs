//! What each input does on the board, in the game's menu and on its result.

use super::{Button, Table, View};
use crate::audio::Sound;
use crate::platform::{Input, PointerPhase};
use crate::rules::chess::Position;
use crate::screens::chess::game_menu::{self, Item};
use crate::screens::chess::hand::{Hand, Pick};
use crate::screens::chess::panel_view;
use crate::screens::dialog::Choice;
use crate::screens::settings::SettingsPage;
use crate::screens::sound_buttons::SoundButton;
use crate::screens::{Context, Goto, Request, page};
use crate::ui::keys::{self, Action, Command, Tool};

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
        let pad_tool = keys::pad_button(key).and_then(|(_, button)| match button {
            "L1" => Some(Tool::Previous),
            "R1" => Some(Tool::Next),
            "West" => Some(Tool::Hint),
            "North" => Some(Tool::Flip),
            "Select" => Some(Tool::Undo),
            _ => None,
        });
        match (pad_tool.map(Action::Tool).or(context.bindings.action(key)), keys::command(key)) {
            (_, Some(Command::Move { dx, dy })) => {
                self.hand.steer(dx, dy, self.layout(context).board)
            }
            (Some(Action::Tool(tool @ (Tool::Previous | Tool::Next))), None) => {
                self.use_tool(tool, context)
            }
            _ if repeat => {}
            (_, Some(Command::Back)) if self.hand.selected.is_some() => _ = self.hand.let_go(),
            // A whole game is too much to lose to one key, so restart only opens the menu.
            (Some(Action::Pause), _) | (Some(Action::Restart), None) | (_, Some(Command::Back)) => {
                self.open_menu(context)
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
            Input::KeyDown { key, repeat } => {
                (self.news, self.is_keyed) = ("", true);
                self.press_key(key, *repeat, context);
            }
            Input::FocusLost if self.sitting.is_clock_running() => self.open_menu(context),
            Input::Copy => self.use_tool(Tool::Copy, context),
            Input::Wheel(pixels) => {
                self.use_tool(if *pixels < 0 { Tool::Previous } else { Tool::Next }, context)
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
                    Button::Menu => self.open_menu(context),
                    Button::Tool(tool) => self.use_tool(tool, context),
                }
            }
            _ => {}
        }
        None
    }

    pub(super) fn handle_in_menu(&mut self, input: &Input, context: &mut Context) -> Option<Goto> {
        let is_pause_key = matches!(input, Input::KeyDown { key, repeat: false } if context.bindings.action(key) == Some(Action::Pause));
        let item = match page::is_back_key(input) || is_pause_key {
            true => Item::Resume,
            false => {
                context
                    .operate(
                        &game_menu::form(&self.sitting, self.is_asking, context),
                        input,
                        &mut self.cursor,
                    )?
                    .0
            }
        };
        match item {
            Item::Resume => {}
            Item::NewGame if !self.is_asking && self.sitting.is_stored() => {
                self.is_asking = true;
                return None;
            }
            Item::NewGame => *self = Table::new(self.sitting.begin_again(context), context),
            Item::Resign => self.sitting.resign(context),
            Item::Draw => {
                self.news = if self.sitting.offer_draw(context) { "" } else { "Draw declined" }
            }
            Item::Share(what) => {
                self.news = game_menu::share(what, &self.sitting, &self.shown_position(), context)
            }
            Item::Paste => context.requests.push(Request::Paste),
            Item::OpenFile => context.requests.push(Request::OpenFile),
            Item::Sound => {
                SoundButton::Effects.toggle(context);
                return None;
            }
            Item::Settings => return Some(Goto::Open(Box::new(SettingsPage::new(None)))),
            Item::Leave => return Some(Goto::Back),
        }
        self.turn_to(View::Board);
        None
    }

    pub(super) fn handle_in_result(
        &mut self,
        input: &Input,
        context: &mut Context,
    ) -> Option<Goto> {
        let choice = match input {
            _ if page::is_back_key(input) => Choice::PlayOn,
            Input::KeyDown { key, repeat: false } if keys::command(key).is_none() => {
                match context.bindings.action(key)? {
                    Action::Restart => Choice::Restart,
                    Action::Tool(tool) => Choice::Tool(tool),
                    _ => return None,
                }
            }
            // A press meant for the board must not land on a button that can't be seen yet.
            _ if self.result_arrival(context) == 0.0 => return None,
            _ => context.operate(&self.result()?.form(context), input, &mut self.cursor)?.0,
        };
        self.turn_to(View::Board);
        match choice {
            Choice::Restart => *self = Table::new(self.sitting.begin_again(context), context),
            Choice::Tool(tool) => self.use_tool(tool, context),
            Choice::Menu => return Some(Goto::Back),
            _ => {}
        }
        None
    }
}

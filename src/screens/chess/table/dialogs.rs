//! The pause and the result of a game of chess.

use super::{Table, View};
use crate::platform::Input;
use crate::screens::chess::{LISTING, share, wording};
use crate::screens::dialog::{Choice, Dialog, LOST, WON};
use crate::screens::{Context, Goto, page};
use crate::ui::keys::{self, Action, Tool};

const SHARE: (Choice, &str) = (Choice::Tool(Tool::More), share::TITLE);

impl Table {
    pub(super) fn dialog(&self) -> Option<Dialog> {
        match self.view {
            View::Paused => Some(self.paused()),
            View::Result => self.result(),
            View::Board | View::Share => None,
        }
    }

    fn paused(&self) -> Dialog {
        let draw = if self.sitting.computer().is_some() { "Offer draw" } else { "Agree draw" };
        let mut dialog = Dialog::paused();
        for choice in [(Choice::Resign, "Resign"), (Choice::Draw, draw), SHARE] {
            dialog.choices.insert(2, choice);
        }
        if let Some(choice) = self.asking {
            let label = match choice {
                Choice::Restart => "Yes, restart",
                Choice::Resign => "Yes, resign",
                _ => "Yes, draw",
            };
            dialog.rename((choice, label));
        }
        dialog
    }

    fn result(&self) -> Option<Dialog> {
        let ending = self.sitting.game().ending()?;
        let (verdict, reason) = (wording::verdict(ending), wording::reason(ending).to_owned());
        let (title, remark, footnote) = match ending.winner().zip(self.sitting.computer()) {
            Some((winner, computer)) => {
                (if winner == computer { LOST } else { WON }, verdict.to_owned(), reason)
            }
            None => (verdict, reason, String::new()),
        };
        let choices = vec![
            (Choice::Restart, "Play again"),
            (Choice::Resume, "See the board"),
            SHARE,
            (Choice::Menu, "Menu"),
        ];
        Some(Dialog { title, figures: Vec::new(), remark, footnote, choices })
    }

    /// A whole game is too much to lose to one press. The computer is asked about a draw anyway.
    fn needs_asking(&self, choice: Choice) -> bool {
        let is_agreed = choice == Choice::Draw && self.sitting.computer().is_none();
        self.sitting.is_stored()
            && (is_agreed || matches!(choice, Choice::Restart | Choice::Resign))
    }

    pub(super) fn ask(&mut self, choice: Choice) {
        if self.view == View::Paused {
            (self.asking, self.cursor) = (Some(choice), self.paused().cursor_on(choice));
        }
    }

    pub(super) fn handle_in_dialog(
        &mut self,
        input: &Input,
        context: &mut Context,
    ) -> Option<Goto> {
        let key = if let Input::KeyDown { key, repeat: false } = input { key.as_str() } else { "" };
        let (is_result, is_command) = (self.view == View::Result, keys::command(key).is_some());
        let action = keys::pad_tool(key).or(context.action(input));
        let focus = self.cursor.focus();
        let choice = match action {
            Some(Action::Tool(tool)) if is_result && !is_command => Choice::Tool(tool),
            // A press meant for the board must not land on a button that can't be seen yet.
            _ if is_result && self.result_arrival(context) == 0.0 && !page::is_back_key(input) => {
                return None;
            }
            _ => {
                let choice = self.dialog()?.handle(input, action, &mut self.cursor, context);
                self.asking.take_if(|_| self.cursor.focus() != focus);
                choice?
            }
        };
        match choice {
            _ if self.needs_asking(choice) && self.asking != Some(choice) => self.ask(choice),
            Choice::Restart => *self = Table::new(self.sitting.begin_again(context), context),
            Choice::Tool(Tool::More) => self.turn_to(View::Share),
            Choice::Sound(button) => button.toggle(context),
            Choice::Settings | Choice::Help => return choice.page(&LISTING, context),
            Choice::Menu => return Some(Goto::Back),
            _ => {
                self.turn_to(View::Board);
                match choice {
                    Choice::Resign => self.sitting.resign(context),
                    Choice::Draw if !self.sitting.offer_draw(context) => {
                        self.news = "Draw declined"
                    }
                    Choice::Tool(tool) => self.use_tool(tool, context),
                    _ => {}
                }
            }
        }
        None
    }
}

//! The pause and the result of a game of chess.

use super::{Table, View};
use crate::platform::Input;
use crate::screens::chess::{share, wording};
use crate::screens::dialog::{Choice, Dialog, LOST, WON};
use crate::screens::settings::SettingsPage;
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
        if self.is_asking {
            dialog.choices[1].1 = "Really?";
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

    pub(super) fn handle_in_dialog(
        &mut self,
        input: &Input,
        context: &mut Context,
    ) -> Option<Goto> {
        let (action, is_result) = (context.action(input), self.view == View::Result);
        let is_command =
            matches!(input, Input::KeyDown { key, .. } if keys::command(key).is_some());
        let choice = match action {
            Some(Action::Tool(tool)) if is_result && !is_command => Choice::Tool(tool),
            // A press meant for the board must not land on a button that can't be seen yet.
            _ if is_result && self.result_arrival(context) == 0.0 && !page::is_back_key(input) => {
                return None;
            }
            _ => self.dialog()?.handle(input, action, &mut self.cursor, context)?,
        };
        match choice {
            Choice::Restart if !self.is_asking && self.sitting.is_stored() => self.is_asking = true,
            Choice::Restart => *self = Table::new(self.sitting.begin_again(context), context),
            Choice::Tool(Tool::More) => self.turn_to(View::Share),
            Choice::Sound(button) => button.toggle(context),
            Choice::Settings => return Some(Goto::Open(Box::new(SettingsPage::new(None)))),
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

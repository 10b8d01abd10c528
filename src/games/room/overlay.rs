//! What can lie over the lobby or a match: the menu, the phrases, or a question.

use super::wording;
use crate::net::{PHRASES, Room};
use crate::platform::Input;
use crate::shell::{Choice, Context, Dialog, Effects, Question};
use crate::text::text;
use crate::ui::keys::Action;
use crate::ui::{Cursor, Painter, page};

/// What is done only after a question.
#[derive(Clone, Copy)]
pub enum Asked {
    Resign,
    Leave,
    Close,
}

pub enum Overlay {
    List(Dialog, Cursor),
    Asking(Asked, Question),
}

impl Overlay {
    pub fn list(dialog: Dialog) -> Overlay {
        Overlay::List(dialog, Cursor::on(0))
    }

    pub fn phrases() -> Overlay {
        let phrases = (0..PHRASES).map(|index| (Choice::Say(index), wording::phrase(index)));
        let choices = [(Choice::Cancel, text!("cancel"))].into_iter().chain(phrases).collect();
        Overlay::List(Dialog { title: text!("say"), choices, ..Dialog::default() }, Cursor::on(1))
    }

    pub fn ask(asked: Asked, room: &Room, context: &Context) -> Overlay {
        let (title, remark, yes) = match asked {
            Asked::Resign => (text!("ask-forfeit"), "", text!("resign")),
            Asked::Leave => (text!("ask-leave"), text!("leaving-forfeits"), text!("leave-room")),
            Asked::Close => (text!("ask-close"), text!("closing-ends-it"), text!("close-room")),
        };
        let mut seats = room.contest.iter().flat_map(|contest| &contest.game.seats);
        let plays_computer =
            seats.any(|seat| seat.author == room.me && seat.member.computer.is_some());
        let dialog = Dialog {
            footnote: if plays_computer && matches!(asked, Asked::Leave) {
                text!("computer-leaves-too")
            } else {
                ""
            }
            .to_owned(),
            title,
            remark: remark.to_owned(),
            choices: vec![(Choice::Confirm, yes)],
            ..Dialog::default()
        };
        Overlay::Asking(asked, Question::new(dialog, context))
    }

    pub fn handle(
        &mut self,
        input: &Input,
        context: &Context,
        effects: &mut Effects,
    ) -> Option<Choice> {
        match self {
            Overlay::Asking(_, question) => question.handle(input, context, effects),
            _ if page::is_back_key(input) || context.action(input) == Some(Action::Pause) => {
                Some(Choice::Cancel)
            }
            Overlay::List(dialog, cursor) => dialog.handle(input, cursor, context, effects),
        }
    }

    pub fn draw(&self, painter: &mut Painter, context: &Context) {
        match self {
            Overlay::List(dialog, cursor) => dialog.draw(painter, context, cursor, 1.0),
            Overlay::Asking(_, question) => question.draw(painter, context),
        }
    }

    pub fn describe(&self, context: &Context) -> String {
        match self {
            Overlay::List(dialog, cursor) => dialog.describe(context, cursor),
            Overlay::Asking(_, question) => question.describe(context),
        }
    }
}

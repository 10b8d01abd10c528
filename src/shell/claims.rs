//! What the arcade asks of the system as play goes on: frames while hidden, Ctrl, a language, an
//! input method and lasting storage.

use super::context::Context;
use super::effects::Request;
use super::notices::Notices;
use super::stack::{Stack, Top};
use crate::platform::{Report, TextField};
use crate::text::{Language, text};

#[derive(Default)]
pub struct Claims {
    has_asked_to_persist: bool,
    has_claimed_control: bool,
    is_kept_awake: bool,
    language: Option<Language>,
    field: Option<TextField>,
}

impl Claims {
    /// Ctrl is claimed only while a piece is steered by a player who has given it something to do.
    pub fn follow_play(&mut self, stack: &Stack, context: &Context, requests: &mut Vec<Request>) {
        let (bindings, has_room) = (&context.bindings, stack.room_place().is_some());
        if std::mem::replace(&mut self.is_kept_awake, has_room) != has_room {
            requests.push(Request::KeepAwake(has_room));
        }
        let is_steered = match stack.top() {
            Top::Match(session) => session.is_steered(),
            Top::Page(_) => stack.room_on_top().is_some_and(|room| room.is_steered()),
        };
        let is_wanted = is_steered
            && bindings.action("Control").or(bindings.action_of_two("Control")).is_some();
        if std::mem::replace(&mut self.has_claimed_control, is_wanted) != is_wanted {
            requests.push(Request::ClaimControl(is_wanted));
        }
    }

    pub fn follow_language(
        &mut self,
        stack: &mut Stack,
        context: &mut Context,
        requests: &mut Vec<Request>,
    ) {
        let before = self.language.replace(context.language);
        if before.is_some_and(|it| it != context.language) {
            stack.reword(context);
        }
        if before != Some(context.language) {
            requests.push(Request::Language(context.language.tag()));
        }
    }

    /// After an edit the system is told in any case, since the screen may not have taken it all.
    pub fn follow_typing(
        &mut self,
        stack: &Stack,
        was_edited: bool,
        context: &Context,
        requests: &mut Vec<Request>,
    ) {
        let field = match stack.top() {
            Top::Page(page) => page.text_field(context),
            Top::Match(session) => {
                session.play.text_field(context).filter(|_| !session.is_veiled(context))
            }
        };
        if field != self.field || was_edited {
            self.field.clone_from(&field);
            requests.push(Request::Field(field));
        }
    }

    /// Once there is something to lose, and not in play, since a browser may ask the player.
    pub fn guard_storage(
        &mut self,
        stack: &Stack,
        context: &mut Context,
        notices: &mut Notices,
        requests: &mut Vec<Request>,
    ) {
        let (is_at_rest, has_room_for_notice) = match stack.top() {
            _ if stack.room_place().is_some() => (false, false),
            Top::Page(_) if stack.shows_menu() => (true, true),
            Top::Page(page) => (!page.is_moving(context), false),
            Top::Match(session) => (session.has_ended(), session.has_ended()),
        };
        let store = &mut context.store;
        if !has_room_for_notice {
            // It would lie over a game or over words. The list of games says the same.
            notices.withdraw(text!("report-not-persistent"));
        }
        if !is_at_rest || store.is_empty() {
            return;
        }
        if !std::mem::replace(&mut self.has_asked_to_persist, true) {
            requests.push(Request::Persist);
        }
        if has_room_for_notice && context.may_be_deleted && !store.settings().was_warned {
            store.change_settings(&|settings| settings.was_warned = true);
            notices.add(Report::NotPersistent.to_string());
        }
    }
}

//! What each button of the lobby, the menu and the result does.

use super::keeping;
use super::lobby::Item;
use super::overlay::{Asked, Overlay};
use super::state::RoomScreen;
use super::visit::text_of;
use crate::audio::Sound;
use crate::net::{Room, State};
use crate::rules::live::{Deed, Offer};
use crate::shell::{Choice, Context, Effects, Request, Route};
use crate::text::text;
use crate::ui::words;

pub const RULES: &str = "rules";
pub const INVITE: &str = "invite";
/// How long a player who leaves a match waits for its result, so that its replay is kept.
const LEAVING_MS: f64 = 2000.0;

fn act(room: &mut Room, deed: Deed) {
    room.contest.iter_mut().for_each(|contest| contest.act(deed, room.now));
}

impl RoomScreen {
    pub(super) fn choose_in_lobby(
        &mut self,
        item: Item,
        room: &mut Room,
        context: &Context,
        effects: &mut Effects,
    ) {
        let is_running = room.state.as_ref().and_then(State::running).is_some();
        match item {
            Item::Back | Item::Ready if is_running && self.is_in_lobby => self.is_in_lobby = false,
            Item::Back => effects.back(),
            Item::Ready => room.set_ready(!room.is_ready(room.me)),
            Item::CopyLink => self.lobby.invite.copy(effects),
            Item::Qr => effects.open(Route::InRoom(INVITE.to_owned())),
            Item::Rules => effects.open(Route::InRoom(RULES.to_owned())),
            Item::Member(id) => effects.open(Route::InRoom(text_of(id))),
            Item::Seat => effects.open(Route::InRoom(text_of(room.me))),
            Item::AddComputer => room.add_computer(|id| words::computer_in_room(id, 1)),
            Item::Say => self.choose(Choice::Phrases, room, context, effects),
            Item::Replay => self.choose(Choice::Replay, room, context, effects),
            Item::Settings => self.choose(Choice::Settings, room, context, effects),
            Item::Close => self.overlay = Some(Overlay::ask(Asked::Close, room, context)),
        }
    }

    pub(super) fn choose(
        &mut self,
        choice: Choice,
        room: &mut Room,
        context: &Context,
        effects: &mut Effects,
    ) {
        if let Choice::Sound(button) = choice {
            return effects.change_settings(button.toggle(context));
        }
        let table = room
            .contest
            .as_ref()
            .and_then(|contest| Some((contest.round().table()?, contest.seat?)));
        let (offer, has_moved) =
            table.map_or((None, false), |(table, seat)| (table.offer, table.has_moved(seat)));
        match (choice, self.overlay.take()) {
            (Choice::Confirm, Some(Overlay::Asking(asked, _))) => {
                self.go_through(asked, room, context)
            }
            (Choice::Pause, _) => {
                let menu = self
                    .play
                    .as_ref()
                    .zip(room.contest.as_ref())
                    .map(|(play, contest)| play.menu(room, contest, context));
                self.overlay = menu.map(Overlay::list);
            }
            (Choice::Phrases, _) => self.overlay = Some(Overlay::phrases()),
            (Choice::Say(phrase), _) => room.say(phrase),
            (Choice::Resign(_), _) => {
                self.overlay = Some(Overlay::ask(Asked::Resign, room, context))
            }
            (Choice::Leave, _) if room.is_playing() => {
                self.overlay = Some(Overlay::ask(Asked::Leave, room, context))
            }
            (Choice::Leave, _) => effects.back(),
            (Choice::Lobby, _) => self.is_in_lobby = true,
            (Choice::Restart, _) => {
                room.set_ready(true);
                self.is_in_lobby = true;
            }
            (Choice::Settings, _) => effects.open(Route::Settings(None)),
            (Choice::Target, _) => {
                room.contest.iter_mut().for_each(|contest| contest.aim_at_next())
            }
            (Choice::Draw, _) => act(room, Deed::Offer(Offer::Draw)),
            (Choice::TakeBack, _) if has_moved => act(room, Deed::Offer(Offer::TakeBack)),
            (Choice::TakeBack, _) => effects.sounds.push(Sound::Refuse),
            (Choice::Accept, _) => {
                offer.into_iter().for_each(|(_, offer)| act(room, Deed::Accept(offer)))
            }
            (Choice::Decline, _) => act(room, Deed::Decline),
            (Choice::Replay, _) => {
                let text = room
                    .contest
                    .as_ref()
                    .and_then(|contest| keeping::replay_text(contest, context));
                text.into_iter().for_each(|text| effects.open(Route::Text(text)));
            }
            (Choice::Review, _) => {
                let route = room.contest.as_ref().and_then(|it| keeping::review(it, context));
                route.into_iter().for_each(|route| effects.open(route));
            }
            (Choice::Share, _) => {
                let link = room.contest.as_ref().and_then(keeping::share_link);
                link.into_iter()
                    .for_each(|link| effects.copy(Request::CopyLink(link), text!("link-copied")));
            }
            _ => {}
        }
    }

    fn go_through(&mut self, asked: Asked, room: &mut Room, context: &Context) {
        let is_on_a_board = room
            .contest
            .as_ref()
            .is_some_and(|it| it.round().table().is_some() && it.can_act(room.now));
        match asked {
            // That is one game of the match.
            Asked::Resign if is_on_a_board => act(room, Deed::Resign),
            Asked::Resign => room.resign(),
            Asked::Leave => {
                room.resign();
                self.leave_by = Some(context.now + LEAVING_MS);
            }
            Asked::Close => room.edit(|state| state.is_closed = true),
        }
    }
}

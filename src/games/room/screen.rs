//! The room as the shell sees it.

use super::choices::{INVITE, RULES};
use super::invite::InvitePage;
use super::lobby::{self, Item};
use super::member_page::MemberPage;
use super::rules_page::RulesPage;
use super::state::RoomScreen;
use super::visit::text_of;
use super::{keeping, wording};
use crate::audio::Music;
use crate::formats::link::{Code, Link};
use crate::net::{Contest, Room, SocketEvent, Standing};
use crate::platform::Input;
use crate::shell::{Context, Effect, Effects, LiveScreen, Route, Screen};
use crate::store::Verdict;
use crate::text::text;
use crate::ui::scenery::Mood;
use crate::ui::words::sentences;
use crate::ui::{Painter, TopBar, page};

impl Screen for RoomScreen {
    fn handle(&mut self, input: &Input, context: &Context, effects: &mut Effects) {
        let shared = self.visit.client.clone();
        let client = &mut *shared.borrow_mut();
        let is_shown = self.shown(client).is_some();
        let watching = self.play.as_mut().zip(client.room.contest.as_mut());
        let is_stray =
            watching.is_some_and(|(play, contest)| play.view.watch(input, contest, context));
        if *input == Input::FocusLost {
            self.visit.hurry();
        }
        let choice = match (&mut self.overlay, self.play.as_mut().filter(|_| is_shown)) {
            (Some(overlay), _) => overlay.handle(input, context, effects),
            (_, Some(play)) => play.handle(input, is_stray, &mut client.room, context, effects),
            _ => {
                let item = self.lobby.handle(input, client, context, effects);
                match item.or(page::is_back_key(input).then_some(Item::Back)) {
                    Some(Item::Back) if client.standing().is_final() => effects.back(),
                    Some(item) => self.choose_in_lobby(item, &mut client.room, context, effects),
                    None => {}
                }
                None
            }
        };
        if let Some(choice) = choice {
            self.choose(choice, &mut client.room, context, effects);
        }
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let client = self.visit.client.borrow();
        match self.shown(&client).zip(client.room.contest.as_ref()) {
            Some((play, contest)) => {
                play.draw(painter, self.overlay.is_none(), &client.room, contest, context)
            }
            None => self.lobby.draw(painter, &client, context),
        }
        self.overlay.iter().for_each(|overlay| overlay.draw(painter, context));
    }

    fn describe(&self, context: &Context) -> String {
        let client = self.visit.client.borrow();
        let own = match (&self.overlay, self.shown(&client).zip(client.room.contest.as_ref())) {
            (Some(overlay), _) => overlay.describe(context),
            (_, Some((play, contest))) => play.describe(&client.room, contest, context),
            _ => return sentences([text!("room"), &self.lobby.describe(&client, context)]),
        };
        let attendance = client.room.state.as_ref().map(wording::attendance).unwrap_or_default();
        sentences([text!("room"), lobby::title(&client), &attendance, &own])
    }

    fn board(&self) -> String {
        self.shown(&self.visit.client.borrow()).map(|play| play.view.board()).unwrap_or_default()
    }

    fn music(&self, _context: &Context) -> Music {
        let play = self.shown(&self.visit.client.borrow()).filter(|play| play.outcome.is_none());
        play.map_or(Music::Off, |play| play.view.music())
    }

    fn game(&self) -> Option<&'static str> {
        let client = self.visit.client.borrow();
        Some(client.room.contest.as_ref()?.game.options.game.name())
    }

    fn mood(&self) -> Mood {
        self.shown(&self.visit.client.borrow()).map(|play| play.view.mood()).unwrap_or_default()
    }

    fn link(&self) -> Option<String> {
        Some(self.visit.client.borrow().link.write())
    }

    fn top_bar(&self, context: &Context) -> Option<TopBar> {
        let play = self.shown(&self.visit.client.borrow())?;
        (self.overlay.is_none() && play.outcome.is_none()).then(|| play.view.top_bar(context))
    }

    fn takes_back_key(&self) -> bool {
        true
    }

    fn is_moving(&self, context: &Context) -> bool {
        let client = self.visit.client.borrow();
        client.room.contest.as_ref().is_some_and(|contest| contest.is_thinking())
            || self.shown(&client).is_some_and(|play| play.is_moving(context))
    }
}

impl LiveScreen for RoomScreen {
    fn route(&self) -> Route {
        let client = self.visit.client.borrow();
        Route::Room(client.link.write(), Some(text_of(client.room.me)))
    }

    fn is_named_by(&self, text: &str) -> bool {
        let code = if let Ok(Link::Room(link)) = text.parse() {
            Some(link.code)
        } else {
            Code::read(text)
        };
        let client = self.visit.client.borrow();
        code == Some(client.link.code) && !client.standing().is_final()
    }

    fn run(&mut self, is_covered: bool, context: &Context, effects: &mut Effects) {
        self.visit.client.borrow_mut().advance(context.now);
        self.follow(is_covered, context, effects);
    }

    fn hear(&mut self, socket: u32, event: &SocketEvent) {
        self.visit.client.borrow_mut().hear(socket, event);
    }

    fn end_frame(
        &mut self,
        is_covered: bool,
        context: &mut Context,
        effects: &mut Effects,
    ) -> bool {
        self.visit
            .client
            .borrow_mut()
            .room
            .contest
            .iter_mut()
            .for_each(|contest| contest.think(context.now));
        self.record(context);
        let has_moved = self.visit.end_frame(context, effects);
        self.play.take_if(|_| has_moved);
        // The host may just have begun another round or match, and the picture must be of that.
        self.follow(is_covered, context, effects);
        let has_ended = self.play.as_ref().is_none_or(|play| play.outcome.is_some());
        if self.leave_by.take_if(|time| has_ended || context.now >= *time).is_some() {
            effects.push(Effect::ShowRoom);
            effects.back();
        }
        has_moved
    }

    fn close(&mut self, context: &mut Context, effects: &mut Effects) {
        self.record(context);
        {
            let client = &mut *self.visit.client.borrow_mut();
            let (standing, room) = (client.standing(), &mut client.room);
            let is_waited_for = room.is_playing() && !standing.is_final();
            let is_out =
                standing == Standing::Removed || !room.is_playing() && !standing.is_final();
            let Room { contest, recorded, .. } = room;
            if is_waited_for {
                effects.push(Effect::Tell(text!("seat-waits").to_owned()));
            } else if let Some(contest) =
                contest.as_ref().filter(|it| is_out && it.game.outcome().is_none())
                && recorded.replace(contest.game.number) != Some(contest.game.number)
            {
                keeping::count(Verdict::Lost, contest, context);
            }
        }
        self.visit.close(context, effects);
    }

    fn open_page(&self, name: &str) -> Box<dyn Screen> {
        match name {
            RULES => Box::new(RulesPage::new(self.visit.client.clone())),
            INVITE => Box::new(InvitePage::new(self.lobby.invite.clone())),
            id => Box::new(MemberPage::new(self.visit.client.clone(), id)),
        }
    }

    fn is_steered(&self) -> bool {
        let client = self.visit.client.borrow();
        let can_steer = |contest: &Contest| {
            contest.can_act(client.room.now) && contest.round().fields().is_some()
        };
        self.overlay.is_none()
            && self.shown(&client).is_some()
            && client.room.contest.as_ref().is_some_and(can_steer)
    }
}

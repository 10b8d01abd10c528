//! One member: their own choices, and what the host can do for them or to them.

use super::visit::{SharedClient, text_of};
use super::wording;
use crate::formats::link::RoomGame;
use crate::net::{Member, Room};
use crate::platform::Input;
use crate::rules::play::Online;
use crate::shell::{Choice, Context, Dialog, Effects, Question, Route, Screen};
use crate::text::text;
use crate::ui::{Cursor, Look, Painter, Sheet, Tone, stepped, words};

#[derive(Clone, Copy)]
enum Item {
    Back,
    Name,
    Watching,
    Game,
    Level,
    Handicap,
    Remove,
}

pub struct MemberPage {
    client: SharedClient,
    id: String,
    cursor: Cursor,
    removing: Option<Question>,
}

impl MemberPage {
    pub fn new(client: SharedClient, id: &str) -> MemberPage {
        MemberPage { client, id: id.to_owned(), cursor: Cursor::on(1), removing: None }
    }

    /// With the room's game. The player's own choices show before the host has heard them.
    fn member(&self, room: &Room) -> Option<(Member, RoomGame)> {
        let state = room.state.as_ref()?;
        let mut member = state.members.iter().find(|member| text_of(member.id) == self.id)?.clone();
        if let Some(own) = room.presence_of(member.id).filter(|_| member.id == room.me) {
            (member.is_watching, member.plays_puyo) =
                (own.is_watching, own.plays_puyo.unwrap_or(member.plays_puyo));
        }
        Some((member, state.options.game))
    }

    fn sheet<'a>(&self, context: &'a Context) -> Sheet<'a, Item> {
        let (mut sheet, room) = (context.sheet(Item::Back), &self.client.borrow().room);
        let Some(((member, game), state)) = self.member(room).zip(room.state.as_ref()) else {
            sheet.paragraph(text!("member-gone"), Tone::Plain);
            return sheet;
        };
        let (is_own, is_host) = (member.id == room.me, room.is_host());
        sheet.paragraph(&member.name, Tone::Accent);
        sheet.paragraph(&text!("matches-won", count = member.wins), Tone::Dim);
        if is_own {
            sheet.control(Item::Name, text!("change-name"), Look::Link);
            sheet.stepper(
                Item::Watching,
                text!("seat"),
                if member.is_watching { text!("watching") } else { text!("seat-plays") },
            );
        }
        if game.is_versus() && (is_own || is_host && member.computer.is_some()) {
            sheet.stepper(Item::Game, text!("game"), wording::game(member.game(game)));
        }
        if let Some(level) = member.computer.filter(|_| is_host) {
            sheet.stepper(Item::Level, text!("level"), level.min(member.game(game).levels()));
        }
        if is_host && (game.is_versus() || game == RoomGame::Chess && state.options.clock.is_some())
        {
            sheet.stepper(Item::Handicap, text!("handicap"), member.handicap);
            sheet.paragraph(
                if game.is_versus() { text!("handicap-attacks") } else { text!("handicap-time") },
                Tone::Dim,
            );
        }
        if is_host && !is_own {
            sheet.buttons(&[(Item::Remove, text!("remove"))]);
        }
        sheet
    }
}

impl Screen for MemberPage {
    fn handle(&mut self, input: &Input, context: &Context, effects: &mut Effects) {
        let chosen = match &mut self.removing {
            Some(question) => {
                let Some(answer) = question.handle(input, context, effects) else { return };
                (answer == Choice::Confirm).then_some((Item::Remove, 0))
            }
            None => effects.operate(&self.sheet(context).form, input, &mut self.cursor),
        };
        let (is_confirmed, room) =
            (self.removing.take().is_some(), &mut self.client.borrow_mut().room);
        let Some((item, step)) = chosen else { return };
        let Some((mut member, game)) = self.member(room) else { return effects.back() };
        match item {
            Item::Back => effects.back(),
            Item::Name => effects.open(Route::Name),
            Item::Watching => room.set_watching(!member.is_watching),
            Item::Game if member.id == room.me => room.set_plays_puyo(!member.plays_puyo),
            Item::Remove if is_confirmed || member.computer.is_some() => {
                room.remove(member.id);
                effects.back();
            }
            Item::Remove => {
                let choices = vec![(Choice::Confirm, text!("remove"))];
                let dialog = Dialog {
                    title: text!("ask-remove"),
                    remark: member.name,
                    choices,
                    ..Dialog::default()
                };
                self.removing = Some(Question::new(dialog, context));
            }
            Item::Game | Item::Level | Item::Handicap => {
                match item {
                    Item::Game => member.plays_puyo ^= true,
                    Item::Handicap => {
                        member.handicap = stepped(member.handicap, step, 0..=Online::MOST_HANDICAP)
                    }
                    _ => {
                        member.computer =
                            member.computer.map(|level| stepped(level, step, 1..=u8::MAX))
                    }
                }
                member.computer =
                    member.computer.map(|level| level.min(member.game(game).levels()));
                member.name = member
                    .computer
                    .map_or(member.name, |level| words::computer_in_room(member.id, level));
                room.edit(|state| {
                    state
                        .members
                        .iter_mut()
                        .filter(|it| it.id == member.id)
                        .for_each(|it| it.clone_from(&member))
                });
            }
        }
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        self.sheet(context).draw(painter, text!("seat"), &self.cursor);
        self.removing.iter().for_each(|question| question.draw(painter, context));
    }

    fn describe(&self, context: &Context) -> String {
        let page = || self.sheet(context).describe(text!("seat"), &self.cursor);
        self.removing.as_ref().map_or_else(page, |question| question.describe(context))
    }

    fn takes_every_key(&self) -> bool {
        self.removing.is_some()
    }
}

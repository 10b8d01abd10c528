//! The room between matches: who is there, Ready, and the ways to its other pages.

use super::invite::Invite;
use super::wording;
use crate::net::{Client, Id, Member, Room, Standing, State};
use crate::platform::Input;
use crate::shell::{Context, Effects};
use crate::text::text;
use crate::ui::{Cursor, Icon, Look, Painter, Rect, Sheet, Style, Tone, page};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Back,
    /// Ready, or during a match the way to it.
    Ready,
    CopyLink,
    Qr,
    Member(Id),
    AddComputer,
    Rules,
    Seat,
    Say,
    Replay,
    Settings,
    Close,
}

pub struct Lobby {
    pub invite: Invite,
    cursor: Cursor,
    /// Rows come and go, and the focus stays with its item.
    focus: Item,
}

struct Layout<'a> {
    sheet: Sheet<'a, Item>,
    rows: Vec<(&'a Member, Rect)>,
    qr: Rect,
}

/// The card that has the focus at first.
fn add_ready(sheet: &mut Sheet<Item>, room: &Room) {
    let state = room.state.as_ref();
    let is_seated =
        state.is_none_or(|it| it.member(room.me).is_none_or(|own| it.seated().contains(&own)));
    let is_alone = state.is_none_or(|it| it.seated().len() < 2);
    let (label, icon, summary) = match room.is_ready(room.me) {
        _ if state.and_then(State::running).is_some() => {
            (text!("to-the-match"), Icon::PLAY, text!("match-is-on"))
        }
        true if is_alone => (text!("you-are-ready"), Icon::TICK, text!("ready-alone")),
        true => (text!("you-are-ready"), Icon::TICK, text!("ready-waiting")),
        false if is_alone && state.is_some() => (text!("ready"), Icon::PLAY, text!("ready-invite")),
        false if is_seated => (text!("ready"), Icon::PLAY, text!("ready-advice")),
        false => (text!("ready"), Icon::PLAY, text!("ready-watching")),
    };
    sheet.control(Item::Ready, label, Look::Card { icon, summary, note: String::new() });
}

/// If it is too long, the name gives way and "(you)" stays.
fn name_in_row(member: &Member, room: &Room, width: i32, context: &Context) -> String {
    let (unit, atlas) = (context.metrics.unit, &context.atlas);
    let marked = |name: &str| match member.id == room.me {
        true => text!("own-name", name = name),
        false => name.to_owned(),
    };
    // The score and the crown stand at the right of the name.
    let free = width - 46 * unit - atlas.width(&marked(""), Style::measure(unit));
    marked(&atlas.shortened(&member.name, free - unit, Style::measure(unit)))
}

impl Lobby {
    pub fn new(invite: Invite) -> Lobby {
        Lobby { invite, cursor: Cursor::on(1), focus: Item::Ready }
    }

    pub fn focus_on_ready(&mut self) {
        (self.cursor, self.focus) = (Cursor::on(1), Item::Ready);
    }

    fn layout<'a>(&self, client: &'a Client, context: &'a Context) -> Layout<'a> {
        let (room, metrics, standing) = (&client.room, context.metrics, client.standing());
        let (mut sheet, mut rows, mut qr) =
            (context.sheet(Item::Back), Vec::new(), Rect::default());
        let carriers = text!("carried-by", hosts = wording::list(&client.link.hosts_besides(&[])));
        let Some(state) = room.state.as_ref().filter(|_| standing == Standing::In) else {
            sheet.paragraph(&wording::trouble(client), Tone::Plain);
            if standing == Standing::Connecting {
                add_ready(&mut sheet, room);
                sheet.paragraph(&carriers, Tone::Dim);
            } else {
                sheet.buttons(&[(Item::Back, text!("leave-room"))]);
            }
            return Layout { sheet, rows, qr };
        };
        let (wide, gap) = (page::column(metrics, 420), 10 * metrics.unit);
        let is_wide = wide.w >= 300 * metrics.unit;
        sheet.column = if is_wide { wide.column(0, 2, gap) } else { sheet.column };
        sheet.paragraph(&wording::trouble(client), Tone::Accent);
        let last = room.contest.as_ref().and_then(|it| Some(wording::verdict(it.outcome()?, it)));
        sheet.paragraph(last.as_deref().unwrap_or_default(), Tone::Accent);
        add_ready(&mut sheet, room);
        let invitation = [(Item::CopyLink, text!("copy-link")), (Item::Qr, text!("qr-code"))];
        sheet.buttons(&invitation[..1 + usize::from(self.invite.has_qr() && !is_wide)]);
        sheet.paragraph(&wording::attendance(state), Tone::Dim);
        for member in &state.members {
            let name = name_in_row(member, room, sheet.column.w, context);
            let look = Look::Detailed(wording::details(member, room, state));
            rows.push((member, sheet.control(Item::Member(member.id), &name, look)));
        }
        if room.is_host() && state.seated().len() < state.options.game.seats() {
            sheet.buttons(&[(Item::AddComputer, text!("add-computer"))]);
        }
        sheet.column = if is_wide { wide.column(1, 2, gap) } else { sheet.column };
        let rules = if room.is_host() { text!("change-rules") } else { text!("rules") };
        sheet.control(Item::Rules, rules, Look::Detailed(wording::rules(&state.options)));
        sheet.buttons(&[(Item::Seat, text!("name-and-seat")), (Item::Say, text!("say"))]);
        let more = [
            Some((Item::Settings, text!("settings"))),
            last.map(|_| (Item::Replay, text!("replay"))),
            room.is_host().then(|| (Item::Close, text!("close-room"))),
        ];
        Vec::from_iter(more.into_iter().flatten())
            .chunks(if is_wide { 3 } else { 2 })
            .for_each(|row| sheet.buttons(row));
        sheet.paragraph(&self.invite.code(), Tone::Plain);
        sheet.paragraph(&carriers, Tone::Dim);
        if is_wide {
            let room = metrics.safe.bottom() - sheet.column.y - 4 * metrics.unit;
            qr = self.invite.place_qr(&mut sheet, room.max(90 * metrics.unit));
        }
        Layout { sheet, rows, qr }
    }

    fn cursor_in(&self, sheet: &Sheet<Item>) -> Cursor {
        let mut cursor = self.cursor;
        if sheet.form.focused(&cursor) != Some(self.focus) {
            sheet.form.refocus(self.focus, &mut cursor);
        }
        cursor
    }

    pub fn handle(
        &mut self,
        input: &Input,
        client: &Client,
        context: &Context,
        effects: &mut Effects,
    ) -> Option<Item> {
        let sheet = self.layout(client, context).sheet;
        self.cursor = self.cursor_in(&sheet);
        let before = self.cursor.focus();
        let chosen = effects.operate(&sheet.form, input, &mut self.cursor);
        if self.cursor.focus() != before {
            self.focus = sheet.form.focused(&self.cursor).unwrap_or(self.focus);
        }
        Some(chosen?.0)
    }

    pub fn draw(&self, painter: &mut Painter, client: &Client, context: &Context) {
        let Layout { sheet, rows, qr } = self.layout(client, context);
        let (cursor, unit, theme) = (self.cursor_in(&sheet), context.metrics.unit, painter.theme);
        sheet.draw_with(painter, title(client), &cursor, |painter, dy| {
            for (member, row) in rows {
                let is_lit = sheet.form.focused(&cursor) == Some(Item::Member(member.id));
                let color = if is_lit { theme.on_accent } else { theme.accent };
                let mut line = row
                    .moved(0, dy - unit)
                    .inset_by(5 * unit, 0)
                    .centered(row.w - 10 * unit, 22 * unit)
                    .cut_top(11 * unit);
                if member.wins > 0 {
                    let (wins, style) = (member.wins.to_string(), Style::text(unit, color));
                    painter.text(&wins, line.cut_right(painter.width(&wins, style)), style);
                    painter.icon(Icon::STAR, line.cut_right(11 * unit), unit, color);
                }
                if client.room.state.as_ref().is_some_and(|state| state.host == member.id) {
                    painter.icon(Icon::CROWN, line.cut_right(11 * unit), unit, color);
                }
            }
            self.invite.draw_qr(painter, qr.moved(0, dy));
        });
    }

    pub fn describe(&self, client: &Client, context: &Context) -> String {
        let sheet = self.layout(client, context).sheet;
        sheet.describe(title(client), &self.cursor_in(&sheet))
    }
}

pub fn title(client: &Client) -> &'static str {
    client.room.state.as_ref().map_or(text!("room"), |state| wording::game(state.options.game))
}

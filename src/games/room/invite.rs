//! The ways to bring a friend: the room's link as a QR code, and its code in letters.

use qrcodegen::{QrCode, QrCodeEcc};

use crate::formats::link::RoomLink;
use crate::platform::Input;
use crate::shell::{Context, Effects, Request, Screen};
use crate::text::text;
use crate::ui::{Color, Cursor, Painter, Rect, Sheet, Tone};

/// The white margin that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

#[derive(Clone)]
pub struct Invite {
    link: RoomLink,
    /// With no address there is nothing that a phone could open.
    qr: Option<QrCode>,
}

impl Invite {
    pub fn new(link: &RoomLink, context: &Context) -> Invite {
        let address =
            (!context.site.address.is_empty()).then(|| context.site.address_of(&link.write()));
        Invite {
            link: link.clone(),
            qr: address.and_then(|it| QrCode::encode_text(&it, QrCodeEcc::Low).ok()),
        }
    }

    pub fn has_qr(&self) -> bool {
        self.qr.is_some()
    }

    pub fn code(&self) -> String {
        text!("code-is", code = self.link.code.grouped())
    }

    pub fn copy(&self, effects: &mut Effects) {
        effects.copy(Request::CopyLink(self.link.write()), text!("invite-copied"));
    }

    /// Takes room for the QR code, no higher than `most`.
    pub fn place_qr<A: Copy>(&self, sheet: &mut Sheet<A>, most: i32) -> Rect {
        let Some(modules) = self.qr.as_ref().map(|qr| qr.size() + 2 * QUIET_ZONE) else {
            return Rect::default();
        };
        let side = (sheet.column.w.min(most) / modules).max(2) * modules;
        sheet.take(side).centered(side, side)
    }

    /// Black on white in every theme.
    pub fn draw_qr(&self, painter: &mut Painter, place: Rect) {
        let Some(qr) = self.qr.as_ref().filter(|_| place.w > 0) else { return };
        let cell = place.w / (qr.size() + 2 * QUIET_ZONE);
        let corner = Rect { w: cell, h: cell, ..place.inset(QUIET_ZONE * cell) };
        painter.fill(place, Color::hex(0xffffff));
        for (x, y) in (0..qr.size()).flat_map(|y| (0..qr.size()).map(move |x| (x, y))) {
            if qr.get_module(x, y) {
                painter.fill(corner.moved(x * cell, y * cell), Color::hex(0));
            }
        }
    }
}

pub struct InvitePage {
    invite: Invite,
    cursor: Cursor,
}

impl InvitePage {
    pub fn new(invite: Invite) -> InvitePage {
        InvitePage { invite, cursor: Cursor::on(0) }
    }

    fn sheet<'a>(&self, context: &'a Context) -> (Sheet<'a, ()>, Rect) {
        let mut sheet = context.sheet(());
        let room = context.metrics.safe.bottom() - sheet.column.y - 18 * context.metrics.unit;
        let qr = self.invite.place_qr(&mut sheet, room);
        sheet.paragraph(&self.invite.code(), Tone::Accent);
        sheet.paragraph(text!("invite-advice"), Tone::Dim);
        (sheet, qr)
    }
}

impl Screen for InvitePage {
    fn handle(&mut self, input: &Input, context: &Context, effects: &mut Effects) {
        if effects.operate(&self.sheet(context).0.form, input, &mut self.cursor).is_some() {
            effects.back();
        }
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let (sheet, qr) = self.sheet(context);
        sheet.draw_with(painter, text!("qr-code"), &self.cursor, |painter, dy| {
            self.invite.draw_qr(painter, qr.moved(0, dy))
        });
    }

    fn describe(&self, context: &Context) -> String {
        self.sheet(context).0.describe(text!("qr-code"), &self.cursor)
    }
}

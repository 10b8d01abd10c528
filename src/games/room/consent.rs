//! The question before a link's own brokers are contacted.

use super::wording::list;
use crate::formats::link::RoomLink;
use crate::platform::Input;
use crate::shell::{Context, Effect, Effects, Route, Screen};
use crate::text::text;
use crate::ui::{Cursor, Painter, Sheet, Tone};

pub struct Consent {
    link: String,
    hosts: String,
    cursor: Cursor,
}

impl Consent {
    /// It opens on Cancel.
    pub fn new(link: &RoomLink, known: &[String]) -> Consent {
        Consent {
            link: link.write(),
            hosts: list(&link.hosts_besides(known)),
            cursor: Cursor::on(1),
        }
    }

    fn sheet<'a>(&self, context: &'a Context) -> Sheet<'a, bool> {
        let mut sheet = context.sheet(false);
        sheet.paragraph(text!("consent-question"), Tone::Plain);
        sheet.paragraph(&self.hosts, Tone::Accent);
        sheet.paragraph(text!("consent-meaning"), Tone::Dim);
        sheet.buttons(&[(false, text!("cancel")), (true, text!("connect"))]);
        sheet
    }
}

impl Screen for Consent {
    fn handle(&mut self, input: &Input, context: &Context, effects: &mut Effects) {
        match effects.operate(&self.sheet(context).form, input, &mut self.cursor) {
            Some((true, _)) => effects.push(Effect::Replace(Route::Room(self.link.clone(), None))),
            Some((false, _)) => effects.back(),
            None => {}
        }
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        self.sheet(context).draw(painter, text!("consent-title"), &self.cursor);
    }

    fn describe(&self, context: &Context) -> String {
        self.sheet(context).describe(text!("consent-title"), &self.cursor)
    }

    fn link(&self) -> Option<String> {
        Some(self.link.clone())
    }
}

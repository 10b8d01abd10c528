//! A first bag, and the openers that it allows.

use super::openers::{self, LEARNED, Opener};
use crate::formats::fumen;
use crate::formats::link::{CoachLink, Link, TetrisLink, Topic};
use crate::games::tetris::view::draw_preview;
use crate::platform::Input;
use crate::rules::tetris::Kind;
use crate::shell::{Context, Effect, Effects, Request, Route, Screen};
use crate::text::text;
use crate::ui::words::sentences;
use crate::ui::{Cursor, Look, Painter, Rect, Sheet, Tone};

#[derive(Clone, Copy)]
enum Choice {
    Back,
    Opener(Opener),
    NewBag,
    Paste,
}

pub struct OpenerPage {
    seed: String,
    bag: Vec<Kind>,
    /// Each with whether the bag allows it.
    openers: Vec<(Opener, bool)>,
    cursor: Cursor,
}

fn link(topic: Topic) -> String {
    CoachLink { game: "tetris", topic }.write()
}

impl OpenerPage {
    pub fn new(seed: String) -> OpenerPage {
        let bag = openers::bag(&seed);
        let openers = openers::all().map(|it| (it, it.task(&bag).is_some())).collect();
        OpenerPage { seed, bag, openers, cursor: Cursor::on(1) }
    }

    fn link_with(seed: String) -> String {
        link(Topic::Openers { opener: None, seed: Some(seed) })
    }

    /// With the places of the bag and of each opener's picture.
    fn sheet<'a>(&self, context: &'a Context) -> (Sheet<'a, Choice>, Rect, Vec<(Opener, Rect)>) {
        let (mut sheet, unit, mut pictures) =
            (context.sheet(Choice::Back), context.metrics.unit, Vec::new());
        let bag = sheet.take(sheet.column.w / 10);
        sheet.buttons(&[
            (Choice::NewBag, text!("opener-new-bag")),
            (Choice::Paste, text!("opener-paste")),
        ]);
        for (heading, is_allowed) in
            [(text!("opener-allowed"), true), (text!("opener-others"), false)]
        {
            let openers = self.openers.iter().filter(|it| it.1 == is_allowed).map(|it| it.0);
            sheet.paragraph(openers.clone().next().map_or("", |_| heading), Tone::Accent);
            for opener in openers {
                let details = match context.store.progress().mark(opener.id) {
                    LEARNED.. => text!("learned").to_owned(),
                    builds => text!("opener-builds", builds = builds, needed = LEARNED),
                };
                let mut row = sheet.control(
                    Choice::Opener(opener),
                    text!(opener.id),
                    Look::Detailed(details),
                );
                pictures.push((
                    opener,
                    row.cut_right(50 * unit).inset_by(3 * unit, 3 * unit).moved(0, -unit),
                ));
            }
        }
        (sheet, bag, pictures)
    }
}

impl Screen for OpenerPage {
    fn handle(&mut self, input: &Input, context: &Context, effects: &mut Effects) {
        let Some((choice, _)) =
            effects.operate(&self.sheet(context).0.form, input, &mut self.cursor)
        else {
            return;
        };
        match choice {
            Choice::Back => effects.back(),
            Choice::Opener(opener) => {
                effects.open(Route::Link(opener.link(Some(self.seed.clone()))))
            }
            Choice::NewBag => effects.push(Effect::Replace(Route::Link(OpenerPage::link_with(
                context.fresh_seed_text(),
            )))),
            Choice::Paste => effects.request(Request::Paste),
        }
    }

    fn paste(&mut self, text: &str, effects: &mut Effects) -> bool {
        let read = match text.parse() {
            Ok(Link::Tetris(TetrisLink { fumen: Some(pages), .. })) => Ok(pages),
            _ if fumen::is_meant(text) => fumen::read(text),
            _ => return false,
        };
        match read {
            Ok(pages) => effects.open(Route::Link(link(Topic::Fumen(pages)))),
            Err(cause) => effects.warn(text!("bad-fumen", cause = cause.to_string())),
        }
        true
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let (sheet, bag, pictures) = self.sheet(context);
        sheet.draw_with(painter, text!("mode-openers"), &self.cursor, |painter, dy| {
            for (index, &kind) in (0..).zip(&self.bag) {
                draw_preview(
                    painter,
                    bag.column(index, 7, 0).moved(0, dy),
                    (bag.w / 32).max(1),
                    kind,
                    true,
                );
            }
            for (opener, place) in pictures {
                let rows = opener.pictures().next().unwrap_or_default();
                painter.diagram(&rows.join(" "), place.moved(0, dy));
            }
        });
    }

    fn describe(&self, context: &Context) -> String {
        let allowed =
            Vec::from_iter(self.openers.iter().filter(|it| it.1).map(|it| text!(it.0.id)));
        let bag = String::from_iter(self.bag.iter().map(|it| it.letter()));
        sentences([
            text!("mode-openers"),
            &text!(
                "opener-status",
                bag = bag,
                count = allowed.len(),
                openers = allowed.join(text!("comma"))
            ),
            &self.sheet(context).0.form.describe(&self.cursor),
        ])
    }

    fn link(&self) -> Option<String> {
        Some(OpenerPage::link_with(self.seed.clone()))
    }

    fn own_route(&self) -> Option<Route> {
        self.link().map(Route::Link)
    }
}

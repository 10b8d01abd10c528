//! One game's modes and options.

use crate::audio::Music;
use crate::platform::Input;
use crate::screens::catalogue::{Dial, Listing};
use crate::screens::help::Help;
use crate::screens::records::RecordsPage;
use crate::screens::{Context, Goto, Request, Screen, chess, page};
use crate::ui::words::grouped;
use crate::ui::{Cursor, Form, Look, Metrics, Painter, Rect};

#[derive(Clone, Copy)]
enum Choice {
    Back,
    Continue,
    Mode(usize),
    Dial(usize),
    Help,
    Scores,
}

pub struct Modes {
    game: &'static Listing,
    /// The index of each dial's value.
    values: Vec<usize>,
    cursor: Cursor,
}

impl Modes {
    pub fn new(game: &'static Listing) -> Modes {
        Modes {
            game,
            values: game.dials.iter().map(|dial| dial.usual).collect(),
            cursor: Cursor::on(1),
        }
    }

    fn value(&self, dial: usize) -> &'static str {
        self.game.dials[dial].values.split(' ').nth(self.values[dial]).unwrap_or_default()
    }

    /// The link of this game's latest unfinished play.
    fn unfinished<'a>(&self, context: &'a Context) -> Option<&'a str> {
        context
            .store
            .games()
            .all()
            .iter()
            .map(|saved| saved.link.as_str())
            .find(|link| link.starts_with(self.game.name))
    }

    fn link(&self, mode: &str) -> String {
        let mut link = format!("{}/{mode}?", self.game.name);
        for (index, dial) in
            self.game.dials.iter().enumerate().filter(|(_, dial)| dial.modes.contains(&mode))
        {
            link += &format!("{}={}&", dial.option, self.value(index));
        }
        link
    }

    fn card_height(metrics: Metrics) -> i32 {
        metrics.target.max(metrics.safe.h / 12).clamp(28 * metrics.unit, 34 * metrics.unit)
    }

    /// The poster, and the column of choices: side by side, or the poster in what is left above.
    fn places(&self, context: &Context) -> (Rect, Rect) {
        let (metrics, unit, game) = (context.metrics, context.metrics.unit, self.game);
        let cards = game.modes.len() as i32 + i32::from(self.unfinished(context).is_some());
        let gap = 3 * unit;
        let height = cards * (Self::card_height(metrics) + gap)
            + (game.dials.len() as i32 + 1) * (metrics.target + gap);
        let is_wide = metrics.safe.w >= 300 * unit && metrics.safe.w > metrics.safe.h;
        let mut area = page::column(metrics, if is_wide { 380 } else { 200 });
        area.h = metrics.safe.bottom() - 6 * unit - area.y;
        let spare = (area.h - height).max(0);
        if is_wide {
            let poster = area.cut_left(area.w * 2 / 5).inset_by(6 * unit, 0);
            (poster, area.moved(0, spare / 2))
        } else {
            let poster = area.cut_top(if spare > 50 * unit { spare.min(220 * unit) } else { 0 });
            (Rect { h: poster.h - 6 * unit, ..poster }, area)
        }
    }

    fn form(&self, context: &Context) -> Form<Choice> {
        let (metrics, gap) = (context.metrics, 3 * context.metrics.unit);
        let mut form = page::form(metrics, Choice::Back);
        let (_, mut column) = self.places(context);
        let mut row = |height| Rect { h: height, ..column.cut_top(height + gap) };
        if self.unfinished(context).is_some() {
            let look = Look::Card { summary: "Your unfinished game", note: String::new() };
            form.add(Choice::Continue, row(Self::card_height(metrics)), "Continue", look);
        }
        for (index, mode) in self.game.modes.iter().enumerate() {
            let best =
                context.store.scores().table(&format!("{}/{}", self.game.name, mode.name)).first();
            // That table is for the usual number of colours.
            let is_usual =
                |(dial, &value): (&Dial, &usize)| dial.option != "colours" || value == dial.usual;
            let best = best.filter(|_| self.game.dials.iter().zip(&self.values).all(is_usual));
            let note = best.map(|best| format!("Best {}", grouped(best.score))).unwrap_or_default();
            form.add(
                Choice::Mode(index),
                row(Self::card_height(metrics)),
                mode.title,
                Look::Card { summary: mode.summary, note },
            );
            for (index, dial) in self
                .game
                .dials
                .iter()
                .enumerate()
                .filter(|(_, dial)| dial.modes.last() == Some(&mode.name))
            {
                form.add(
                    Choice::Dial(index),
                    row(metrics.target),
                    dial.label,
                    Look::Stepper(
                        if self.value(index) == "0" { "Off" } else { self.value(index) }.to_owned(),
                    ),
                );
            }
        }
        let pages = row(metrics.target);
        form.add(Choice::Help, pages.column(0, 2, gap), "How to play", Look::Button);
        form.add(Choice::Scores, pages.column(1, 2, gap), "High scores", Look::Button);
        form.end_scrolling(pages.bottom() + gap);
        form
    }
}

impl Screen for Modes {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Option<Goto> {
        if let (Input::Paste(text), true) = (input, self.game.name == chess::LISTING.name) {
            return chess::import(text.clone(), context);
        }
        if page::is_back_key(input) {
            return Some(Goto::Back);
        }
        Some(match context.operate(&self.form(context), input, &mut self.cursor)? {
            (Choice::Back, _) => Goto::Back,
            (Choice::Continue, _) => Goto::Play(self.unfinished(context)?.to_owned()),
            (Choice::Mode(index), _) => Goto::Play(self.link(self.game.modes[index].name)),
            (Choice::Dial(index), step) => {
                let count = self.game.dials[index].values.split(' ').count() as i32;
                self.values[index] = (self.values[index] as i32 + step).rem_euclid(count) as usize;
                return None;
            }
            (Choice::Help, _) => Goto::Open(Box::new(Help::new(self.game, context))),
            (Choice::Scores, _) => Goto::Open(Box::new(RecordsPage::new(self.game.name, context))),
        })
    }

    fn return_to(&mut self, context: &mut Context) {
        context.requests.push(Request::ShowLink(String::new()));
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        self.game.draw_poster(painter, self.places(context).0);
        page::draw(painter, self.game.title, &self.form(context), &self.cursor);
    }

    fn describe(&self, context: &Context) -> String {
        format!("Menu. {}. {}.", self.game.title, self.form(context).describe(&self.cursor))
    }

    fn music(&self, _context: &Context) -> Music {
        self.game.tune.map_or(Music::Off, Music::Ready)
    }
}

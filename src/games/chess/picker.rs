//! Choosing one game from a PGN file of many, a page at a time.

use crate::formats::pgn::{self, Summary};
use crate::platform::Input;
use crate::shell::{Context, Effects, Route, Screen};
use crate::text::text;
use crate::ui::words::sentences;
use crate::ui::{Cursor, Form, Look, Painter, Rect, Style, page};

const PER_PAGE: usize = 10;

#[derive(Clone, Copy)]
enum Choice {
    Back,
    /// A stepper that turns this many pages.
    Turn(usize),
    Game(usize),
}

pub struct Picker {
    text: String,
    games: Vec<Summary>,
    page: usize,
    cursor: Cursor,
}

impl Picker {
    pub fn new(text: String, games: Vec<Summary>) -> Picker {
        Picker { text, games, page: 0, cursor: Cursor::on(1) }
    }

    fn pages(&self) -> usize {
        self.games.len().div_ceil(PER_PAGE)
    }

    fn form(&self, context: &Context) -> Form<Choice> {
        let (metrics, unit) = (context.metrics, context.metrics.unit);
        let mut form = page::form(metrics, Choice::Back);
        let mut column = page::column(metrics, 320);
        let width = column.w - 14 * unit;
        let mut row = |least_units: i32| {
            let h = metrics.target.max(least_units * unit);
            Rect { h, ..column.cut_top(h + 2 * unit) }
        };
        let first = self.page * PER_PAGE;
        for pages in [1, 10, 100].into_iter().filter(|&pages| pages < self.pages()) {
            let words = if pages == 1 {
                text!("picker-from", first = first + 1, count = self.games.len())
            } else {
                text!("picker-skip", count = pages * PER_PAGE)
            };
            form.add(Choice::Turn(pages), row(0), "", Look::Stepper(words));
        }
        for (index, game) in self.games.iter().enumerate().skip(first).take(PER_PAGE) {
            let [white, black] =
                [&game.white, &game.black].map(|name| if name.is_empty() { "?" } else { name });
            let fitted =
                |words: String| context.atlas.shortened(&words, width, Style::measure(unit));
            let look = Look::Detailed(fitted(format!("{}  {}", game.result, game.date)));
            form.add(
                Choice::Game(index),
                row(28),
                &fitted(format!("{}. {white} - {black}", index + 1)),
                look,
            );
        }
        form.end_scrolling(row(0).y + 4 * unit);
        form
    }
}

impl Screen for Picker {
    fn handle(&mut self, input: &Input, context: &Context, effects: &mut Effects) {
        match effects.operate(&self.form(context), input, &mut self.cursor) {
            Some((Choice::Back, _)) => effects.back(),
            Some((Choice::Turn(pages), step)) => {
                self.page = (self.page as i32 + step * pages as i32)
                    .clamp(0, self.pages() as i32 - 1) as usize
            }
            Some((Choice::Game(index), _)) => {
                match pgn::read_listed(&self.text, &self.games[index]) {
                    Ok(_) => effects
                        .open(Route::Text(self.text[self.games[index].range.clone()].to_owned())),
                    Err(cause) => effects.warn(text!(
                        "picker-refused",
                        number = index + 1,
                        cause = cause.to_string()
                    )),
                }
            }
            None => {}
        }
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        page::draw(painter, text!("picker-title"), &self.form(context), &self.cursor);
    }

    fn describe(&self, context: &Context) -> String {
        sentences([
            text!("picker-status", count = self.games.len()),
            self.form(context).describe(&self.cursor),
        ])
    }
}

//! A page for typing the seed of the next games, by keys or on the screen.

use std::cell::RefCell;
use std::rc::Rc;

use crate::platform::Input;
use crate::screens::{Context, Goto, Screen, page};
use crate::ui::{Cursor, Form, Look, Metrics, Painter, Rect, Style};

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz0123456789-";
/// What is typed here. A link's seed can be longer.
const MOST_LETTERS: usize = 64;

#[derive(Clone, Copy)]
enum Choice {
    Done,
    Letter(char),
    Delete,
    Random,
}

pub struct SeedPage {
    /// Shared with the page that opened this one. Empty means a new seed for each game.
    seed: Rc<RefCell<String>>,
    cursor: Cursor,
}

fn field(metrics: Metrics) -> Rect {
    Rect { h: metrics.target, ..page::column(metrics, 280) }
}

fn form(metrics: Metrics) -> Form<Choice> {
    let (mut form, field, gap) =
        (page::form(metrics, Choice::Done), field(metrics), 2 * metrics.unit);
    let row = |index: i32| field.moved(0, (index + 1) * (metrics.target + gap) + gap);
    for (index, (choice, label)) in
        (0..).zip([(Choice::Done, "Done"), (Choice::Delete, "Delete"), (Choice::Random, "Random")])
    {
        form.add(choice, row(0).column(index, 3, gap), label, Look::Button);
    }
    let across = ((field.w + gap) / (metrics.target + gap)).clamp(1, 10);
    for (index, letter) in (0..).zip(LETTERS.chars()) {
        let key = row(1 + index / across).column(index % across, across, gap);
        form.add(Choice::Letter(letter), key, &letter.to_string(), Look::Button);
        form.end_scrolling(key.bottom() + gap);
    }
    form
}

impl SeedPage {
    pub fn new(seed: Rc<RefCell<String>>) -> SeedPage {
        SeedPage { seed, cursor: Cursor::on(1) }
    }
}

impl Screen for SeedPage {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Option<Goto> {
        let mut seed = self.seed.borrow_mut();
        let choice = match input {
            _ if page::is_back_key(input) => Some(Choice::Done),
            Input::Typed(letter) => Some(Choice::Letter(*letter)),
            Input::KeyDown { key, .. } if key == "Backspace" || key == "Delete" => {
                Some(Choice::Delete)
            }
            // W, A, S and D write here, and don't move.
            Input::KeyDown { key, .. } if key.starts_with("Key") => return None,
            Input::Paste(text) => {
                *seed = text
                    .trim_ascii()
                    .lines()
                    .next()
                    .unwrap_or_default()
                    .chars()
                    .take(MOST_LETTERS)
                    .collect();
                None
            }
            _ => None,
        };
        match choice
            .or_else(|| Some(context.operate(&form(context.metrics), input, &mut self.cursor)?.0))?
        {
            Choice::Letter(letter) if seed.len() < MOST_LETTERS => seed.push(letter),
            Choice::Letter(_) => {}
            Choice::Delete => _ = seed.pop(),
            Choice::Random => {
                seed.clear();
                return Some(Goto::Back);
            }
            Choice::Done => return Some(Goto::Back),
        }
        None
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let (unit, theme, form) = (context.metrics.unit, painter.theme, form(context.metrics));
        let (field, seed) =
            (field(context.metrics).moved(0, -form.scroll(&self.cursor)), self.seed.borrow());
        let (text, style) = match seed.is_empty() {
            true => ("Same seed, same pieces", Style::text(unit, theme.dim_text)),
            // Not the heavy type, which has only capitals: `a7` and `A7` deal different pieces.
            false => (seed.as_str(), Style::text(2 * unit, theme.accent)),
        };
        painter.plate(field, theme.cell, theme.edge);
        painter.text(&painter.shortened(text, field.w - 8 * unit, style), field, style.centered());
        page::draw(painter, "Seed", &form, &self.cursor);
    }

    fn describe(&self, context: &Context) -> String {
        format!("Seed {}. {}.", self.seed.borrow(), form(context.metrics).describe(&self.cursor))
    }

    fn takes_every_key(&self) -> bool {
        true
    }
}

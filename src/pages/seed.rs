//! A page for typing the seed of the next games, by keys or on the screen.

use crate::platform::Input;
use crate::shell::{Context, Effect, Effects, Screen};
use crate::text::text;
use crate::ui::words::sentences;
use crate::ui::{Cursor, Form, Look, Metrics, Painter, Rect, Style, page};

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
    cursor: Cursor,
}

fn field(metrics: Metrics) -> Rect {
    Rect { h: metrics.target, ..page::column(metrics, 280) }
}

fn form(metrics: Metrics) -> Form<Choice> {
    let (mut form, field, gap) =
        (page::form(metrics, Choice::Done), field(metrics), 2 * metrics.unit);
    let row = |index: i32| field.moved(0, (index + 1) * (metrics.target + gap) + gap);
    for (index, (choice, label)) in (0..).zip([
        (Choice::Done, text!("done")),
        (Choice::Delete, text!("delete")),
        (Choice::Random, text!("seed-random")),
    ]) {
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
    pub fn new() -> SeedPage {
        SeedPage { cursor: Cursor::on(1) }
    }
}

impl Screen for SeedPage {
    fn handle(&mut self, input: &Input, context: &Context, effects: &mut Effects) {
        let mut seed = context.typed_seed.clone();
        let choice = match input {
            _ if page::is_back_key(input) => Some(Choice::Done),
            Input::Typed(letter) => Some(Choice::Letter(*letter)),
            Input::KeyDown { key, .. } if key == "Backspace" || key == "Delete" => {
                Some(Choice::Delete)
            }
            // W, A, S and D write here, and don't move.
            Input::KeyDown { key, .. } if key.starts_with("Key") => return,
            Input::Paste(text) => {
                seed = text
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
        let pressed = || Some(effects.operate(&form(context.metrics), input, &mut self.cursor)?.0);
        match choice.or_else(pressed) {
            Some(Choice::Letter(letter)) if seed.len() < MOST_LETTERS => seed.push(letter),
            Some(Choice::Letter(_)) | None => {}
            Some(Choice::Delete) => _ = seed.pop(),
            Some(Choice::Random) => {
                seed.clear();
                effects.back();
            }
            Some(Choice::Done) => effects.back(),
        }
        effects.push(Effect::SetSeed(seed));
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let (unit, theme, form) = (context.metrics.unit, painter.theme, form(context.metrics));
        let (field, seed) =
            (field(context.metrics).moved(0, -form.scroll(&self.cursor)), &context.typed_seed);
        let (text, style) = match seed.is_empty() {
            true => (text!("seed-advice"), Style::text(unit, theme.dim_text)),
            // Not the heavy type, which has only capitals: `a7` and `A7` deal different pieces.
            false => (seed.as_str(), Style::text(2 * unit, theme.accent)),
        };
        painter.plate(field, theme.cell, theme.edge);
        painter.text(&painter.shortened(text, field.w - 8 * unit, style), field, style.centered());
        page::draw(painter, text!("seed"), &form, &self.cursor);
    }

    fn describe(&self, context: &Context) -> String {
        sentences([
            text!("seed-is", seed = &context.typed_seed),
            form(context.metrics).describe(&self.cursor),
        ])
    }

    fn takes_every_key(&self) -> bool {
        true
    }
}

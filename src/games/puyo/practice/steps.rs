//! The page that steps through a chain, link by link. It leaves the game as it is.

use super::chain::{Chain, numbers};
use super::view;
use crate::audio::Sound;
use crate::games::puyo::wording;
use crate::platform::Input;
use crate::rules::puyo::{Field, Link, Puyo};
use crate::shell::{Context, Effects};
use crate::text::text;
use crate::ui::keys::{self, Action, Tool};
use crate::ui::words::{grouped, sentences};
use crate::ui::{Cursor, Form, Grid, Look, Painter, Rect, Style, page};

/// In units, of the stepper and the words under it.
const PANEL_WIDTH: i32 = 110;
const LEAST_BESIDE: i32 = 96;
const WORDS_HEIGHT: i32 = 26;

#[derive(Clone, Copy)]
enum Item {
    Back,
    Step,
}

pub struct StepsPage {
    chain: Chain,
    /// The links that have popped.
    done: u32,
    cursor: Cursor,
}

impl StepsPage {
    pub fn new(chain: Chain) -> StepsPage {
        StepsPage { chain, done: 0, cursor: Cursor::on(1) }
    }

    /// The field, the link that is about to pop, and the points with that link's.
    fn state(&self) -> (Field, Option<Link>, u64) {
        let (mut field, mut score, mut link) = (self.chain.field, 0, None);
        for number in 1..=self.done + 1 {
            link.iter().for_each(|link| field.remove(link));
            field.settle();
            link = field.link(number);
            score += link.as_ref().map_or(0, Link::score);
        }
        (field, link, score)
    }

    pub fn field(&self) -> Field {
        self.state().0
    }

    fn title(&self) -> String {
        match self.done < self.chain.links {
            true => text!("link-of", number = self.done + 1, count = self.chain.links),
            false => text!("replay-end").to_owned(),
        }
    }

    /// What pops, and the points so far.
    fn words(&self) -> [String; 2] {
        let (_, link, score) = self.state();
        let popping = link.map(|link| {
            let mut puyos = Vec::from_iter(link.cells.iter().map(|cell| cell.2));
            puyos.retain(|&puyo| puyo != Puyo::Rock);
            let is_mixed = puyos.iter().any(|&puyo| puyo != puyos[0]);
            let colour = if is_mixed { text!("puyo-mixed") } else { wording::name(puyos[0]) };
            text!("link-pops", count = link.popped, colour = colour, score = grouped(link.score()))
        });
        [popping.unwrap_or_default(), text!("chain-total", score = grouped(score))]
    }

    /// The stepper goes under the field in an upright window, or else beside it.
    fn layout(&self, context: &Context) -> (Form<Item>, Grid, Rect) {
        let (metrics, unit) = (context.metrics, context.metrics.unit);
        let (mut area, height) =
            (metrics.safe.inset(4 * unit), metrics.target + WORDS_HEIGHT * unit);
        area.cut_top(page::column(metrics, 0).y - 4 * unit - area.y);
        let is_upright = area.w < area.h * Field::WIDTH / Field::HEIGHT + 2 * LEAST_BESIDE * unit;
        let under = area.cut_bottom(if is_upright { height + 2 * unit } else { 0 });
        let cell = (area.h / Field::HEIGHT).min(area.w / Field::WIDTH).max(1);
        let mut field = area.centered(Field::WIDTH * cell, Field::HEIGHT * cell);
        field.cut_top(cell);
        area.cut_left(field.right() + 6 * unit - area.x);
        let mut panel = match is_upright {
            true => under.centered(under.w.min(150 * unit), height).moved(0, 3 * unit),
            false => Rect { w: area.w.min(PANEL_WIDTH * unit), ..area.centered(area.w, height) },
        };
        let mut form = page::form(metrics, Item::Back);
        form.add(Item::Step, panel.cut_top(metrics.target), "", Look::Stepper(self.title()));
        (form, Grid { field, cell }, panel.moved(0, 2 * unit))
    }

    /// Says whether it is to close.
    pub fn handle(&mut self, input: &Input, context: &Context, effects: &mut Effects) -> bool {
        let action = match input {
            Input::KeyDown { key, .. } => keys::pad_tool(key).or(context.bindings.action(key)),
            _ => None,
        };
        let step = match (action, self.layout(context).0.handle(input, &mut self.cursor)) {
            (_, Some((Item::Back, _))) => return true,
            (_, Some((Item::Step, step))) => step,
            (Some(Action::Tool(Tool::Previous)), _) => -1,
            (Some(Action::Tool(Tool::Next)), _) => 1,
            _ => return page::is_back_key(input),
        };
        let done = self.done.saturating_add_signed(step).min(self.chain.links);
        if std::mem::replace(&mut self.done, done) != done {
            effects.sounds.push(if step > 0 { Sound::Pop(done as u8) } else { Sound::Undo });
        }
        false
    }

    pub fn draw(&self, painter: &mut Painter, context: &Context) {
        let ((form, grid, mut words), (field, link, _)) = (self.layout(context), self.state());
        view::draw_still(painter, grid, &field, link.as_ref());
        for (x, y, number) in numbers(field, self.done + 1) {
            match self.done == 0 && self.chain.is_trigger(x, y) {
                true => view::draw_bolt(painter, grid.square(x, y)),
                false => {
                    view::draw_number(painter, grid.square(x, y), number, number == self.done + 1)
                }
            }
        }
        let style = Style::text(context.metrics.unit, painter.theme.text).centered();
        for line in self.words() {
            painter.text(&line, words.cut_top(style.leading()), style);
        }
        page::draw(painter, text!("tool-steps"), &form, &self.cursor);
    }

    pub fn describe(&self, context: &Context) -> String {
        let [popping, total] = self.words();
        let focus = self.layout(context).0.describe(&self.cursor);
        sentences([text!("steps-status"), &focus, &popping, &total])
    }
}

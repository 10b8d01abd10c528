//! One game's modes and options.

use crate::audio::Music;
use crate::platform::Input;
use crate::screens::catalogue::Listing;
use crate::screens::help::Help;
use crate::screens::scores::ScoreTables;
use crate::screens::{Context, Goto, Screen, page};
use crate::ui::words::grouped;
use crate::ui::{Cursor, Form, Look, Metrics, Painter, Rect};

#[derive(Clone, Copy)]
enum Choice {
    Back,
    Mode(usize),
    Dial(usize),
    Help,
    Scores,
}

pub struct Modes {
    game: &'static Listing,
    /// The value of each of the game's dials.
    values: Vec<u32>,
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

    fn link(&self, mode: &str) -> String {
        let mut link = format!("{}/{mode}?", self.game.name);
        for (dial, value) in
            self.game.dials.iter().zip(&self.values).filter(|(dial, _)| dial.modes.contains(&mode))
        {
            link += &format!("{}={value}&", dial.option);
        }
        link
    }

    fn card_height(metrics: Metrics) -> i32 {
        metrics.target.max(metrics.safe.h / 12).clamp(28 * metrics.unit, 34 * metrics.unit)
    }

    /// The poster, and the column of choices: side by side, or the poster in what is left above.
    fn places(&self, metrics: Metrics) -> (Rect, Rect) {
        let (unit, game) = (metrics.unit, self.game);
        let gap = 3 * unit;
        let height = game.modes.len() as i32 * (Self::card_height(metrics) + gap)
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
        let (_, mut column) = self.places(metrics);
        let mut row = |height| Rect { h: height, ..column.cut_top(height + gap) };
        for (index, mode) in self.game.modes.iter().enumerate() {
            let best =
                context.store.scores().table(&format!("{}/{}", self.game.name, mode.name)).first();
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
                    Look::Stepper(self.values[index].to_string()),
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
        if page::is_back_key(input) {
            return Some(Goto::Back);
        }
        Some(match context.operate(&self.form(context), input, &mut self.cursor)? {
            (Choice::Back, _) => Goto::Back,
            (Choice::Mode(index), _) => Goto::Play(self.link(self.game.modes[index].name)),
            (Choice::Dial(index), step) => {
                let (first, last) = self.game.dials[index].range.clone().into_inner();
                let offset = ((self.values[index] - first) as i32 + step)
                    .rem_euclid((last - first + 1) as i32);
                self.values[index] = first + offset as u32;
                return None;
            }
            (Choice::Help, _) => Goto::Open(Box::new(Help::new(self.game, context))),
            (Choice::Scores, _) => Goto::Open(Box::new(ScoreTables::new(self.game.name, context))),
        })
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        self.game.draw_poster(painter, self.places(context.metrics).0);
        page::draw(painter, self.game.title, &self.form(context), &self.cursor);
    }

    fn describe(&self, context: &Context) -> String {
        format!("Menu. {}. {}.", self.game.title, self.form(context).describe(&self.cursor))
    }

    fn music(&self, _context: &Context) -> Music {
        Music::Ready(self.game.tune)
    }
}

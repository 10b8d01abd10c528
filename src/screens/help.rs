//! The page that explains a game's keys and rules, with pictures.

use super::{Context, Goto, Screen, page};
use crate::platform::Input;
use crate::ui::{Cursor, Form, Painter, Rect, Style, keys};

/// A rule, with a small field that shows it.
pub struct Lesson {
    pub title: &'static str,
    pub text: &'static str,
    /// A mosaic: see [`Painter::mosaic`].
    pub picture: &'static str,
}

const KEY_ROW_UNITS: i32 = 15;

pub struct Help {
    lessons: &'static [Lesson],
    cursor: Cursor,
}

impl Help {
    pub fn new(lessons: &'static [Lesson]) -> Help {
        Help { lessons, cursor: Cursor::on(0) }
    }

    /// The keys' card and then each lesson's, each put under the shortest column so far.
    fn cards(&self, context: &Context) -> Vec<Rect> {
        let (unit, gap) = (context.metrics.unit, 4 * context.metrics.unit);
        let area = page::column(context.metrics, 620);
        let count = (area.w / (190 * unit)).max(1);
        let mut columns: Vec<_> = (0..count).map(|index| area.column(index, count, gap)).collect();
        let (words_width, picture) =
            (words_area(columns[0], unit).w - 1, picture_units(columns[0], unit));
        let lesson_height = |lesson: &Lesson| {
            let lines =
                context.atlas.wrap(lesson.text, words_width, Style::measure(unit)).len() as i32;
            (13 + 12 * lines).max(picture) + 10
        };
        let keys_height = 24 + KEY_ROW_UNITS * keys::legend().count() as i32;
        let heights = std::iter::once(keys_height).chain(self.lessons.iter().map(lesson_height));
        heights
            .filter_map(|height| {
                let column = columns.iter_mut().min_by_key(|column| column.y)?;
                Some(Rect { h: height * unit, ..column.cut_top(height * unit + gap) })
            })
            .collect()
    }

    fn form(&self, context: &Context) -> Form<()> {
        let mut form = page::form(context.metrics, ());
        let bottom = self.cards(context).iter().map(|card| card.bottom()).max();
        form.end_scrolling(bottom.unwrap_or(0) + 6 * context.metrics.unit);
        form
    }
}

fn picture_units(card: Rect, unit: i32) -> i32 {
    if card.w >= 190 * unit { 67 } else { 46 }
}

fn words_area(card: Rect, unit: i32) -> Rect {
    let mut area = card.inset(5 * unit);
    area.cut_left((picture_units(card, unit) + 5) * unit);
    area
}

fn draw_keys(painter: &mut Painter, card: Rect) {
    let (unit, theme) = (painter.metrics.unit, painter.theme);
    let mut area = card.inset(5 * unit);
    painter.text("Keys", area.cut_top(13 * unit), Style::display(unit, theme.accent));
    for (_, name, labels) in keys::legend() {
        let mut row = area.cut_top(KEY_ROW_UNITS * unit);
        painter.text(name, row.cut_left((row.w / 2).min(70 * unit)), Style::text(unit, theme.text));
        painter.keycaps(&labels, &mut row);
    }
}

fn draw_lesson(painter: &mut Painter, lesson: &Lesson, card: Rect) {
    let (unit, theme) = (painter.metrics.unit, painter.theme);
    let side = picture_units(card, unit) * unit;
    painter.diagram(lesson.picture, Rect { w: side, h: side, ..card.inset(5 * unit) });
    let mut words = words_area(card, unit);
    painter.text(lesson.title, words.cut_top(13 * unit), Style::display(unit, theme.accent));
    painter.paragraph(lesson.text, &mut words, Style::text(unit, theme.text));
}

impl Screen for Help {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Option<Goto> {
        let is_back = page::is_back_key(input)
            || self.form(context).handle(input, &mut self.cursor).is_some();
        is_back.then_some(Goto::Back)
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let form = self.form(context);
        for (index, card) in self.cards(context).into_iter().enumerate() {
            let card = card.moved(0, -form.scroll(&self.cursor));
            if card.overlaps(context.metrics.screen) {
                painter.panel(card);
                match index.checked_sub(1) {
                    None => draw_keys(painter, card),
                    Some(lesson) => draw_lesson(painter, &self.lessons[lesson], card),
                }
            }
        }
        page::draw(painter, "How to play", &form, &self.cursor);
    }

    fn describe(&self, _context: &Context) -> String {
        let mut text = "How to play. ".to_owned();
        for (_, name, labels) in keys::legend() {
            text += &format!("{name}: {}. ", labels.join(", "));
        }
        for lesson in self.lessons {
            text += &format!("{}. {} ", lesson.title, lesson.text);
        }
        text + "Back."
    }
}

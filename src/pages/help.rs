//! The page that explains a game's controls and rules, with pictures.

use crate::platform::Input;
use crate::shell::{Context, Effects, Lesson, Listing, Screen};
use crate::text::text;
use crate::ui::keys::{Action, Device, Legend, Tool};
use crate::ui::words::sentences;
use crate::ui::{Cursor, Form, Painter, Rect, Style, page};

enum Card {
    Controls(&'static str, Legend),
    /// With its text, which may name the player's keys.
    Lesson(&'static Lesson, &'static Listing, String),
}

fn picture_side(card: Rect, unit: i32) -> i32 {
    unit * if card.w >= 190 * unit { 67 } else { 46 }
}

fn words_area(card: Rect, unit: i32) -> Rect {
    let mut area = card.inset(5 * unit);
    area.cut_left(picture_side(card, unit) + 5 * unit);
    area
}

fn words_of(lesson: &Lesson, context: &Context) -> String {
    let key =
        |action| context.bindings.first_key(action).unwrap_or_else(|| text!("no-key").to_owned());
    let tool = |tool| key(Action::Tool(tool));
    text!(
        lesson.text,
        pause = key(Action::Pause),
        undo = tool(Tool::Undo),
        redo = tool(Tool::Redo),
        hint = tool(Tool::Hint),
        new = tool(Tool::New),
        flip = tool(Tool::Flip),
        previous = tool(Tool::Previous),
        next = tool(Tool::Next)
    )
}

impl Card {
    fn height(&self, column: Rect, context: &Context) -> i32 {
        let unit = context.metrics.unit;
        let inside = match self {
            Card::Controls(_, legend) => (13 + Legend::ROW_UNITS * legend.0.len() as i32) * unit,
            Card::Lesson(.., words) => {
                let lines = context
                    .atlas
                    .wrap(words, words_area(column, unit).w, Style::measure(unit))
                    .len();
                ((13 + 12 * lines as i32) * unit).max(picture_side(column, unit))
            }
        };
        inside + 10 * unit
    }

    fn draw(&self, painter: &mut Painter, card: Rect) {
        let (unit, theme) = (painter.metrics.unit, painter.theme);
        let heading = Style::display(unit, theme.accent);
        let mut area = card.inset(5 * unit);
        painter.panel(card);
        match self {
            Card::Controls(title, legend) => {
                painter.text(title, area.cut_top(13 * unit), heading);
                painter.legend(legend, area);
            }
            Card::Lesson(lesson, game, text) => {
                let side = picture_side(card, unit);
                (game.diagram)(painter, lesson.picture, Rect { w: side, h: side, ..area });
                let mut words = words_area(card, unit);
                painter.text(text!(lesson.title), words.cut_top(13 * unit), heading);
                painter.paragraph(text, &mut words, Style::text(unit, theme.text));
            }
        }
    }
}

pub struct Help {
    cards: Vec<Card>,
    cursor: Cursor,
}

impl Help {
    /// The lessons come first, then the controls in use, and then the others.
    pub fn new(game: &'static Listing, context: &Context) -> Help {
        let lessons =
            game.lessons.iter().map(|lesson| Card::Lesson(lesson, game, words_of(lesson, context)));
        if game.buttons.is_empty() {
            return Help { cards: lessons.collect(), cursor: Cursor::on(0) };
        }
        let [keys, gamepad, gestures] =
            Legend::all(&context.bindings).map(|legend| legend.for_game(game.buttons));
        let mut cards = vec![
            Card::Controls(text!("keys"), keys),
            Card::Controls(text!("help-gamepad"), gamepad),
            Card::Controls(text!("help-gestures"), gestures),
        ];
        let in_use = match context.device {
            Device::Keyboard => Some(cards.remove(0)),
            Device::Gamepad => Some(cards.remove(1)),
            Device::Touch => None,
        };
        if in_use.is_none() {
            cards.reverse();
        }
        if game.modes().any(|mode| mode.name == "two-players") {
            let seats = [text!("help-left"), text!("help-right")].into_iter().zip(
                context.seat_legends().iter().map(|legend| legend.clone().for_game(game.buttons)),
            );
            cards.splice(..0, seats.map(|(title, legend)| Card::Controls(title, legend)));
        }
        let cards = lessons.chain(in_use).chain(cards).collect();
        Help { cards, cursor: Cursor::on(0) }
    }

    /// In columns, unless reading them would mean scrolling far back up.
    fn places(&self, context: &Context) -> Vec<Rect> {
        let is_low = context.metrics.safe.h < 280 * context.metrics.unit;
        self.in_columns(page::column(context.metrics, if is_low { 300 } else { 620 }), context)
    }

    /// Down each column in turn, with the columns about equally long.
    fn in_columns(&self, area: Rect, context: &Context) -> Vec<Rect> {
        let (unit, gap) = (context.metrics.unit, 4 * context.metrics.unit);
        let count = (area.w / (190 * unit)).max(1);
        let width = area.column(0, count, gap).w;
        let height = |card: &Card| card.height(Rect { w: width, ..area }, context) + gap;
        let total: i32 = self.cards.iter().map(height).sum();
        let (mut column, mut y, mut done) = (0, area.y, 0);
        let place = |card| {
            let height = height(card);
            if (done + height / 2) * count / total > column {
                (column, y) = (column + 1, area.y);
            }
            (done, y) = (done + height, y + height);
            Rect::new(area.x + column * (width + gap), y - height, width, height - gap)
        };
        self.cards.iter().map(place).collect()
    }

    fn form(&self, context: &Context) -> Form<()> {
        let mut form = page::form(context.metrics, ());
        let bottom = self.places(context).iter().map(|card| card.bottom()).max();
        form.end_scrolling(bottom.unwrap_or(0) + 6 * context.metrics.unit);
        form
    }
}

impl Screen for Help {
    fn handle(&mut self, input: &Input, context: &Context, effects: &mut Effects) {
        if self.form(context).handle(input, &mut self.cursor).is_some() {
            effects.back();
        }
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let form = self.form(context);
        for (card, place) in self.cards.iter().zip(self.places(context)) {
            let place = place.moved(0, -form.scroll(&self.cursor));
            if place.overlaps(context.metrics.screen) {
                card.draw(painter, place);
            }
        }
        page::draw(painter, text!("help"), &form, &self.cursor);
    }

    fn describe(&self, _context: &Context) -> String {
        let words = |card: &Card| match card {
            Card::Controls(title, legend) => sentences([title, legend.describe().as_str()]),
            Card::Lesson(lesson, _, words) => sentences([text!(lesson.title), words]),
        };
        sentences([text!("help"), &sentences(self.cards.iter().map(words)), text!("back")])
    }
}

//! An exercise of either game: its controls, its card, and the solution played press by press.

use std::collections::VecDeque;

use super::controls::Controls;
use super::places::{Places, Played};
use super::solo::Solo;
use crate::audio::Sound;
use crate::bots::solving::Press;
use crate::games::coach::{Aid, Board, Card, press_words};
use crate::games::review::Subject;
use crate::platform::Input;
use crate::rules::exercise::Standing;
use crate::rules::tetris::Handling;
use crate::rules::{Button, Change};
use crate::shell::{Choice, Context, Effects, Listing};
use crate::ui::keys::Tool;
use crate::ui::words::sentences;
use crate::ui::{Painter, Rect, Stage, TopBar};

const TOOLS: &[Tool] = &[Tool::Hint, Tool::Show, Tool::Undo];
/// In a showing, the ticks before a piece's first press and between two.
const FIRST_PRESS_TICKS: u32 = 24;
const PRESS_TICKS: u32 = 13;
/// In units, the widths of a card beside the field.
const CARD_WIDTHS: (i32, i32) = (96, 150);

/// One try at a task, as it is seen and heard.
pub trait FieldTask {
    fn listing(&self) -> &'static Listing;
    fn standing(&self) -> Standing;
    fn moves(&self) -> Vec<String>;
    fn go_to(&mut self, moves: &[String]);
    fn is_first_move(&self, word: &str) -> bool;
    fn is_on_course(&self) -> bool;

    /// Those that make the solution's next move, from where the piece is.
    fn presses(&self) -> Vec<Press>;

    /// The first of them, if they follow the piece as it moves.
    fn next_button(&self) -> Option<Button> {
        Some(self.presses().first()?.button)
    }

    /// That move in words, for those who can't see its outline.
    fn next_move(&self) -> String;

    /// The presses that are named as advice.
    fn advice(&self, context: &Context) -> String {
        self.presses().first().map(|&press| press_words(press, context)).unwrap_or_default()
    }

    fn review(&self) -> Option<Box<dyn Subject>>;
    fn set_handling(&mut self, handling: Handling);
    fn apply(&mut self, change: Change);
    fn tick(&mut self);

    /// Turns what has happened into motion and sounds.
    fn take_in(&mut self, context: &Context) -> Vec<Sound>;

    fn layout(&self, stage: &Stage, context: &Context) -> Solo;
    fn draw(&self, painter: &mut Painter, stage: &Stage, context: &Context, shows_outline: bool);
    fn report(&self) -> String;
    fn picture(&self) -> String;
    fn is_moving(&self) -> bool;
}

struct Field {
    task: Box<dyn FieldTask>,
    card: Card,
    aid: Aid,
    /// In a showing, what is yet to be done to this piece, each after so many ticks.
    script: VecDeque<(u32, Change)>,
}

impl Field {
    /// The room for the game, and the card's place.
    fn split(&self, stage: &Stage, context: &Context) -> (Stage, Rect) {
        let (unit, mut area) = (context.metrics.unit, stage.area);
        let height = |width| self.card.height(width, &context.atlas, context.metrics);
        let (gap, spare) = (4 * unit, area.w - area.h / 2 - 76 * unit);
        let card = if spare < CARD_WIDTHS.0 * unit + gap {
            area = stage.below_bar();
            let width = (area.w - gap).min(2 * CARD_WIDTHS.1 * unit);
            area.cut_top(height(width) + gap).centered(width, height(width))
        } else {
            let free = self.task.layout(stage, context).left.x - area.x;
            let column = match free - 2 * gap >= CARD_WIDTHS.0 * unit {
                true => Rect { w: free - gap, ..area }
                    .cut_right((CARD_WIDTHS.1 * unit).min(free - 2 * gap)),
                false => area.cut_left(spare.min(CARD_WIDTHS.1 * unit)).inset_by(gap / 2, 0),
            };
            let column = stage.clear_of_buttons(column, gap / 2);
            let top = column.y + ((column.h - height(column.w)) / 4).max(0);
            Rect { y: top, h: height(column.w), ..column }
        };
        (Stage { top: stage.top, ..Stage::bare(area) }, card)
    }

    fn play_script(&mut self) {
        if self.script.is_empty() {
            let mut last = None;
            for press in self.task.presses() {
                let wait = match last.replace(press.button) {
                    None => FIRST_PRESS_TICKS,
                    Some(Button::SoftDrop) if press.button == Button::SoftDrop => 1,
                    Some(_) => PRESS_TICKS,
                };
                let [down, up] = press.button.tap();
                self.script.extend([(wait, down), (press.ticks(), up)]);
            }
        }
        self.script.front_mut().into_iter().for_each(|next| next.0 = next.0.saturating_sub(1));
        while let Some(&(0, change)) = self.script.front() {
            self.script.pop_front();
            self.task.apply(change);
        }
    }
}

impl Played for Field {
    fn listing(&self) -> &'static Listing {
        self.task.listing()
    }

    fn may_hide_legend(&self) -> bool {
        false
    }

    fn wanted_button(&self) -> Option<Button> {
        (self.aid == Aid::Presses).then(|| self.task.next_button())?
    }

    fn apply(&mut self, _seat: usize, change: Change) {
        if self.aid != Aid::Show {
            self.task.apply(change);
        }
    }

    fn tick(&mut self) -> bool {
        self.task.tick();
        if self.aid == Aid::Show {
            self.play_script();
        }
        false
    }

    fn places(&self, stage: &Stage, context: &Context) -> Places {
        let stage = self.split(stage, context).0;
        let mut solo = self.task.layout(&stage, context);
        let tools = Places::stack(TOOLS, &mut solo.left, context.metrics);
        Places { tools, ..Places::of(&solo, &stage, context) }
    }
}

pub struct FieldBoard {
    field: Field,
    controls: Controls,
    made: usize,
}

impl FieldBoard {
    pub fn new(task: Box<dyn FieldTask>) -> FieldBoard {
        let field = Field { task, card: Card::default(), aid: Aid::None, script: VecDeque::new() };
        FieldBoard { field, controls: Controls::default(), made: 0 }
    }
}

impl Board for FieldBoard {
    fn standing(&self) -> Standing {
        self.field.task.standing()
    }

    fn moves(&self) -> Vec<String> {
        self.field.task.moves()
    }

    fn go_to(&mut self, moves: &[String]) {
        self.field.task.go_to(moves);
        self.field.script.clear();
        self.controls.forget_presses();
    }

    fn is_first_move(&self, word: &str) -> bool {
        self.field.task.is_first_move(word)
    }

    fn is_on_course(&self) -> bool {
        self.field.task.is_on_course()
    }

    fn set_aid(&mut self, aid: Aid) {
        self.field.aid = aid;
    }

    fn advice(&self, context: &Context) -> String {
        if self.field.aid == Aid::Presses { self.field.task.advice(context) } else { String::new() }
    }

    fn review(&self) -> Option<Box<dyn Subject>> {
        self.field.task.review()
    }

    fn set_running(&mut self, is_running: bool, context: &Context) {
        self.controls.set_running(is_running, &mut self.field, context);
    }

    fn advance(&mut self, context: &Context, effects: &mut Effects) {
        // The solution's presses were worked out for the usual handling.
        let is_shown = self.field.aid == Aid::Show;
        self.field.task.set_handling(if is_shown {
            Handling::default()
        } else {
            context.settings().handling
        });
        self.controls.advance(&mut self.field, context, effects);
        effects.sounds.extend(self.field.task.take_in(context));
        if std::mem::replace(&mut self.made, self.field.task.moves().len()) != self.made {
            self.controls.end_stroke();
        }
    }

    fn set_card(&mut self, card: &Card) {
        self.field.card.clone_from(card);
    }

    fn watch(&mut self, input: &Input, context: &Context) -> bool {
        self.controls.watch(input, &mut self.field, context)
    }

    fn handle(
        &mut self,
        input: &Input,
        context: &Context,
        effects: &mut Effects,
    ) -> Option<Choice> {
        self.controls.handle(input, &mut self.field, context, effects)
    }

    fn top_bar(&self, context: &Context) -> TopBar {
        TopBar::new(context.metrics)
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        self.controls.draw(painter, &self.field, context, |painter, stage| {
            let (stage, card) = self.field.split(stage, context);
            self.field.task.draw(painter, &stage, context, self.field.aid > Aid::None);
            self.field.card.draw(painter, card, &context.atlas);
        });
    }

    fn report(&self) -> String {
        let task = &self.field.task;
        sentences([
            if self.field.aid > Aid::None { task.next_move() } else { String::new() },
            task.report(),
        ])
    }

    fn picture(&self) -> String {
        self.field.task.picture()
    }

    fn is_moving(&self, _context: &Context) -> bool {
        self.controls.is_running() && !self.controls.is_idle() || self.field.task.is_moving()
    }
}

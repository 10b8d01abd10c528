//! The page of perfect clears: it shows each solution on the field, and one can be followed.

use super::answer::Answer;
use super::plan;
use super::study::Study;
use crate::bots::jobs::Jobs;
use crate::bots::tetris::perfect::Laid;
use crate::games::falling::PracticeLog;
use crate::platform::Input;
use crate::rules::tetris::{Block, Field, Game};
use crate::shell::{Choice, Context, Effects};
use crate::text::text;
use crate::ui::keys::{Action, Tool};
use crate::ui::words::sentences;
use crate::ui::{Cursor, Grid, Look, Painter, Sheet, Style, Tone, page};

/// In units. The least holds a piece's number.
const LEAST_CELL: i32 = 12;
const MOST_CELL: i32 = 20;

#[derive(Clone, Copy)]
enum Item {
    Back,
    Solution,
    Follow,
}

pub struct SolverPage {
    answer: Answer,
    shown: usize,
    cursor: Cursor,
}

impl SolverPage {
    pub fn new(game: &Game) -> SolverPage {
        SolverPage { answer: Answer::new(game), shown: 0, cursor: Cursor::on(0) }
    }

    pub fn think(&mut self, jobs: &Jobs) {
        let had_none = self.solution().is_empty();
        self.answer.advance(jobs);
        if had_none && !self.solution().is_empty() {
            self.cursor = Cursor::on(1);
        }
    }

    fn solution(&self) -> &[Laid] {
        self.answer.solutions().get(self.shown).map_or(&[], Vec::as_slice)
    }

    /// The page, and the place on it for the field.
    fn sheet<'a>(&self, game: &Game, context: &'a Context) -> (Sheet<'a, Item>, Grid) {
        let (metrics, count) = (context.metrics, self.answer.solutions().len());
        let (mut sheet, unit) = (Sheet::new(Item::Back, &context.atlas, metrics), metrics.unit);
        sheet.paragraph(&self.answer.verdict(), Tone::Plain);
        sheet.paragraph(&self.answer.chance(), Tone::Accent);
        if game.incoming() > 0 {
            sheet.paragraph(text!("solver-garbage"), Tone::Dim);
        }

        // A window that lies on its side has the controls beside the field.
        let (whole, gap) = (sheet.column, 3 * unit);
        let rows = if count > 0 {
            self.answer.rows() as i32
        } else {
            game.field().height().clamp(4, Field::VISIBLE)
        };
        let below = metrics.safe.bottom() - whole.y - 3 * gap;
        let under = below - if count > 0 { 2 * (metrics.target + gap) } else { 0 };
        let is_beside =
            count > 0 && under < rows * LEAST_CELL * unit && metrics.safe.w > metrics.safe.h;
        let widest = if is_beside { 0 } else { (whole.w - 4 * unit) / Field::WIDTH };
        let cell = (under / rows).min(widest).clamp(LEAST_CELL * unit, MOST_CELL * unit);
        let size = (Field::WIDTH * cell, rows * cell);
        let mut strip = sheet.take(size.1 + 4 * unit);
        if is_beside {
            sheet.column = whole;
            strip.w = sheet.column.cut_left(size.0 + 4 * unit + gap).w - gap;
        }
        let grid = Grid { field: strip.centered(size.0, size.1), cell };

        if count > 1 {
            let place = text!("solver-place", number = self.shown + 1, count = count);
            sheet.stepper(Item::Solution, "", place);
        }
        if count > 0 {
            sheet.control(Item::Follow, text!("solver-follow"), Look::Button);
        }
        (sheet, grid)
    }

    /// Any choice closes the page.
    pub fn handle(
        &mut self,
        input: &Input,
        log: &mut PracticeLog<Study>,
        context: &Context,
        effects: &mut Effects,
    ) -> Option<Choice> {
        let action = match input {
            Input::KeyDown { key, repeat: false } => context.bindings.action(key),
            _ => None,
        };
        if page::is_back_key(input) || action == Some(Action::Tool(Tool::Solve)) {
            return Some(Choice::Stay);
        }
        let form = self.sheet(log.study().game(), context).0.form;
        let (item, step) = effects.operate(&form, input, &mut self.cursor)?;
        match item {
            Item::Back => Some(Choice::Stay),
            Item::Solution => {
                let count = self.answer.solutions().len() as i32;
                self.shown = (self.shown as i32 + step).rem_euclid(count) as usize;
                None
            }
            Item::Follow => {
                log.perform(&plan::step(self.solution().iter().map(|laid| laid.placement.piece)));
                Some(Choice::Resume)
            }
        }
    }

    pub fn draw(&self, painter: &mut Painter, game: &Game, context: &Context) {
        let (sheet, grid) = self.sheet(game, context);
        sheet.draw_with(painter, Tool::Solve.name(), &self.cursor, |painter, dy| {
            let grid = Grid { field: grid.field.moved(0, dy), ..grid };
            painter.well(grid.field, grid.cell, painter.theme.edge);
            // The stack is grey, so that only the solution has colour.
            for cell in 0..Field::WIDTH * (grid.field.h / grid.cell) {
                let (x, y) = (cell % Field::WIDTH, cell / Field::WIDTH);
                if !game.field().is_free(x, y) {
                    painter.block(grid.square(x, y), Block::Garbage);
                }
            }
            for (number, laid) in (1u32..).zip(self.solution()) {
                draw_numbered(painter, &grid, laid, number);
            }
        });
    }

    pub fn describe(&self, game: &Game, context: &Context) -> String {
        let places = self.solution().iter().map(|laid| {
            let piece = laid.placement.piece;
            text!(
                "solver-piece",
                piece = piece.kind().letter().to_string(),
                column = plan::column(piece)
            )
        });
        let page = self.sheet(game, context).0.describe(Tool::Solve.name(), &self.cursor);
        sentences([page, sentences(places)])
    }
}

/// Every cell has the number, since cleared lines can part a piece, and two of a kind can touch.
fn draw_numbered(painter: &mut Painter, grid: &Grid, laid: &Laid, number: u32) {
    let (block, theme) = (Block::Piece(laid.placement.piece.kind()), painter.theme);
    let color = theme.block(block);
    let style = Style::text(painter.metrics.unit, theme.ink_on(color)).centered();
    for (x, y) in laid.cells {
        let square = grid.square(x.into(), y.into());
        painter.block(square, block);
        // A block's pattern would blur the number.
        painter.fill(square.inset(grid.cell / 7), color);
        painter.text(&number.to_string(), square, style);
    }
}

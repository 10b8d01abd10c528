//! How tic-tac-toe looks, and what it says to a screen reader.

use super::layout::Layout;
use crate::formats::link::TicTacToeLink;
use crate::rules::tictactoe::{Board, Mark, Mode, Outcome};
use crate::shell::Context;
use crate::text::text;
use crate::ui::keys::Device;
use crate::ui::words::{self, sentences};
use crate::ui::{Painter, Style};

pub const STROKE_MS: f64 = 260.0;

pub fn cell_name(cell: usize) -> &'static str {
    let names = [
        ["cell-1", "cell-2", "cell-3"],
        ["cell-4", "cell-5", "cell-6"],
        ["cell-7", "cell-8", "cell-9"],
    ];
    text!(names[cell / 3][cell % 3])
}

pub struct View<'a> {
    pub link: TicTacToeLink,
    pub board: &'a Board,
    /// When each cell was marked.
    pub marked_at: &'a [f64; 9],
}

impl View<'_> {
    /// Who has won or is to move, by their marks.
    fn state(&self) -> &'static str {
        match self.board.outcome() {
            Some(Outcome::Draw) => text!("draw"),
            Some(Outcome::Win { mark, .. }) => [text!("x-wins"), text!("o-wins")][mark as usize],
            None => [text!("x-to-move"), text!("o-to-move")][self.board.to_move() as usize],
        }
    }

    pub fn headline(&self) -> &'static str {
        match (self.board.outcome(), self.link.mode) {
            (Some(Outcome::Win { mark, .. }), Mode::Computer) => {
                [text!("you-win"), text!("game-over")][mark as usize]
            }
            // In large type, "O wins" reads as a count of none.
            (Some(Outcome::Win { mark, .. }), _) => {
                [text!("winner-x"), text!("winner-o")][mark as usize]
            }
            _ => self.state(),
        }
    }

    pub fn remark(&self) -> &'static str {
        match (self.board.outcome(), self.link.mode) {
            (Some(Outcome::Draw), _) => text!("tictactoe-drawn"),
            (Some(Outcome::Win { mark: Mark::O, .. }), Mode::Computer) => text!("computer-wins"),
            (Some(_), _) => text!("congratulations"),
            (None, Mode::Computer) if self.board.to_move() == Mark::O => text!("computers-turn"),
            (None, Mode::Computer) => text!("your-turn"),
            (None, _) => text!("tictactoe-aim"),
        }
    }

    fn tally(&self, context: &Context) -> [u32; 3] {
        context.store.results().tally(&self.link.write()).counts
    }

    pub fn draw(&self, painter: &mut Painter, context: &Context, focus: Option<usize>) {
        let (unit, theme, layout) =
            (context.metrics.unit, painter.theme, Layout::new(context.metrics));
        let outcome = self.board.outcome();
        painter.plate(layout.board.inset(-2 * unit), theme.cell, theme.edge);
        painter.hash_lines(layout.board);
        for cell in 0..9 {
            let square = layout.cell(cell);
            match self.board.cell(cell) {
                Some(mark) => painter.mark(
                    mark.letter(),
                    square,
                    context.progress(self.marked_at[cell] - 40.0, STROKE_MS),
                ),
                None if context.device == Device::Keyboard && outcome.is_none() => {
                    painter.text(
                        &(cell + 1).to_string(),
                        square,
                        Style::text(unit, theme.dim_text).centered(),
                    );
                }
                None => {}
            }
            if focus == Some(cell) && context.device != Device::Touch {
                painter.border(square.inset(square.w / 12), theme.accent);
            }
        }
        if let Some(Outcome::Win { line, .. }) = outcome {
            painter.strike(
                layout.cell(line[0]),
                layout.cell(line[2]),
                context.progress(
                    self.marked_at.iter().copied().fold(f64::MIN, f64::max) + STROKE_MS,
                    STROKE_MS,
                ),
            );
        }

        let mut lines = layout.words;
        let color = if outcome.is_some() { theme.accent } else { theme.text };
        painter.raised_text(
            self.headline(),
            lines.cut_top(20 * unit),
            Style::display(2 * unit, color).centered(),
        );
        painter.text(self.remark(), lines, Style::text(unit, theme.dim_text).centered());
        let colors = [theme.marks[0], theme.text, theme.marks[1]];
        let (computer, counts) = (words::computer(self.link.level), self.tally(context));
        let names = match self.link.mode {
            Mode::Computer => [text!("you"), text!("draws"), &computer],
            _ => ["X", text!("draws"), "O"],
        };
        for (index, color) in colors.into_iter().enumerate() {
            let area = layout.tally.column(index as i32, 3, 3 * unit);
            painter.panel(area);
            painter.figure(names[index], &counts[index].to_string(), area.inset(2 * unit), color);
        }
    }

    /// With no focus, a dialog's words follow.
    pub fn describe(&self, context: &Context, focus: Option<usize>) -> String {
        let [x, draws, o] = self.tally(context);
        match focus {
            Some(cell) => {
                let mark =
                    self.board.cell(cell).map_or(text!("empty"), |mark| ["X", "O"][mark as usize]);
                let cell =
                    text!("cell-status", number = cell + 1, place = cell_name(cell), mark = mark);
                sentences([self.headline(), self.remark(), &cell])
            }
            None => {
                let state =
                    if self.board.outcome() == Some(Outcome::Draw) { "" } else { self.state() };
                sentences([state, &text!("tally-status", x = x, o = o, draws = draws)])
            }
        }
    }
}

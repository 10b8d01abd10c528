//! How tic-tac-toe looks, and what it says to a screen reader.

use super::layout::Layout;
use super::{LISTING, STROKE_MS, TicTacToe};
use crate::rules::tictactoe::{Mark, Mode, Outcome};
use crate::screens::dialog::{Choice, Dialog, LOST, WON};
use crate::screens::{Context, sentence};
use crate::ui::keys::Device;
use crate::ui::{Cursor, Painter, Style, words};

pub fn cell_name(cell: usize) -> &'static str {
    [
        "top left",
        "top",
        "top right",
        "left",
        "centre",
        "right",
        "bottom left",
        "bottom",
        "bottom right",
    ][cell]
}

impl TicTacToe {
    /// Who has won or is to move, by their marks.
    fn state(&self) -> &'static str {
        match self.round.board.outcome() {
            Some(Outcome::Draw) => "Draw",
            Some(Outcome::Win { mark, .. }) => ["X wins", "O wins"][mark as usize],
            None => ["X to move", "O to move"][self.round.board.to_move() as usize],
        }
    }

    fn headline(&self) -> &'static str {
        match (self.round.board.outcome(), self.mode) {
            (Some(Outcome::Win { mark, .. }), Mode::Computer) => [WON, LOST][mark as usize],
            // In large type, "O wins" reads as a count of none.
            (Some(Outcome::Win { mark, .. }), _) => ["Winner: X", "Winner: O"][mark as usize],
            _ => self.state(),
        }
    }

    fn remark(&self) -> &'static str {
        match (self.round.board.outcome(), self.mode) {
            (Some(Outcome::Draw), _) => "Nobody gave an inch",
            (Some(Outcome::Win { mark: Mark::O, .. }), Mode::Computer) => "Computer wins",
            (Some(_), _) => "Congratulations!",
            (None, Mode::Computer) if self.is_computers_turn() => "The computer's turn",
            (None, Mode::Computer) => "Your turn",
            (None, _) => "Three in a row wins",
        }
    }

    fn tally(&self, context: &Context) -> [u32; 3] {
        context.store.results().tally(&self.link).counts
    }

    pub(super) fn dialog(&self) -> Option<Dialog> {
        if self.round.board.outcome().is_none() {
            return self.is_paused.then(Dialog::paused);
        }
        let choices = vec![(Choice::Restart, "Play again"), (Choice::Menu, "Menu")];
        let (title, remark) = (self.headline(), self.remark().to_owned());
        Some(Dialog { title, remark, choices, ..Dialog::default() })
    }

    pub(super) fn show(&self, painter: &mut Painter, context: &Context) {
        let (unit, theme, layout) =
            (context.metrics.unit, painter.theme, Layout::new(context.metrics));
        let outcome = self.round.board.outcome();
        painter.plate(layout.board.inset(-2 * unit), theme.cell, theme.edge);
        painter.hash_lines(layout.board);
        for cell in 0..9 {
            let square = layout.cell(cell);
            match self.round.board.cell(cell) {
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
            if self.cursor.focus() == Some(cell)
                && self.dialog().is_none()
                && context.device != Device::Touch
            {
                painter.border(square.inset(square.w / 12), theme.accent);
            }
        }
        if let Some(Outcome::Win { line, .. }) = outcome {
            painter.strike(
                layout.cell(line[0]),
                layout.cell(line[2]),
                context.progress(self.changed_at + STROKE_MS, STROKE_MS),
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
        let (computer, counts) = (words::computer(self.level), self.tally(context));
        let names = match self.mode {
            Mode::Computer => ["You", "Draws", &computer],
            _ => ["X", "Draws", "O"],
        };
        for (index, color) in colors.into_iter().enumerate() {
            let area = layout.tally.column(index as i32, 3, 3 * unit);
            painter.panel(area);
            painter.figure(names[index], &counts[index].to_string(), area.inset(2 * unit), color);
        }
        let dialog = self.dialog();
        self.form(context)
            .draw(painter, &if dialog.is_some() { Cursor::default() } else { self.cursor });
        if let Some(dialog) = dialog {
            dialog.draw(painter, context, &self.cursor, self.dialog_arrival(context));
        }
    }

    pub(super) fn tell(&self, context: &Context) -> String {
        let [x, draws, o] = self.tally(context);
        let state = match self.dialog() {
            Some(dialog) => {
                let marks = Some(self.state()).filter(|&state| state != self.headline());
                let marks = marks.map(|marks| format!("{marks}. ")).unwrap_or_default();
                let dialog = dialog.describe(context, &self.cursor);
                format!("{marks}Tally: X {x}, O {o}, draws {draws}. {dialog}")
            }
            None => {
                let focus = self.form(context).describe(&self.cursor);
                [self.headline(), self.remark(), &focus].map(sentence).join(" ")
            }
        };
        format!("{}. {}{state}", LISTING.mode_title(self.mode.name()), self.last_event)
    }
}

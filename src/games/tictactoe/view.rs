//! How tic-tac-toe looks, and what it says to a screen reader.

use super::layout::Layout;
use crate::formats::link::TicTacToeLink;
use crate::rules::tictactoe::{Board, Mark, Mode, Outcome};
use crate::shell::Context;
use crate::store::Scenery;
use crate::text::text;
use crate::ui::keys::Device;
use crate::ui::words::sentences;
use crate::ui::{Feeling, Painter, Rival, Style};

const STROKE_MS: f64 = 260.0;
const SPARKS_MS: f64 = 450.0;

fn cell_name(cell: usize) -> &'static str {
    let names = [
        ["cell-1", "cell-2", "cell-3"],
        ["cell-4", "cell-5", "cell-6"],
        ["cell-7", "cell-8", "cell-9"],
    ];
    text!(names[cell / 3][cell % 3])
}

pub struct View<'a> {
    pub link: &'a TicTacToeLink,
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
        let (rival, counts) = (Rival::of(self.link.level, 3), self.tally(context));
        let names = match self.link.mode {
            Mode::Computer => [text!("you"), text!("draws"), rival.name()],
            _ => ["X", text!("draws"), "O"],
        };
        draw_board(painter, self.board, self.marked_at, focus, context);
        draw_words(painter, self.board, [self.headline(), self.remark()], names, counts);
        if self.link.mode == Mode::Computer && context.settings().scenery != Scenery::Off {
            let feeling = match self.board.outcome() {
                Some(Outcome::Win { mark, .. }) => [Feeling::Hurt, Feeling::Glad][mark as usize],
                _ => Feeling::Calm,
            };
            let (unit, tally) = (context.metrics.unit, Layout::new(context.metrics).tally);
            let mut corner = tally.column(2, 3, 3 * unit).inset(unit);
            painter.rival(rival, feeling, corner.cut_bottom(15 * unit).cut_right(15 * unit));
        }
    }

    /// With no focus, a dialog's words follow.
    pub fn describe(&self, context: &Context, focus: Option<usize>) -> String {
        let [x, draws, o] = self.tally(context);
        match focus {
            Some(cell) => {
                sentences([self.headline(), self.remark(), &describe_cell(self.board, cell)])
            }
            None => {
                let state =
                    if self.board.outcome() == Some(Outcome::Draw) { "" } else { self.state() };
                sentences([state, &text!("tally-status", x = x, o = o, draws = draws)])
            }
        }
    }
}

/// `marked_at` says when each cell was marked.
pub fn draw_board(
    painter: &mut Painter,
    board: &Board,
    marked_at: &[f64; 9],
    focus: Option<usize>,
    context: &Context,
) {
    let (unit, theme, layout) = (context.metrics.unit, painter.theme, Layout::new(context.metrics));
    let outcome = board.outcome();
    painter.plate(layout.board.inset(-2 * unit), theme.cell, theme.edge);
    painter.hash_lines(layout.board);
    for (cell, since) in marked_at.iter().enumerate() {
        let square = layout.cell(cell);
        match board.cell(cell) {
            Some(mark) => {
                painter.mark(mark.letter(), square, context.progress(since - 40.0, STROKE_MS))
            }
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
    if let Some(Outcome::Win { line, mark }) = outcome {
        let won_at = marked_at.iter().copied().fold(f64::MIN, f64::max) + STROKE_MS;
        for (index, cell) in (0..).zip(line).filter(|_| !context.is_calm()) {
            let progress = (context.now - won_at - f64::from(index) * STROKE_MS / 3.0) / SPARKS_MS;
            painter.sparks(
                layout.cell(cell),
                layout.cell(cell).w,
                24,
                progress as f32,
                theme.marks[mark as usize],
            );
        }
        painter.strike(
            layout.cell(line[0]),
            layout.cell(line[2]),
            context.progress(won_at, STROKE_MS),
        );
    }
}

/// Two lines, and the counts of X's wins, of draws and of O's wins under their `names`.
pub fn draw_words(
    painter: &mut Painter,
    board: &Board,
    [headline, remark]: [&str; 2],
    names: [&str; 3],
    counts: [u32; 3],
) {
    let (unit, theme, layout) = (painter.metrics.unit, painter.theme, Layout::new(painter.metrics));
    let (mut lines, small) = (layout.words, Style::text(unit, theme.dim_text).centered());
    let color = if board.outcome().is_some() { theme.accent } else { theme.text };
    painter.raised_text(
        headline,
        lines.cut_top(20 * unit),
        Style::display(2 * unit, color).centered(),
    );
    painter.text(&painter.shortened(remark, lines.w, small), lines, small);
    for (index, color) in [theme.marks[0], theme.text, theme.marks[1]].into_iter().enumerate() {
        let area = layout.tally.column(index as i32, 3, 3 * unit);
        let name = painter.shortened(names[index], area.w - 4 * unit, small);
        painter.panel(area);
        painter.figure(&name, &counts[index].to_string(), area.inset(2 * unit), color);
    }
}

pub fn describe_cell(board: &Board, cell: usize) -> String {
    let mark = board.cell(cell).map_or(text!("empty"), |mark| ["X", "O"][mark as usize]);
    text!("cell-status", number = cell + 1, place = cell_name(cell), mark = mark)
}

pub fn describe_move(mark: Mark, cell: usize) -> String {
    text!(
        "mark-played",
        mark = mark.letter().to_string(),
        number = cell + 1,
        place = cell_name(cell)
    )
}

/// For `#board`.
pub fn rows(board: &Board) -> String {
    let letter = |cell| board.cell(cell).map_or('.', Mark::letter);
    [0, 3, 6].map::<_, String>(|left| (left..left + 3).map(letter).collect()).join("\n")
}

pub fn is_writing(marked_at: &[f64; 9], context: &Context) -> bool {
    marked_at.iter().any(|&since| context.progress(since, 2.0 * STROKE_MS + SPARKS_MS) < 1.0)
}

//! What flies for a capture, a check and a mate.

use super::board_view::SLIDE_MS;
use super::layout::BoardPlace;
use crate::rules::chess::{Game, Move, Position};
use crate::shell::Context;
use crate::ui::Painter;

const FLOURISH_MS: f64 = 650.0;

pub struct Flourish {
    before: Position,
    made: Move,
    /// When the piece lands.
    since: f64,
}

impl Flourish {
    /// `None` for a quiet move.
    pub fn of(before: &Position, made: Move, context: &Context) -> Option<Flourish> {
        let is_loud = made != Move::NULL
            && (before.captured_by(made).is_some() || before.after(made).is_check());
        (is_loud && !context.is_calm()).then_some(Flourish {
            before: *before,
            made,
            since: context.now + SLIDE_MS / 2.0,
        })
    }

    pub fn of_last(game: &Game, context: &Context) -> Option<Flourish> {
        let (&made, earlier) = game.moves().split_last()?;
        Flourish::of(game.position_at(earlier.len()), made, context)
    }

    pub fn ends_at(&self) -> f64 {
        self.since + FLOURISH_MS
    }

    pub fn is_moving(&self, context: &Context) -> bool {
        context.now < self.ends_at()
    }

    pub fn draw(&self, painter: &mut Painter, board: BoardPlace, context: &Context) {
        let (theme, cell, after) = (painter.theme, board.cell(), self.before.after(self.made));
        let (progress, side) =
            (((context.now - self.since) / FLOURISH_MS) as f32, after.side_to_move());
        if let Some(taken) = self.before.captured_by(self.made) {
            // A pawn's are fewest.
            let count = 12 + 5 * taken as i32;
            painter.sparks(
                board.square(self.made.to()),
                3 * cell / 2,
                count,
                progress,
                theme.chessmen[side as usize],
            );
        }
        let king = board.square(after.king(side));
        if after.is_check() {
            painter.ring(king, cell, progress, theme.danger);
        }
        if after.is_check() && after.legal_moves().is_empty() {
            painter.ring(king, 4 * cell, progress, theme.accent);
            painter.sparks(king, 4 * cell, 60, progress, theme.accent);
        }
    }
}

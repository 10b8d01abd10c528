//! Draws the board: its squares and marks, the pieces, and the choice of promotion.

use super::hand::{Hand, PROMOTIONS};
use super::layout::BoardPlace;
use crate::rules::chess::{Move, Piece, Position, Square};
use crate::ui::{Color, Painter, Rect, Style, Theme};

pub const SLIDE_MS: f64 = 170.0;

pub struct BoardView<'a> {
    pub place: BoardPlace,
    pub position: &'a Position,
    pub hand: &'a Hand,
    pub last_move: Option<Move>,
    /// How far the last move has slid, from 0 to 1.
    pub slide: f32,
    pub hint: Option<Move>,
    pub shows_focus: bool,
}

/// The board without its pieces.
pub struct Squares {
    pub place: BoardPlace,
    pub last_move: Option<Move>,
}

impl Squares {
    pub fn draw(&self, painter: &mut Painter) {
        let (theme, board) = (painter.theme, self.place.rect);
        painter.border(board.inset(-painter.metrics.unit), theme.edge);
        for square in (0..64).map(Square::from_index) {
            painter.fill(self.place.square(square), self.color_of(square, theme));
        }
    }

    /// Marks the square that the keys are on.
    pub fn draw_focus(&self, painter: &mut Painter, square: Square) {
        let (theme, square, line) =
            (painter.theme, self.place.square(square), (self.place.cell() / 16).max(1));
        painter.outline(square, 2 * line, theme.shade);
        painter.outline(square, line, if theme.needs_patterns { theme.shade } else { theme.light });
    }

    fn color_of(&self, square: Square, theme: &Theme) -> Color {
        let color = theme.squares[usize::from((square.file() + square.rank()).is_multiple_of(2))];
        match self.last_move.is_some_and(|m| m.from() == square || m.to() == square) {
            true => color.mixed(theme.accent, if theme.needs_patterns { 0.25 } else { 0.5 }),
            false => color,
        }
    }

    /// Over the pieces, on a patch of their square, since a piece can fill its corner.
    pub fn draw_coordinates(&self, painter: &mut Painter) {
        let (unit, theme, board) = (painter.metrics.unit, painter.theme, self.place.rect);
        let scale = (self.place.cell() / 30).max(1);
        for square in (0..64).map(Square::from_index) {
            let (rect, color) = (self.place.square(square), self.color_of(square, theme));
            let is_dim = !theme.needs_patterns && color == theme.squares[1];
            let style =
                Style::text(scale, if is_dim { theme.light } else { theme.shade }).centered();
            let corner = Rect { w: 6 * scale, h: 9 * scale, ..rect };
            let mut label = |letter: char, place| {
                painter.fill(place, color);
                painter.text(&letter.to_string(), place, style);
            };
            if rect.x == board.x {
                label(square.rank_digit(), corner);
            }
            if rect.bottom() == board.bottom() && self.place.margin == 0 {
                label(square.file_letter(), corner.moved(rect.w - corner.w, 0));
            } else if rect.bottom() == board.bottom() {
                let under = Rect { y: board.bottom() + unit, h: self.place.margin - unit, ..rect };
                painter.text(
                    &square.file_letter().to_string(),
                    under,
                    Style::text(unit, theme.dim_text).centered(),
                );
            }
        }
    }
}

impl BoardView<'_> {
    pub fn draw(&self, painter: &mut Painter) {
        let (theme, cell) = (painter.theme, self.place.cell());
        let line = (cell / 16).max(1);
        let squares = Squares { place: self.place, last_move: self.last_move };
        squares.draw(painter);
        if self.position.is_check() {
            let king = self.place.square(self.position.king(self.position.side_to_move()));
            painter.fill(king, theme.danger.faded(if theme.needs_patterns { 0.3 } else { 0.85 }));
            painter.outline(king, line, theme.shade);
        }
        if let Some(square) = self.hand.selected {
            painter.fill(
                self.place.square(square),
                theme.accent.faded(if theme.needs_patterns { 0.45 } else { 0.85 }),
            );
        }
        for square in self.hint.into_iter().flat_map(|m| [m.from(), m.to()]) {
            painter.outline(self.place.square(square), 2 * line, theme.marks[1]);
        }
        self.draw_targets(painter);
        self.draw_pieces(painter);
        squares.draw_coordinates(painter);
        if self.shows_focus && self.hand.promoting.is_none() {
            squares.draw_focus(painter, self.hand.focus);
        }
        self.draw_promotions(painter);
    }

    /// A dot on each empty square that the chosen piece can go to, and corners on each capture.
    fn draw_targets(&self, painter: &mut Painter) {
        for m in self.hand.moves(self.position) {
            let square = self.place.square(m.to());
            if self.position.captured_by(m).is_none() {
                painter.move_dot(square);
                continue;
            }
            let side = square.w / 4;
            for (right, down) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
                let corner = Rect { w: side, h: side, ..square }
                    .moved(right * (square.w - side), down * (square.h - side));
                painter.fill(corner, painter.theme.accent);
                painter.outline(corner, (side / 8).max(1), painter.theme.shade);
            }
        }
    }

    /// The square that the piece on `square` is sliding from.
    fn origin(&self, square: Square) -> Option<Square> {
        let m = self.last_move.filter(|_| self.slide < 1.0)?;
        let (rook_from, rook_to) = if m.to().file() > 4 { (7, 5) } else { (0, 3) };
        let rook = |file| Square::new(file, m.to().rank());
        if square == m.to() {
            Some(m.from())
        } else {
            (m.is_castling() && square == rook(rook_to)).then(|| rook(rook_from))
        }
    }

    /// Those that move come last, so that they pass over the rest.
    fn draw_pieces(&self, painter: &mut Painter) {
        let (cell, mut moving) = (self.place.cell(), Vec::new());
        let dragged = self.hand.selected.zip(self.hand.dragged_to(cell));
        for square in Square::each(self.position.occupied()) {
            let (letter, home) = (
                self.position.piece_at(square).map_or('.', Piece::letter),
                self.place.square(square),
            );
            match (dragged, self.origin(square)) {
                (Some((held, (x, y))), _) if held == square => {
                    moving.push((letter, Rect::new(x, y, 0, 0).centered(cell, cell)))
                }
                (_, Some(origin)) => {
                    let (from, left) =
                        (self.place.square(origin), (1.0 - self.slide) * (1.0 - self.slide));
                    let share = |pixels: i32| (pixels as f32 * left) as i32;
                    moving
                        .push((letter, home.moved(share(from.x - home.x), share(from.y - home.y))));
                }
                _ => painter.board_piece(letter, home),
            }
        }
        for (letter, rect) in moving {
            painter.board_piece(letter, rect);
        }
    }

    fn draw_promotions(&self, painter: &mut Painter) {
        let Some((to, focus)) = self.hand.promoting else { return };
        let theme = painter.theme;
        painter.fill(self.place.rect, theme.backdrop.faded(0.7));
        for (index, role) in PROMOTIONS.into_iter().enumerate() {
            let square = self.place.square(Hand::promotion_square(to, index));
            painter.plate(
                square,
                if index == focus { theme.accent } else { theme.squares[0] },
                theme.shade,
            );
            painter
                .board_piece(Piece { side: self.hand.side(self.position), role }.letter(), square);
        }
    }
}

//! Draws chess pieces and their squares.

use super::{Icon, Painter, Rect};
use crate::rules::Facing;

/// A piece's picture with its outline, in texels.
const SIDE: i32 = 16;
const BOLD_SIDE: i32 = 19;

impl Painter<'_> {
    /// The piece that a FEN letter names, as large as fits in `square` at a whole scale.
    pub fn chessman(&mut self, letter: char, square: Rect) {
        let Some(index) = "pnbrqk".find(letter.to_ascii_lowercase()) else { return };
        let [white, black] = self.theme.chessmen;
        let (fill, line) =
            if letter.is_ascii_uppercase() { (white, black) } else { (black, white) };
        let scale = ((square.w.min(square.h) + 1) / SIDE).max(1);
        // Shifted copies make the outline, and show through the gaps as its details.
        for (dx, dy) in Facing::ALL.map(Facing::step) {
            self.icon(Icon::CHESSMEN[index], square.moved(dx * scale, dy * scale), scale, line);
        }
        self.icon(Icon::CHESSMEN[index], square, scale, fill);
    }

    /// A piece on a board, from the set that the player has chosen. A bold black one has no
    /// outline, so that there is next to no white in it.
    pub fn board_piece(&mut self, letter: char, square: Rect) {
        let scale = square.w.min(square.h) / BOLD_SIDE;
        let index = "pnbrqk".find(letter.to_ascii_lowercase());
        let Some(index) = index.filter(|_| self.has_bold_pieces && scale > 0) else {
            return self.chessman(letter, square);
        };
        let ([shape, lines], [white, black]) = (Icon::BOLD_CHESSMEN[index], self.theme.chessmen);
        let (fill, line) =
            if letter.is_ascii_uppercase() { (white, black) } else { (black, white) };
        for (dx, dy) in Facing::ALL.map(Facing::step).into_iter().filter(|_| fill == white) {
            self.icon(shape, square.moved(dx * scale, dy * scale), scale, black);
        }
        self.icon(shape, square, scale, fill);
        self.icon(lines, square, scale, line);
    }

    /// A dot on a square that a piece can go to.
    pub fn move_dot(&mut self, square: Rect) {
        self.blob(square.inset(square.w / 3), self.theme.accent);
    }

    /// Like [`diagram`](Self::diagram), for part of a chessboard. `*` marks a move.
    pub fn chess_diagram(&mut self, picture: &str, area: Rect) {
        let (board, cell) = self.small_well(picture, area);
        for (square, letter) in super::block::cells(picture, board.x, board.y, cell) {
            let is_dark = ((square.x - board.x) / cell + (square.y - board.y) / cell) % 2;
            self.fill(square, self.theme.squares[is_dark as usize]);
            if letter == '*' {
                self.move_dot(square);
            }
            self.chessman(letter, square);
        }
    }
}

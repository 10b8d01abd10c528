//! Gives a stack the colours of pieces that could have built it.

use crate::rules::Turn;
use crate::rules::random::Random;
use crate::rules::tetris::{Block, Field, Kind, Piece};

/// A block that is yet to be painted.
pub const BLANK: Option<Block> = Some(Block::Piece(Kind::O));

/// Each kind in each facing, in any order.
pub fn shapes(random: &mut Random) -> Vec<Piece> {
    let mut shapes = Vec::new();
    for kind in Kind::ALL {
        let mut piece = Piece::spawn(kind);
        for _ in 0..4 {
            piece = piece.turned(Turn::Clockwise);
            shapes.push(piece);
        }
    }
    random.shuffle(&mut shapes);
    shapes
}

/// Paints all but the garbage. Pieces may reach under the floor, as if rows had been cleared.
pub fn paint(field: &mut Field, random: &mut Random) {
    let mut blank = field.clone();
    for y in (0..field.height()).rev() {
        for x in (0..Field::WIDTH).rev() {
            let is_blank = |&(x, y): &(i32, i32)| {
                (0..Field::WIDTH).contains(&x)
                    && y >= 0
                    && blank.rows()[y as usize][x as usize] == BLANK
            };
            if !is_blank(&(x, y)) {
                continue;
            }
            // The cells before this one are painted, so it is the last of its piece.
            let here = |it: Piece| it.moved(x - it.cells()[3].0, y - it.cells()[3].1);
            let covered = |it: &Piece| it.cells().into_iter().filter(is_blank).count();
            let piece = shapes(random).into_iter().map(here).max_by_key(covered);
            let piece = piece.expect("there are shapes");
            for (x, y) in Vec::from_iter(piece.cells().into_iter().filter(is_blank)) {
                field.set(x, y, Some(Block::Piece(piece.kind())));
                blank.set(x, y, None);
            }
        }
    }
}

//! The rules' pieces and kicks, measured from the anchor.

use std::sync::LazyLock;

use super::cells::WIDTH;
use crate::rules::tetris::{Facing, Kind, Piece, Turn, srs};

/// The columns of one facing, and enough empty ones that no kick reaches the next facing's.
pub const STRIDE: usize = 16;

/// A way from one anchor to another.
#[derive(Clone, Copy, Default)]
pub struct Offset {
    pub lanes: i8,
    pub rows: i8,
}

/// A piece in one facing.
pub struct Shape {
    /// Where it starts, had it been turned on the spot.
    pub start: Piece,
    /// Its cells, from the anchor.
    pub cells: [(i32, i32); 4],
    /// The first facing with the same cells: I, S and Z have two shapes, and O has one.
    pub first_alike: usize,
    /// The two quarter turns that end in this facing: their kicks, in the order they are tried.
    /// O repeats its only one.
    pub entries: [[Kick; 5]; 2],
    /// Its cells as columns, with the anchor's at index `WIDTH`: a window on them is a board.
    pub columns: [u64; 2 * WIDTH],
    /// The same for the rows up to each column's top. Those that it has no cell in are far below.
    pub tops: [i16; 2 * WIDTH],
}

/// One kick of a turn, seen from the anchor that it ends in.
#[derive(Clone, Copy, Default)]
pub struct Kick {
    /// Where the turn starts.
    pub from: Offset,
    /// Where each kick that is tried before this one would end.
    pub earlier: [Offset; 4],
}

/// The shapes of `kind`, in the order of [`Facing::ALL`].
pub fn shapes(kind: Kind) -> &'static [Shape; 4] {
    static SHAPES: LazyLock<[[Shape; 4]; 7]> =
        LazyLock::new(|| Kind::ALL.map(|kind| Facing::ALL.map(|facing| Shape::new(kind, facing))));
    &SHAPES[kind as usize]
}

impl Shape {
    fn new(kind: Kind, facing: Facing) -> Shape {
        let start = start_facing(kind, facing);
        let cells = cells_from_anchor(start);
        let is_alike = |&other: &Facing| cells_from_anchor(start_facing(kind, other)) == cells;
        let (mut columns, mut tops) = ([0; 2 * WIDTH], [i16::MIN; 2 * WIDTH]);
        for (dx, dy) in cells {
            let x = (WIDTH as i32 + dx) as usize;
            (columns[x], tops[x]) = (columns[x] | 1 << dy, dy as i16 + 1);
        }
        Shape {
            start,
            cells,
            first_alike: Facing::ALL.into_iter().find(is_alike).unwrap_or(facing) as usize,
            entries: [
                kicks(start.turned(Turn::Anticlockwise), Turn::Clockwise),
                kicks(start.turned(Turn::Clockwise), Turn::Anticlockwise),
            ],
            columns,
            tops,
        }
    }

    /// The piece whose anchor is (x, y).
    pub fn at(&self, (x, y): (i32, i32)) -> Piece {
        let (start_x, start_y) = anchor(self.start);
        self.start.moved(x - start_x, y - start_y)
    }
}

fn kicks(before: Piece, turn: Turn) -> [Kick; 5] {
    let offsets = srs::kicks(before.kind(), before.facing(), turn);
    let end = |index: usize| {
        let (dx, dy) = offsets[index % offsets.len()];
        before.turned(turn).moved(dx, dy)
    };
    let mut kicks = [Kick::default(); 5];
    for (index, kick) in kicks.iter_mut().enumerate() {
        kick.from = offset(end(index), before);
        for earlier in 0..index {
            kick.earlier[earlier] = offset(end(index), end(earlier));
        }
    }
    kicks
}

fn offset(from: Piece, to: Piece) -> Offset {
    let ((x, y), (to_x, to_y)) = (anchor(from), anchor(to));
    let turns = to.facing() as i32 - from.facing() as i32;
    Offset { lanes: (STRIDE as i32 * turns + to_x - x) as i8, rows: (to_y - y) as i8 }
}

pub fn anchor(piece: Piece) -> (i32, i32) {
    piece.cells()[0]
}

fn start_facing(kind: Kind, facing: Facing) -> Piece {
    (0..facing as usize)
        .fold(Piece::spawn(kind).moved(0, -1), |piece, _| piece.turned(Turn::Clockwise))
}

fn cells_from_anchor(piece: Piece) -> [(i32, i32); 4] {
    let (anchor_x, anchor_y) = anchor(piece);
    piece.cells().map(|(x, y)| (x - anchor_x, y - anchor_y))
}

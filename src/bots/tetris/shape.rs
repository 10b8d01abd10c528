//! The rules' pieces and kicks, measured from the anchor.

use std::array;
use std::sync::LazyLock;

use crate::rules::tetris::{Facing, Kind, Piece, Turn, srs};

/// A piece in one facing.
pub struct Shape {
    /// Where it starts, had it been turned on the spot.
    pub start: Piece,
    /// Its cells, from the anchor.
    pub cells: [(i32, i32); 4],
    /// The first facing with the same cells: I, S and Z have two shapes, and O has one.
    pub first_alike: usize,
    /// The two quarter turns that end in this facing.
    pub entries: [Entry; 2],
}

/// A quarter turn, seen from the facing that it ends in.
pub struct Entry {
    /// The facing that it starts from.
    pub from: usize,
    /// How far each kick moves the anchor, in the order they are tried. O repeats its only one.
    pub kicks: [(i32, i32); 5],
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
        Shape {
            start,
            cells,
            first_alike: Facing::ALL.into_iter().find(is_alike).unwrap_or(facing) as usize,
            entries: [
                Entry::new(start.turned(Turn::Anticlockwise), Turn::Clockwise),
                Entry::new(start.turned(Turn::Clockwise), Turn::Anticlockwise),
            ],
        }
    }

    /// The piece whose anchor is (x, y).
    pub fn at(&self, (x, y): (i32, i32)) -> Piece {
        let (start_x, start_y) = anchor(self.start);
        self.start.moved(x - start_x, y - start_y)
    }
}

impl Entry {
    fn new(before: Piece, turn: Turn) -> Entry {
        let ((x, y), (turned_x, turned_y)) = (anchor(before), anchor(before.turned(turn)));
        let kicks = srs::kicks(before.kind(), before.facing(), turn);
        Entry {
            from: before.facing() as usize,
            kicks: array::from_fn(|index| {
                let (dx, dy) = kicks[index % kicks.len()];
                (turned_x + dx - x, turned_y + dy - y)
            }),
        }
    }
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

//! The rules' pieces, measured from the cell that they turn about.

use std::sync::LazyLock;

use crate::rules::tetris::{Facing, Kind, Piece, Turn};

/// A way from one cell to another, of two columns at most, as the flood fill applies it.
#[derive(Clone, Copy, Default)]
pub struct Offset {
    /// From 0 for two columns to the left, to 4.
    pub column: usize,
    pub down: u32,
    pub up: u32,
}

impl Offset {
    pub const fn between((x, y): (i32, i32), (to_x, to_y): (i32, i32)) -> Offset {
        let rows = to_y - y;
        let (down, up) = if rows < 0 { (-rows as u32, 0) } else { (0, rows as u32) };
        Offset { column: (2 + to_x - x) as usize, down, up }
    }
}

pub const LAST_CENTRE: usize = 15;

/// A piece in one facing.
pub struct Shape {
    /// Where it spawns, had it been turned on the spot.
    pub spawned: Piece,
    /// Its cells, from its centre.
    pub cells: [(i8, i8); 4],
    /// The same for the three that are not the centre.
    pub limbs: [Offset; 3],
    /// Its cells from its lowest row up, as columns with the centre's at [`LAST_CENTRE`]. So a
    /// window on them lines up with a board.
    pub columns: [u32; 32],
    /// The first facing with the same cells: I, S and Z have two shapes, and O has one.
    pub first_alike: usize,
    /// From that facing's centre to this one's, where the two cover the same cells.
    pub from_alike: Offset,
}

/// The shapes of `kind`, in the order of [`Facing::ALL`].
#[inline(always)]
pub fn shapes(kind: Kind) -> &'static [Shape; 4] {
    static SHAPES: LazyLock<[[Shape; 4]; 7]> =
        LazyLock::new(|| Kind::ALL.map(|kind| Facing::ALL.map(|facing| Shape::new(kind, facing))));
    &SHAPES[kind as usize]
}

impl Shape {
    fn new(kind: Kind, facing: Facing) -> Shape {
        let spawned = spawn_facing(kind, facing);
        let (x, y) = centre(spawned);
        let others = Vec::from_iter(spawned.cells().into_iter().filter(|&cell| cell != (x, y)));
        let alike = Facing::ALL
            .map(|other| laid_on(spawn_facing(kind, other), spawned))
            .into_iter()
            .find(|other| other.cells() == spawned.cells())
            .unwrap_or(spawned);
        let mut columns = [0; 32];
        for cell in spawned.cells() {
            columns[(LAST_CENTRE as i32 + cell.0 - x) as usize] |= 1 << (cell.1 - spawned.bottom());
        }
        Shape {
            spawned,
            columns,
            cells: spawned.cells().map(|cell| ((cell.0 - x) as i8, (cell.1 - y) as i8)),
            limbs: [0, 1, 2].map(|index| Offset::between((x, y), others[index])),
            first_alike: alike.facing() as usize,
            from_alike: Offset::between(centre(alike), (x, y)),
        }
    }

    /// The piece whose centre is (x, y).
    pub fn at(&self, (x, y): (i32, i32)) -> Piece {
        let (from_x, from_y) = centre(self.spawned);
        self.spawned.moved(x - from_x, y - from_y)
    }
}

/// The cell that a piece turns about. The Tetris Bot Protocol locates a piece by it too.
pub const fn centre(piece: Piece) -> (i32, i32) {
    let facing = piece.facing() as usize;
    let (x, y) = match piece.kind() {
        Kind::I => [(1, 2), (2, 2), (2, 1), (1, 1)][facing],
        Kind::O => [(0, 0), (0, 1), (1, 1), (1, 0)][facing],
        _ => (1, 1),
    };
    (piece.x + x, piece.y + y)
}

/// `piece`, moved so that its first cell is that of `other`.
pub fn laid_on(piece: Piece, other: Piece) -> Piece {
    let ((x, y), (to_x, to_y)) = (piece.cells()[0], other.cells()[0]);
    piece.moved(to_x - x, to_y - y)
}

pub const fn spawn_facing(kind: Kind, facing: Facing) -> Piece {
    let spawned = Piece::spawn(kind);
    match facing {
        Facing::Up => spawned,
        Facing::Right => spawned.turned(Turn::Clockwise),
        Facing::Down => spawned.turned(Turn::Half),
        Facing::Left => spawned.turned(Turn::Anticlockwise),
    }
}

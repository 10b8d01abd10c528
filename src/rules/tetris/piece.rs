//! The seven pieces. A falling piece is (x, y) plus a matrix.

use super::{Facing, Turn};

/// One of the seven shapes, named after the letter it looks like.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Deserialize, serde::Serialize,
)]
#[allow(missing_docs)]
pub enum Kind {
    I,
    O,
    T,
    S,
    Z,
    J,
    L,
}

impl Kind {
    /// The contents of one bag.
    pub const ALL: [Kind; 7] = [Kind::I, Kind::O, Kind::T, Kind::S, Kind::Z, Kind::J, Kind::L];

    /// Its capital letter.
    pub const fn letter(self) -> char {
        b"IOTSZJL"[self as usize] as char
    }

    /// The kind that `letter` names, in either case.
    pub fn from_letter(letter: char) -> Option<Kind> {
        Kind::ALL.into_iter().find(|kind| kind.letter() == letter.to_ascii_uppercase())
    }

    /// Its matrix as it spawns.
    pub const fn matrix(self) -> Matrix {
        match self {
            Kind::I => const { Matrix::drawn(&["....", "####", "....", "...."]) },
            Kind::O => const { Matrix::drawn(&["##", "##"]) },
            Kind::T => const { Matrix::drawn(&[".#.", "###", "..."]) },
            Kind::S => const { Matrix::drawn(&[".##", "##.", "..."]) },
            Kind::Z => const { Matrix::drawn(&["##.", ".##", "..."]) },
            Kind::J => const { Matrix::drawn(&["#..", "###", "..."]) },
            Kind::L => const { Matrix::drawn(&["..#", "###", "..."]) },
        }
    }
}

/// A square matrix of two to four cells a side, four of them filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Matrix {
    size: u8,
    /// Bit 4y + x is the cell (x, y).
    bits: u16,
}

impl Matrix {
    const fn drawn(rows_from_top: &[&str]) -> Matrix {
        let size = rows_from_top.len();
        let mut bits = 0;
        let mut index = 0;
        while index < size * size {
            let (x, y) = (index % size, index / size);
            if rows_from_top[size - 1 - y].as_bytes()[x] == b'#' {
                bits |= 1 << (4 * y + x);
            }
            index += 1;
        }
        Matrix { size: size as u8, bits }
    }

    /// Cells along one side.
    pub const fn size(self) -> i32 {
        self.size as i32
    }

    /// The filled cells as (x, y) from the bottom left corner, lowest row first.
    pub const fn cells(self) -> [(i32, i32); 4] {
        let mut cells = [(0, 0); 4];
        let mut bits = self.bits;
        let mut index = 0;
        while index < 4 {
            let bit = bits.trailing_zeros() as i32;
            cells[index] = (bit % 4, bit / 4);
            bits &= bits - 1;
            index += 1;
        }
        cells
    }

    /// The matrix rotated about its centre.
    #[must_use]
    pub const fn turned(self, turn: Turn) -> Matrix {
        let (cells, last) = (self.cells(), self.size() - 1);
        let mut bits = 0;
        let mut index = 0;
        while index < 4 {
            let (x, y) = cells[index];
            let (x, y) = match turn {
                Turn::Clockwise => (y, last - x),
                Turn::Half => (last - x, last - y),
                Turn::Anticlockwise => (last - y, x),
            };
            bits |= 1 << (4 * y + x);
            index += 1;
        }
        Matrix { size: self.size, bits }
    }
}

/// A piece somewhere on the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// The column of the matrix's left edge.
    pub x: i32,
    /// The row of the matrix's bottom edge.
    pub y: i32,
    matrix: Matrix,
    kind: Kind,
    facing: Facing,
}

impl Piece {
    /// A new piece, centred in the two rows above the visible field.
    pub const fn spawn(kind: Kind) -> Piece {
        let matrix = kind.matrix();
        let (_, lowest) = matrix.cells()[0];
        Piece { x: (10 - matrix.size()) / 2, y: 20 - lowest, matrix, kind, facing: Facing::Up }
    }

    /// Its shape.
    pub const fn kind(self) -> Kind {
        self.kind
    }

    /// How far it is turned.
    pub const fn facing(self) -> Facing {
        self.facing
    }

    /// Its matrix, as turned.
    pub const fn matrix(self) -> Matrix {
        self.matrix
    }

    /// The field's cells that it covers, lowest row first.
    pub fn cells(self) -> [(i32, i32); 4] {
        self.matrix.cells().map(|(x, y)| (self.x + x, self.y + y))
    }

    /// The lowest row that it covers.
    pub const fn bottom(self) -> i32 {
        self.y + self.matrix.cells()[0].1
    }

    /// That of its leftmost cell, as players count: from 1.
    pub fn column(self) -> i32 {
        1 + self.cells().iter().map(|cell| cell.0).min().unwrap_or(0)
    }

    /// The piece moved, whatever is in the way.
    #[must_use]
    pub const fn moved(self, dx: i32, dy: i32) -> Piece {
        Piece { x: self.x + dx, y: self.y + dy, ..self }
    }

    /// The piece turned on the spot, whatever is in the way. [`Field::turn`](super::Field::turn)
    /// adds the kicks.
    #[must_use]
    pub const fn turned(self, turn: Turn) -> Piece {
        Piece { matrix: self.matrix.turned(turn), facing: self.facing.turned(turn), ..self }
    }
}

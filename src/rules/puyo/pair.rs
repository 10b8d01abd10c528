//! A pair of puyos, and how it moves and turns.

use super::{Colour, Fall, Field, Puyo};
use crate::rules::{Facing, Turn};

/// Two puyos that fall together. The partner swings about the pivot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Deserialize, serde::Serialize)]
#[allow(missing_docs)]
pub struct Pair {
    pub pivot: Colour,
    pub partner: Colour,
}

/// Where a pair is put down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Deserialize, serde::Serialize)]
pub struct Placement {
    /// The pivot's column.
    pub x: i32,
    /// The partner's side.
    pub facing: Facing,
}

impl Placement {
    /// The 22 that keep both puyos between the walls.
    pub fn all() -> impl Iterator<Item = Placement> {
        let all = (0..Field::WIDTH).flat_map(|x| Facing::ALL.map(|facing| Placement { x, facing }));
        all.filter(|it| (0..Field::WIDTH).contains(&(it.x + it.facing.step().0)))
    }
}

/// A pair somewhere on the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Its colours.
    pub pair: Pair,
    /// The pivot's column.
    pub x: i32,
    /// The pivot's row.
    pub y: i32,
    /// The partner's side.
    pub facing: Facing,
}

impl Piece {
    /// A new pair, upright at the entry.
    pub const fn spawn(pair: Pair) -> Piece {
        Piece { pair, x: Field::ENTRY.0, y: Field::ENTRY.1, facing: Facing::Up }
    }

    /// The pivot and then the partner, as (x, y, colour).
    pub const fn cells(self) -> [(i32, i32, Colour); 2] {
        let (dx, dy) = self.facing.step();
        [(self.x, self.y, self.pair.pivot), (self.x + dx, self.y + dy, self.pair.partner)]
    }

    /// Where it would be put down if it fell straight.
    pub const fn placement(self) -> Placement {
        Placement { x: self.x, facing: self.facing }
    }

    /// The pair moved, whatever is in the way.
    #[must_use]
    pub const fn moved(self, dx: i32, dy: i32) -> Piece {
        Piece { x: self.x + dx, y: self.y + dy, ..self }
    }
}

impl Field {
    /// Whether `piece` overlaps nothing, and its pivot is no higher than the hidden row.
    pub fn fits(&self, piece: Piece) -> bool {
        piece.y < Field::HEIGHT && piece.cells().iter().all(|&(x, y, _)| self.is_free(x, y))
    }

    /// A quarter turn. If the partner is blocked, the pair is pushed one cell the other way.
    pub fn turn(&self, piece: Piece, turn: Turn) -> Option<Piece> {
        let turned = Piece { facing: piece.facing.turned(turn), ..piece };
        let (dx, dy) = turned.facing.step();
        [turned, turned.moved(-dx, -dy)].into_iter().find(|&piece| self.fits(piece))
    }

    /// The quick turn: an upright pair with no room on either side swaps its two puyos.
    pub fn swap(&self, piece: Piece) -> Option<Piece> {
        let (dx, dy) = piece.facing.step();
        let swapped = Piece { facing: piece.facing.turned(Turn::Half), ..piece.moved(dx, dy) };
        (dx == 0 && self.fits(swapped)).then_some(swapped)
    }

    /// Lets both puyos fall from where they are, each to the top of its column. Returns those
    /// that stay on the field.
    pub fn place(&mut self, piece: Piece) -> Vec<Fall> {
        let mut cells = piece.cells();
        if piece.facing == Facing::Down {
            cells.reverse();
        }
        let land =
            |(x, from, colour)| Some(Fall { x, from, to: self.drop(x, Puyo::Coloured(colour))? });
        cells.into_iter().filter_map(land).collect()
    }
}

//! A placement, in the rules' terms and in the search's.

use super::shape::{Shape, anchor, shapes};
use crate::rules::tetris::{Kind, Piece, Spin};

/// A piece at rest, and the spin that it locks as.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub piece: Piece,
    pub spin: Spin,
}

/// Facings that cover the same cells are the same placement.
impl PartialEq for Placement {
    fn eq(&self, other: &Placement) -> bool {
        Spot::from(*self) == Spot::from(*other)
    }
}

/// A placement in five bytes: the first facing that has its shape, and its anchor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub kind: Kind,
    pub facing: u8,
    pub x: u8,
    pub y: u8,
    pub spin: Spin,
}

impl Spot {
    pub fn shape(self) -> &'static Shape {
        &shapes(self.kind)[usize::from(self.facing) % 4]
    }
}

impl From<Placement> for Spot {
    fn from(Placement { piece, spin }: Placement) -> Spot {
        let (kind, (x, y)) = (piece.kind(), anchor(piece));
        let facing = shapes(kind)[piece.facing() as usize].first_alike as u8;
        Spot { kind, facing, x: x as u8, y: y as u8, spin }
    }
}

impl From<Spot> for Placement {
    fn from(spot: Spot) -> Placement {
        Placement { piece: spot.shape().at((spot.x.into(), spot.y.into())), spin: spot.spin }
    }
}

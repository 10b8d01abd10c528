//! A placement, in the rules' terms and in the search's.

use serde::{Deserialize, Serialize};

use super::shape::{Shape, centre, laid_on, shapes};
use crate::rules::tetris::{Kind, Piece, Rule, Rules, Spin};

/// A piece at rest, and the spin that it locks as.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(from = "Spot", into = "Spot")]
pub struct Placement {
    pub piece: Piece,
    pub spin: Spin,
}

impl Placement {
    /// With only as much of a spin as `rules` count for its kind of piece.
    #[must_use]
    pub fn counted_by(self, rules: &Rules) -> Placement {
        let most = match (rules[Rule::Spins], self.piece.kind()) {
            (1.., Kind::T) => Spin::Full,
            (Rules::ALL_MINI, _) => Spin::Mini,
            _ => Spin::None,
        };
        Placement { spin: self.spin.min(most), ..self }
    }
}

/// Facings that cover the same cells are the same placement.
impl PartialEq for Placement {
    fn eq(&self, other: &Placement) -> bool {
        Spot::from(*self) == Spot::from(*other)
    }
}

/// A placement in five bytes: the first facing that has its shape, and its centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Spot {
    pub kind: Kind,
    pub facing: u8,
    pub x: u8,
    pub y: u8,
    pub spin: Spin,
}

impl Spot {
    #[inline(always)]
    pub fn shape(self) -> &'static Shape {
        &shapes(self.kind)[usize::from(self.facing) % 4]
    }

    /// The columns and rows that it covers, lowest first.
    #[inline(always)]
    pub fn cells(self) -> impl Iterator<Item = (usize, u8)> {
        let cells = self.shape().cells.iter();
        cells.map(move |&(x, y)| {
            (self.x.wrapping_add_signed(x).into(), self.y.wrapping_add_signed(y))
        })
    }

    #[inline(always)]
    pub fn bottom(self) -> i32 {
        i32::from(self.y) + i32::from(self.shape().cells[0].1)
    }

    /// The rows from the floor to its highest cell.
    #[inline(always)]
    pub fn top(self) -> i32 {
        i32::from(self.y) + i32::from(self.shape().cells[3].1) + 1
    }
}

impl From<Placement> for Spot {
    fn from(Placement { piece, spin }: Placement) -> Spot {
        let (kind, shapes) = (piece.kind(), shapes(piece.kind()));
        let facing = shapes[piece.facing() as usize].first_alike;
        let (x, y) = centre(laid_on(shapes[facing].spawned, piece));
        Spot { kind, facing: facing as u8, x: x as u8, y: y as u8, spin }
    }
}

impl From<Spot> for Placement {
    fn from(spot: Spot) -> Placement {
        Placement { piece: spot.shape().at((spot.x.into(), spot.y.into())), spin: spot.spin }
    }
}

//! Finesse: the fewest presses that take a new piece to its place.

use std::sync::LazyLock;

use super::{Field, Kind, Piece, Turn};

/// One press of those that finesse counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Stroke {
    Left,
    Right,
    LeftWall,
    RightWall,
    Clockwise,
    Anticlockwise,
}

type Survey = Vec<(Outline, Vec<Stroke>)>;

/// For each kind, every outline that it can be dropped in, with the presses that it takes.
static FEWEST: LazyLock<[Survey; 7]> = LazyLock::new(|| Kind::ALL.map(survey));

/// A piece's cells whatever its height, so that the two flat states of an S are one.
type Outline = [(i32, i32); 4];

fn outline(piece: Piece) -> Outline {
    piece.moved(0, -piece.bottom()).cells()
}

/// A breadth-first search of an open field, by taps, holds to the wall and quarter turns.
fn survey(kind: Kind) -> Survey {
    let field = Field::default();
    let slid = |mut piece: Piece, dx, most| {
        for _ in 0..most {
            piece = Some(piece.moved(dx, 0)).filter(|&next| field.fits(next)).unwrap_or(piece);
        }
        piece
    };
    let turned = |piece, turn| field.turn(piece, turn).map_or(piece, |turned| turned.piece);
    let (mut reached, mut searched) = (vec![(Piece::spawn(kind), Vec::new())], 0);
    while let Some((piece, strokes)) = reached.get(searched).cloned() {
        searched += 1;
        for (stroke, next) in [
            (Stroke::Left, slid(piece, -1, 1)),
            (Stroke::Right, slid(piece, 1, 1)),
            (Stroke::LeftWall, slid(piece, -1, Field::WIDTH)),
            (Stroke::RightWall, slid(piece, 1, Field::WIDTH)),
            (Stroke::Clockwise, turned(piece, Turn::Clockwise)),
            (Stroke::Anticlockwise, turned(piece, Turn::Anticlockwise)),
        ] {
            if !reached
                .iter()
                .any(|(known, _)| (known.x, known.facing()) == (next.x, next.facing()))
            {
                reached.push((next, [&strokes[..], &[stroke]].concat()));
            }
        }
    }
    reached.into_iter().map(|(piece, presses)| (outline(piece), presses)).collect()
}

impl Field {
    /// The fewest taps, holds to the wall and quarter turns that bring a new piece above the cells
    /// of `placed`. `None` if a block is over them, so that it takes a soft drop.
    pub fn finesse(&self, placed: Piece) -> Option<u32> {
        let is_open = |(x, y)| (y..Field::HEIGHT).all(|y| self.is_free(x, y));
        let strokes =
            placed.shortest_strokes().filter(|_| placed.cells().into_iter().all(is_open))?;
        Some(strokes.len() as u32)
    }
}

impl Piece {
    /// The fewest presses that bring a new piece above these cells, on an open field.
    pub fn shortest_strokes(self) -> Option<&'static [Stroke]> {
        let fewest = FEWEST[self.kind() as usize].iter().find(|(known, _)| *known == outline(self));
        fewest.map(|(_, strokes)| &strokes[..])
    }
}

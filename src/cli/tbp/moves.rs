//! Between the protocol's moves and the bot's placements.

use super::messages::{self, Letter, Location, Move, Orientation, Whole};
use crate::bots::tetris::{Placement, centre};
use crate::rules::tetris::{Field, Piece, Spin, Turn};

const ORIENTATIONS: [Orientation; 4] =
    [Orientation::North, Orientation::East, Orientation::South, Orientation::West];

pub fn write(Placement { piece, spin }: Placement) -> Move {
    let (x, y) = centre(piece);
    let location = Location {
        r#type: Letter(piece.kind()),
        orientation: ORIENTATIONS[piece.facing() as usize],
        x: Whole(x.into()),
        y: Whole(y.into()),
    };
    let spin = match spin {
        Spin::None => messages::Spin::None,
        Spin::Mini => messages::Spin::Mini,
        Spin::Full => messages::Spin::Full,
    };
    Move { location, spin }
}

/// A move that lies inside the field.
pub fn read(Move { location, spin }: Move) -> Result<Placement, String> {
    const OUTSIDE: &str = "a move lies outside the field";
    let Location { r#type: Letter(kind), orientation, x, y } = location;
    let near = |Whole(number)| i16::try_from(number).map(i32::from).map_err(|_| OUTSIDE);
    let turns = 0..orientation as usize;
    let piece = turns.fold(Piece::spawn(kind), |piece, _| piece.turned(Turn::Clockwise));
    let (from_x, from_y) = centre(piece);
    let piece = piece.moved(near(x)? - from_x, near(y)? - from_y);
    if !Field::default().fits(piece) {
        return Err(OUTSIDE.to_owned());
    }
    let spin = match spin {
        messages::Spin::None => Spin::None,
        messages::Spin::Mini => Spin::Mini,
        messages::Spin::Full => Spin::Full,
    };
    Ok(Placement { piece, spin })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// The specification turns each piece's cells about its centre.
    #[test]
    fn locations_are_those_of_true_rotation() {
        let north = [
            ('I', [(-1, 0), (0, 0), (1, 0), (2, 0)]),
            ('O', [(0, 0), (1, 0), (0, 1), (1, 1)]),
            ('T', [(-1, 0), (0, 0), (1, 0), (0, 1)]),
            ('S', [(-1, 0), (0, 0), (0, 1), (1, 1)]),
            ('Z', [(0, 0), (1, 0), (-1, 1), (0, 1)]),
            ('J', [(-1, 0), (0, 0), (1, 0), (-1, 1)]),
            ('L', [(-1, 0), (0, 0), (1, 0), (1, 1)]),
        ];
        for (kind, mut offsets) in north {
            for orientation in ["north", "east", "south", "west"] {
                let location = json!({"type": kind, "orientation": orientation, "x": 4, "y": 7});
                let sent = json!({"location": location, "spin": "none"});
                let placement = read(messages::from_json(&sent).unwrap()).unwrap();
                let mut cells = offsets.map(|(x, y)| (4 + x, 7 + y));
                cells.sort_by_key(|&(x, y)| (y, x));
                assert_eq!(placement.piece.cells(), cells, "{sent}");
                assert_eq!(json!(write(placement)), sent);
                offsets = offsets.map(|(x, y)| (y, -x));
            }
        }
    }
}

//! Pieces and moves as the protocol writes them.

use crate::bots::tetris::Placement;
use crate::formats::json::Json;
use crate::rules::tetris::{Field, Kind, Piece, Spin, Turn};

/// In the order of the rules' `Facing` and `Spin`.
const ORIENTATIONS: [&str; 4] = ["north", "east", "south", "west"];
const SPINS: [(&str, Spin); 3] = [("none", Spin::None), ("mini", Spin::Mini), ("full", Spin::Full)];

/// The cell that the protocol locates a piece by, from the corner of its matrix.
fn centre(piece: Piece) -> (i32, i32) {
    let facing = piece.facing() as usize;
    match piece.kind() {
        Kind::I => [(1, 2), (2, 2), (2, 1), (1, 1)][facing],
        Kind::O => [(0, 0), (0, 1), (1, 1), (1, 0)][facing],
        _ => (1, 1),
    }
}

pub fn write(Placement { piece, spin }: Placement) -> String {
    let (kind, orientation) = (piece.kind().letter(), ORIENTATIONS[piece.facing() as usize]);
    let (dx, dy) = centre(piece);
    let (x, y, spin) = (piece.x + dx, piece.y + dy, SPINS[spin as usize].0);
    let location = format!(r#"{{"type":"{kind}","orientation":"{orientation}","x":{x},"y":{y}}}"#);
    format!(r#"{{"location":{location},"spin":"{spin}"}}"#)
}

/// A move that lies inside the field. The spin of any piece but a T counts for nothing.
pub fn read(json: Json) -> Result<Placement, String> {
    let location = json.get("location").ok_or("a move needs a location")?;
    let kind = read_kind(location.get("type"))?;
    let orientation = text(location.get("orientation"));
    let turns = ORIENTATIONS.iter().position(|&known| known == orientation);
    let turns = turns.ok_or("an orientation is north, east, south or west")?;
    let number = |name| location.get(name).and_then(Json::integer::<i16>).map(i32::from);
    let (x, y) = number("x").zip(number("y")).ok_or("a location needs a column x and a row y")?;
    let spin = text(json.get("spin"));
    let spin = SPINS.iter().find(|(known, _)| *known == spin);
    let &(_, spin) = spin.ok_or("a spin is none, mini or full")?;

    let piece = (0..turns).fold(Piece::spawn(kind), |piece, _| piece.turned(Turn::Clockwise));
    let (dx, dy) = centre(piece);
    let piece = piece.moved(x - dx - piece.x, y - dy - piece.y);
    if !Field::default().fits(piece) {
        return Err("a move lies outside the field".to_owned());
    }
    Ok(Placement { piece, spin: if kind == Kind::T { spin } else { Spin::None } })
}

pub fn read_kind(json: Option<Json>) -> Result<Kind, String> {
    let kind = text(json).parse().ok().and_then(Kind::from_letter);
    kind.ok_or_else(|| "a piece is one of I, O, T, S, Z, J and L".to_owned())
}

/// A string's value. Anything else is empty.
pub fn text(json: Option<Json>) -> String {
    json.and_then(Json::read).unwrap_or_default()
}

#[cfg(test)]
mod tests {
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
            for orientation in ORIENTATIONS {
                let location =
                    format!(r#""type":"{kind}","orientation":"{orientation}","x":4,"y":7"#);
                let text = format!(r#"{{"location":{{{location}}},"spin":"none"}}"#);
                let placement = read(Json::parse(&text).unwrap()).unwrap();
                let mut cells = offsets.map(|(x, y)| (4 + x, 7 + y));
                cells.sort_by_key(|&(x, y)| (y, x));
                assert_eq!(placement.piece.cells(), cells, "{text}");
                assert_eq!(write(placement), text);
                offsets = offsets.map(|(x, y)| (y, -x));
            }
        }
    }
}

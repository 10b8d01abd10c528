//! The menu's picture of a game in progress.

use crate::ui::{Painter, Rect};

/// A low space gets only the bottom rows.
const ROWS: [&str; 14] = [
    "..........",
    "....T.....",
    "...TTT....",
    "..........",
    "..........",
    "..........",
    "..........",
    "J.......S.",
    "J...t...SS",
    "JJ.ttt.ZZS",
    "OOLLLSSIZZ",
    "OOLTSSZIJJ",
    "ZZTTTZZIJ.",
    "LZZOOZ.IJL",
];

pub fn draw_poster(painter: &mut Painter, area: Rect) {
    let smallest_cell = 9 * painter.metrics.unit;
    let picture = match area.h / smallest_cell {
        ..4 => return,
        4..9 => [&ROWS[1..4], &ROWS[7..11]].concat(),
        9..13 => [&ROWS[..4], &ROWS[6..12]].concat(),
        _ => ROWS.to_vec(),
    };
    painter.diagram(&picture.join(" "), area);
}

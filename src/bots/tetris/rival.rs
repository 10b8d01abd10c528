//! The other field of a match.

use serde::{Deserialize, Serialize};

use super::board::{Board, WIDTH};
use super::slots;
use crate::rules::tetris::{Field, Game};

/// What a glance at it shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Rival {
    /// The rows that it can take, beyond those that wait, and still have room for a piece.
    pub room: i32,
    /// The rows that one piece could send from it.
    pub menace: i32,
}

impl Rival {
    pub fn of(game: &Game) -> Rival {
        let (board, waiting) = (Board::from(game.field()), game.incoming().min(100) as i32);
        let floor = (0..WIDTH).map(|x| board.height_of(x)).min().unwrap_or(0);
        let has_well =
            board.blocks_in(0b1111_u32.unbounded_shl(floor as u32)) == 4 * (WIDTH as i32 - 1);
        let by_spin = slots::find(&board, (1 << WIDTH) - 1)
            .map_or(0, |spot| 2 * { board }.lock(spot).count_ones() as i32);
        let middle_height = (3..7).map(|x| board.height_of(x)).max().unwrap_or(0);
        let ready = by_spin.max(4 * i32::from(has_well));
        Rival {
            room: Field::VISIBLE - middle_height - waiting + ready,
            menace: (ready - waiting).max(0),
        }
    }
}

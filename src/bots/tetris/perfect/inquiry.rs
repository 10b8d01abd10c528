//! What Practice asks about a position, and how long the answer may take.

use serde::{Deserialize, Serialize};

use super::gaps::{MAX_ROWS, pieces_to_fill};
use super::hand::MAX_PIECES;
use crate::bots::tetris::board::Board;
use crate::bots::tetris::conditions::Conditions;
use crate::bots::tetris::situation::{Hold, Situation};
use crate::rules::tetris::{Field, Kind, Rule};

pub const STEPS_A_SLICE: u64 = 4000;
/// The tables' room to grow may double this.
pub const MOST_BYTES: usize = 32 << 20;

#[derive(Clone, Deserialize, Serialize)]
pub struct Inquiry {
    pub(super) conditions: Conditions,
    pub(super) board: Board,
    /// The pieces that are certain: any in the hold, the queue, and a bag's last one.
    pub known: Vec<Kind>,
    /// What is left of the bag after those.
    pub(super) bag: Vec<Kind>,
    pub(super) hold: Hold,
    pub(super) slices: u32,
}

/// A number of rows, and the pieces that fill them.
#[derive(Clone, Copy)]
pub struct Height {
    pub rows: u32,
    pub needed: usize,
}

impl Height {
    pub fn can_be_searched(&self) -> bool {
        self.rows <= MAX_ROWS && self.needed < MAX_PIECES
    }
}

impl Inquiry {
    /// For a game whose pieces come in bags of seven.
    pub fn new(situation: Situation, slices: u32) -> Inquiry {
        let Situation { mut conditions, board, queue: mut known, mut bag, held, hold, .. } =
            situation;
        // Spins would only list a placement several times.
        conditions.rules = conditions.rules.with(Rule::Spins, 0);
        if let Some(held) = held.filter(|_| hold != Hold::Never) {
            known.insert(usize::from(hold == Hold::Later).min(known.len()), held);
        }
        if bag.len() == 1 {
            known.append(&mut bag);
        }
        Inquiry { conditions, board, known, bag, hold, slices }
    }

    /// The lowest perfect clear that takes at least so many pieces.
    pub(super) fn height(&self, least_pieces: usize) -> Option<Height> {
        (1..=Field::HEIGHT as u32).find_map(|rows| {
            let needed = pieces_to_fill(&self.board, rows).filter(|&it| it >= least_pieces)?;
            Some(Height { rows, needed })
        })
    }
}

//! Finds a perfect clear with the pieces that are known, by trying every way to fill the rows.

use std::collections::BTreeSet;

use super::board::Board;
use super::features::HIGHEST_PERFECT_CLEAR;
use super::placements::Placements;
use super::spot::Spot;
use super::state::{State, playable};
use crate::rules::tetris::{Field, Kind};

/// A search with no perfect clear to find has to give up soon, since it takes time from the beam.
const MOST_BOARDS: u32 = 2500;

struct Finder<'a> {
    queue: &'a [Kind],
    placements: &'a mut Placements,
    /// Each board that has been tried, with its spare piece.
    tried: BTreeSet<u64>,
    boards_left: u32,
    line: Vec<Spot>,
}

/// The placements, of which the first is one of `firsts`. There are none if it finds no way.
pub fn find(
    state: &State,
    firsts: &[Spot],
    queue: &[Kind],
    placements: &mut Placements,
) -> Vec<Spot> {
    let mut finder = Finder {
        queue,
        placements,
        tried: BTreeSet::new(),
        boards_left: MOST_BOARDS,
        line: Vec::new(),
    };
    for rows in
        (state.board.height().max(1)..=HIGHEST_PERFECT_CLEAR).filter(|_| state.threat() == 0)
    {
        let gaps = rows * Field::WIDTH - state.board.blocks_in(u32::MAX);
        finder.tried.clear();
        if gaps % 4 == 0
            && gaps / 4 <= queue.len() as i32
            && finder.try_each(firsts, &state.board, state.spare, rows)
        {
            break;
        }
    }
    finder.line
}

impl Finder<'_> {
    fn try_each(&mut self, spots: &[Spot], board: &Board, spare: Option<Kind>, rows: i32) -> bool {
        let next = self.queue[self.line.len()];
        for &spot in spots.iter().filter(|spot| spot.top() <= rows) {
            let (mut after, spare) = (*board, if spot.kind == next { spare } else { Some(next) });
            let rows = rows - after.lock(spot).count_ones() as i32;
            self.line.push(spot);
            if after.height() == 0 || can_be_filled(&after, rows) && self.fill(&after, spare, rows)
            {
                return true;
            }
            self.line.pop();
        }
        false
    }

    fn fill(&mut self, board: &Board, spare: Option<Kind>, rows: i32) -> bool {
        let key =
            board.columns().iter().fold(spare.map_or(7, |kind| kind as u64), |key, &column| {
                key << HIGHEST_PERFECT_CLEAR | u64::from(column)
            });
        let Some(&next) = self
            .queue
            .get(self.line.len())
            .filter(|_| self.boards_left > 0 && self.tried.insert(key))
        else {
            return false;
        };
        self.boards_left -= 1;
        let mut spots = Vec::with_capacity(64);
        for kind in playable(next, spare) {
            self.placements.find(board, kind).for_each(|spot| spots.push(spot));
        }
        self.try_each(&spots, board, spare, rows)
    }
}

/// No piece can lie across two columns that block every row between them, so the gaps on each side
/// have to come in fours.
fn can_be_filled(board: &Board, rows: i32) -> bool {
    let (all, mut gaps) = ((1 << rows) - 1, 0);
    board.columns().windows(2).all(|pair| {
        gaps += (all ^ pair[0]).count_ones();
        pair[0] | pair[1] != all || gaps % 4 == 0
    })
}

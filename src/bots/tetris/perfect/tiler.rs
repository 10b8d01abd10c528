//! Which kinds of piece could fill some gaps, if pieces could be put anywhere.
//!
//! Most boards fail even this, and then need no search for moves.

use super::budget::{Budget, Spent};
use super::gaps::MAX_ROWS;
use super::index::Index;
use crate::bots::tetris::shape::shapes;
use crate::rules::tetris::Kind;

/// More gaps than this can nearly always be tiled, and in very many ways.
const MOST_GAPS: u32 = 28;

/// Sets of kinds. Bit n stands for the set that has the kinds whose bits are set in n.
pub type KindSets = u128;

/// By kind, the sets that have it.
const SETS_WITH: [KindSets; 7] = {
    let (mut sets, mut kind) = ([0; 7], 0);
    while kind < 7 {
        // Runs of 2^kind zeros and as many ones.
        sets[kind] = !(u128::MAX / ((1 << (1 << kind)) + 1));
        kind += 1;
    }
    sets
};

pub struct Tiler {
    /// The cells of each piece against the left wall, by the row of its first cell. A piece may be
    /// spread over any rows, since those between them may have been cleared before it came.
    tiles: [Vec<(u64, Kind)>; MAX_ROWS as usize],
    known: Index,
    answers: Vec<KindSets>,
}

impl Tiler {
    pub fn new(rows: u32) -> Tiler {
        let mut tiles: [Vec<(u64, Kind)>; MAX_ROWS as usize] = Default::default();
        for kind in Kind::ALL {
            for shape in &shapes(kind)[..=shapes(kind)[3].first_alike] {
                let left = shape.cells.iter().fold(0, |left, cell| cell.0.min(left));
                let (bottom, top) = (shape.cells[0].1, shape.cells[3].1);
                let is_as_tall = |set: &u32| set.count_ones() == (top - bottom + 1) as u32;
                for chosen in (0..1 << rows).filter(is_as_tall) {
                    let cells = shape.cells.iter().fold(0u64, |cells, &(x, y)| {
                        cells
                            | 1 << (MAX_ROWS * (x - left) as u32
                                + nth_row(chosen, (y - bottom) as u8))
                    });
                    tiles[cells.trailing_zeros() as usize].push((cells, kind));
                }
            }
        }
        Tiler { tiles, known: Index::new(), answers: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.known.len()
    }

    /// The sets of kinds that may be enough to fill `cells`.
    pub fn fillers(&mut self, cells: u128, budget: &mut Budget) -> Result<KindSets, Spent> {
        if cells == 0 || cells.count_ones() > MOST_GAPS {
            return Ok(KindSets::MAX);
        }
        let cells = cells >> (cells.trailing_zeros() / MAX_ROWS * MAX_ROWS);
        if let Some(number) = self.known.find(cells) {
            return Ok(self.answers[number]);
        }
        let (row, mut sets, mut steps) = (cells.trailing_zeros() as usize, 0, 1);
        for index in 0..self.tiles[row].len() {
            let (tile, kind) = self.tiles[row][index];
            if tile & !cells as u64 == 0 {
                sets |=
                    SETS_WITH[kind as usize] & self.fillers(cells ^ u128::from(tile), budget)?;
                steps += 1;
            }
        }
        self.known.add(cells);
        self.answers.push(sets);
        budget.spend(steps + self.tiles[row].len() / 16)?;
        Ok(sets)
    }
}

/// The row of the `n`th bit of `rows`, from 0.
pub fn nth_row(rows: u32, n: u8) -> u32 {
    (0..n).fold(rows, |rows, _| rows & (rows - 1)).trailing_zeros()
}

//! The flood fill: every position that a piece can be brought to.
//!
//! Most positions are reached by a plain drop, so the fill starts with those. It then asks of each
//! column that still has a gap whether any move leads in, until none does.

use std::array;

use super::board::Board;
use super::cells::{Cells, WIDTH, set_bits};
use super::shape::{Shape, anchor, shapes};
use crate::rules::tetris::{Kind, srs};

/// Over a stack no higher than this, every piece turns and slides freely where it starts.
const LOW_STACK: i32 = 17;

/// The positions of one piece on one board, as a set of anchors for each facing.
pub struct Reach {
    pub shapes: &'static [Shape; 4],
    fitting: [Cells; 4],
    reached: [Cells; 4],
}

/// The rows of one column that quarter turns end in.
#[derive(Default)]
pub struct TurnedIn {
    pub by_near_kick: u64,
    pub by_farthest_kick: u64,
}

impl Reach {
    pub fn new(board: &Board, kind: Kind) -> Reach {
        let shapes = shapes(kind);
        let fitting = anchors_within(board.free(), shapes);
        let reached = if board.height() <= LOW_STACK {
            anchors_within(board.uncovered(), shapes)
        } else {
            let mut start = [Cells::default(); 4];
            start[0].insert(anchor(shapes[0].start));
            start[0] = start[0] & fitting[0];
            start
        };
        let mut reach = Reach { shapes, fitting, reached };
        reach.flood();
        reach
    }

    /// The reached positions that can't move down.
    pub fn resting(&self, facing: usize) -> Cells {
        self.reached[facing] & !self.fitting[facing].neighbours_at(0, -1)
    }

    /// The rows of column `x` that a step left, right or down ends in, if the piece fits there.
    pub fn stepped_in(&self, facing: usize, x: i32) -> u64 {
        let reached = &self.reached[facing];
        reached.column(x - 1) | reached.column(x + 1) | reached.column(x) >> 1
    }

    /// Which of `rows` in column `x` a turn ends in. The piece must fit in all of them.
    pub fn turned_in(&self, facing: usize, x: i32, rows: u64) -> TurnedIn {
        let mut turned_in = TurnedIn::default();
        for entry in &self.shapes[facing].entries {
            for (index, &(dx, dy)) in entry.kicks.iter().enumerate() {
                let mut ends = rows & self.reached[entry.from].column_from(x - dx, -dy);
                if ends == 0 {
                    continue;
                }
                // A turn takes the first kick that fits, so every earlier one must fail.
                for &(earlier_dx, earlier_dy) in &entry.kicks[..index] {
                    ends &= !self.fitting[facing].column_from(x - dx + earlier_dx, earlier_dy - dy);
                }
                if index == srs::FARTHEST_KICK {
                    turned_in.by_farthest_kick |= ends;
                } else {
                    turned_in.by_near_kick |= ends;
                }
            }
        }
        turned_in
    }

    fn flood(&mut self) {
        // Bit WIDTH * facing + x: that column has a position which fits but is not yet reached.
        let mut gaps = 0;
        for facing in 0..4 {
            for x in 0..WIDTH {
                gaps |= u64::from(self.unreached(facing, x) != 0) << (WIDTH * facing + x);
            }
        }
        let mut grew = true;
        while grew {
            grew = false;
            for gap in set_bits(gaps) {
                let (facing, x) = (gap / WIDTH, gap % WIDTH);
                grew |= self.enter(facing, x);
                gaps &= !(u64::from(self.unreached(facing, x) == 0) << gap);
            }
        }
    }

    /// Adds to a column the positions that are one move away, and says whether there were any.
    fn enter(&mut self, facing: usize, x: usize) -> bool {
        let unreached = self.unreached(facing, x);
        let mut entered = unreached & self.stepped_in(facing, x as i32);
        if entered == 0 {
            let turned_in = self.turned_in(facing, x as i32, unreached);
            entered = turned_in.by_near_kick | turned_in.by_farthest_kick;
        }
        let mut falling = entered;
        while falling != 0 {
            self.reached[facing].0[x] |= falling;
            falling = (falling >> 1) & self.unreached(facing, x);
        }
        entered != 0
    }

    fn unreached(&self, facing: usize, x: usize) -> u64 {
        self.fitting[facing].0[x] & !self.reached[facing].0[x]
    }
}

/// For each shape, the anchors that put all four of its cells in `space`.
fn anchors_within(space: Cells, shapes: &[Shape; 4]) -> [Cells; 4] {
    // With empty columns beyond both walls, the loop below needs no branch and is vectorised.
    const MARGIN: usize = 3;
    let mut padded = [0; MARGIN + WIDTH + MARGIN];
    padded[MARGIN..][..WIDTH].copy_from_slice(&space.0);
    let mut anchors = [space; 4];
    for (anchors, shape) in anchors.iter_mut().zip(shapes) {
        for &(dx, dy) in &shape.cells[1..] {
            let columns = &padded[(MARGIN as i32 + dx) as usize..][..WIDTH];
            *anchors = Cells(array::from_fn(|x| anchors.0[x] & columns[x] >> dy));
        }
    }
    anchors
}

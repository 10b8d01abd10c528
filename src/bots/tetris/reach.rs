//! The flood fill: every position that a piece can be brought to.
//!
//! Most positions are reached by a plain drop, so the fill starts with those. It then asks of each
//! column that still has a gap whether a step or a turn leads in, until none does.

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

impl TurnedIn {
    fn any(&self) -> u64 {
        self.by_near_kick | self.by_farthest_kick
    }
}

impl Reach {
    #[inline]
    pub fn new(board: &Board, kind: Kind) -> Reach {
        let shapes = shapes(kind);
        let empty = [Cells::default(); 4];
        let mut reach = Reach { shapes, fitting: empty, reached: empty };
        find_anchors(&mut reach.fitting, board.free(), shapes);
        if board.height() <= LOW_STACK {
            find_anchors(&mut reach.reached, board.uncovered(), shapes);
        } else {
            reach.reached[0].insert(anchor(shapes[0].start));
            reach.reached[0] = reach.reached[0] & reach.fitting[0];
        }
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
        // Turns cost the most, so they are tried only where steps get no further.
        while self.sweep(&mut gaps, |reach, facing, x, _| reach.stepped_in(facing, x))
            || self
                .sweep(&mut gaps, |reach, facing, x, rows| reach.turned_in(facing, x, rows).any())
        {
        }
    }

    /// Enters every gap by one kind of move, drops the gaps that close, and says if any shrank.
    fn sweep(&mut self, gaps: &mut u64, moved_in: impl Fn(&Reach, usize, i32, u64) -> u64) -> bool {
        let mut grew = false;
        for gap in set_bits(*gaps) {
            let (facing, x) = (gap / WIDTH, gap % WIDTH);
            let mut unreached = self.unreached(facing, x);
            let mut falling = unreached & moved_in(self, facing, x as i32, unreached);
            grew |= falling != 0;
            while falling != 0 {
                self.reached[facing].0[x] |= falling;
                unreached &= !falling;
                falling = (falling >> 1) & unreached;
            }
            *gaps &= !(u64::from(unreached == 0) << gap);
        }
        grew
    }

    fn unreached(&self, facing: usize, x: usize) -> u64 {
        self.fitting[facing].0[x] & !self.reached[facing].0[x]
    }
}

/// Finds, for each shape, the anchors that put all four of its cells in `space`.
fn find_anchors(anchors: &mut [Cells; 4], space: Cells, shapes: &[Shape; 4]) {
    // With empty columns beyond both walls, the loop below needs no branch and is vectorised.
    const MARGIN: usize = 3;
    let mut padded = [0; MARGIN + WIDTH + MARGIN];
    padded[MARGIN..][..WIDTH].copy_from_slice(&space.0);
    for (anchors, shape) in anchors.iter_mut().zip(shapes) {
        *anchors = shape.cells[1..].iter().fold(space, |anchors, &(dx, dy)| {
            let columns = &padded[(MARGIN as i32 + dx) as usize..][..WIDTH];
            anchors & Cells(array::from_fn(|x| columns[x] >> dy))
        });
    }
}

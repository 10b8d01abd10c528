//! The flood fill: every position that a piece can be brought to.
//!
//! Most positions are reached by a plain drop, so the fill starts with those. It then asks of each
//! column that still has a gap whether a step or a turn leads in, until none does.

use super::board::Board;
use super::cells::{Cells, WIDTH, set_bits};
use super::shape::{Offset, STRIDE, Shape, anchor, shapes};
use crate::rules::tetris::{Kind, srs};

/// Over a stack no higher than this, every piece turns and slides freely where it starts.
const LOW_STACK: i32 = 17;

/// Anchors for all four facings. A *lane* is one column of one facing: `STRIDE * facing + x`.
struct Lanes([u64; 4 * STRIDE]);

impl Lanes {
    /// Bit y says whether the anchor at `offset` from row y of `lane` is in the set.
    #[inline]
    fn at(&self, lane: usize, offset: Offset) -> u64 {
        // A column's spare high bits are zero, so one rotation serves for up and down.
        self.0[lane.wrapping_add(offset.lanes as usize) % self.0.len()]
            .rotate_right(offset.rows as u32)
    }
}

/// Where a piece's moves begin. The two differ only on a stack that reaches row 19.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Start {
    /// One row below its spawn or not at all, as other programs count placements.
    BelowSpawn,
    /// It has to fit where it spawns, and steps down a row if it can.
    AsInGame,
}

/// The positions of one piece on one board.
pub struct Reach {
    start: Start,
    /// The lane and the row that the piece starts in, if it fits there and the stack is high.
    first: (usize, u64),
    pub shapes: &'static [Shape; 4],
    fitting: Lanes,
    reached: Lanes,
}

/// The rows of one lane that quarter turns end in.
#[derive(Default)]
pub struct TurnedIn {
    pub by_near_kick: u64,
    pub by_farthest_kick: u64,
}

impl Reach {
    pub fn new(start: Start) -> Reach {
        let [fitting, reached] = [const { Lanes([0; 4 * STRIDE]) }; 2];
        Reach { start, first: (0, 0), shapes: shapes(Kind::I), fitting, reached }
    }

    /// Replaces what it held with the positions of `kind` on `board`.
    #[inline]
    pub fn fill(&mut self, board: &Board, kind: Kind) {
        (self.shapes, self.first) = (shapes(kind), (0, 0));
        find_anchors(&mut self.fitting, board.free(), self.shapes);
        if board.height() <= LOW_STACK {
            find_anchors(&mut self.reached, board.uncovered(), self.shapes);
        } else {
            self.reached.0.fill(0);
            let (x, y) = anchor(self.shapes[0].start);
            let fits = |y: i32| 1 << y & self.fitting.0[x as usize];
            let rows = match (self.start, fits(y + 1), fits(y)) {
                (Start::AsInGame, 0, _) => 0,
                (Start::AsInGame, spawn, 0) => spawn,
                (_, _, below) => below,
            };
            self.first = (x as usize, rows);
            self.enter(x as usize, rows);
        }

        let mut gaps = self.gaps();
        // Turns cost the most, so they are tried only where steps get no further.
        let mut unstepped = gaps;
        loop {
            while unstepped != 0 {
                for lane in set_bits(std::mem::take(&mut unstepped)) {
                    let rows = self.stepped_in(lane) & self.unreached(lane);
                    if rows != 0 {
                        unstepped |= self.enter_gap(&mut gaps, lane, rows);
                    }
                }
            }
            let mut has_grown = false;
            for lane in set_bits(gaps) {
                let turned_in = self.turned_in(lane, self.unreached(lane));
                let rows = turned_in.by_near_kick | turned_in.by_farthest_kick;
                if rows != 0 {
                    has_grown = true;
                    unstepped |= self.enter_gap(&mut gaps, lane, rows);
                }
            }
            if !has_grown {
                return;
            }
        }
    }

    /// The reached positions that can't move down.
    #[inline]
    pub fn resting(&self, lane: usize) -> u64 {
        self.reached.0[lane] & !(self.fitting.0[lane] << 1)
    }

    /// The row of `lane` that the piece is in before any move, if there is one.
    pub fn started_in(&self, lane: usize) -> u64 {
        if lane == self.first.0 { self.first.1 } else { 0 }
    }

    /// The rows of `lane` that a step left, right or down ends in, if the piece fits there.
    #[inline]
    pub fn stepped_in(&self, lane: usize) -> u64 {
        let from = |lanes, rows| self.reached.at(lane, Offset { lanes, rows });
        from(-1, 0) | from(1, 0) | from(0, 1)
    }

    /// Which of `rows` in `lane` a turn ends in. The piece must fit in all of them.
    #[inline]
    pub fn turned_in(&self, lane: usize, rows: u64) -> TurnedIn {
        let mut turned_in = TurnedIn::default();
        for kicks in &self.shapes[lane / STRIDE % 4].entries {
            turned_in.by_near_kick |= rows & self.reached.at(lane, kicks[0].from);
            for (index, kick) in kicks.iter().enumerate().skip(1) {
                // A turn takes the first kick that fits, so every earlier one must fail. Nearly
                // always the very first does fit.
                let mut ends = rows
                    & self.reached.at(lane, kick.from)
                    & !self.fitting.at(lane, kick.earlier[0]);
                if ends == 0 {
                    continue;
                }
                for &earlier in &kick.earlier[1..index] {
                    ends &= !self.fitting.at(lane, earlier);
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

    /// A bit for each lane that has a position which fits but is not reached.
    #[inline]
    fn gaps(&self) -> u64 {
        let is_gap = |lane: usize| u64::from(self.reached.0[lane] < self.fitting.0[lane]);
        let mut gaps = 0;
        for first in (0..4).map(|facing| STRIDE * facing) {
            gaps |=
                (first..first + WIDTH).rev().fold(0, |bits, lane| 2 * bits + is_gap(lane)) << first;
        }
        gaps
    }

    /// Enters `rows`, drops the gap if that closes it, and returns the gaps to step into again.
    #[inline]
    fn enter_gap(&mut self, gaps: &mut u64, lane: usize, rows: u64) -> u64 {
        self.enter(lane, rows);
        *gaps &= !(u64::from(self.unreached(lane) == 0) << lane);
        (2 << lane | 1 << lane >> 1) & *gaps
    }

    /// Adds `rows`, and all that the piece can fall to from them.
    #[inline]
    fn enter(&mut self, lane: usize, mut rows: u64) {
        let open = self.unreached(lane);
        loop {
            rows |= rows >> 1 & open;
            rows |= rows >> 1 & open;
            if rows >> 1 & open & !rows == 0 {
                break self.reached.0[lane % (4 * STRIDE)] |= rows;
            }
        }
    }

    #[inline]
    fn unreached(&self, lane: usize) -> u64 {
        self.fitting.at(lane, Offset::default()) ^ self.reached.at(lane, Offset::default())
    }
}

/// Finds, for each shape, the anchors that put all four of its cells in `space`.
#[inline]
fn find_anchors(anchors: &mut Lanes, space: Cells, shapes: &[Shape; 4]) {
    // With empty columns beyond both walls, the loop below needs no branch and is vectorised.
    const MARGIN: usize = 3;
    let mut padded = [0; 8 + WIDTH];
    padded[MARGIN..][..WIDTH].copy_from_slice(&space.0);
    for (anchors, shape) in anchors.0.chunks_exact_mut(STRIDE).zip(shapes) {
        let cell = |index: usize| {
            let (dx, dy) = shape.cells[index];
            (&padded[(MARGIN as i32 + dx) as usize % 8..][..WIDTH], dy)
        };
        let [(a, a_rows), (b, b_rows), (c, c_rows)] = [cell(1), cell(2), cell(3)];
        for x in 0..WIDTH {
            anchors[x] = space.0[x] & a[x] >> a_rows & b[x] >> b_rows & c[x] >> c_rows;
        }
    }
}

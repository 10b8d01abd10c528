//! The distinct ways that a piece can lock.

use std::array;

use super::board::Board;
use super::cells::{Cells, WIDTH, set_bits};
use super::reach::{Reach, Start, TurnedIn};
use super::shape::STRIDE;
use super::spot::Spot;
use crate::rules::tetris::{Kind, Spin, srs};

/// Every placement of one piece. Facings that cover the same cells count once.
///
/// It is large, so one is made and then used for board after board.
pub struct Placements {
    kind: Kind,
    reach: Reach,
    /// For each spin, the anchors of each facing.
    anchors: [[Cells; 4]; 3],
    /// How many of those spins and facings are in use.
    spins: usize,
    facings: usize,
}

impl Placements {
    pub fn new(start: Start) -> Placements {
        let anchors = Default::default();
        Placements { kind: Kind::I, reach: Reach::new(start), anchors, spins: 0, facings: 0 }
    }

    /// With `spins`, the same cells count once for each spin that a T can lock there as.
    /// Without, every placement is [`Spin::None`].
    #[inline]
    pub fn find(&mut self, board: &Board, kind: Kind, spins: bool) -> &Placements {
        self.reach.fill(board, kind);
        (self.kind, self.spins) = (kind, 1);
        for (facing, shape) in self.reach.shapes.iter().enumerate() {
            let columns = self.anchors[0][shape.first_alike % 4].0.iter_mut().enumerate();
            let resting = |x| self.reach.resting(STRIDE * facing + x);
            if shape.first_alike == facing {
                self.facings = facing + 1;
                columns.for_each(|(x, column)| *column = resting(x));
            } else {
                columns.for_each(|(x, column)| *column |= resting(x));
            }
        }
        if spins && kind == Kind::T {
            self.spins = 3;
            split_off_spins(&mut self.anchors, board, &self.reach);
        }
        self
    }

    #[inline]
    pub fn count(&self) -> u32 {
        let count =
            |facings: &[Cells; 4]| facings[..self.facings].iter().map(Cells::count).sum::<u32>();
        self.anchors[..self.spins].iter().map(count).sum()
    }

    #[inline]
    pub fn for_each(&self, mut visit: impl FnMut(Spot)) {
        for (facings, spin) in
            self.anchors[..self.spins].iter().zip([Spin::None, Spin::Mini, Spin::Full])
        {
            for (facing, anchors) in (0..).zip(&facings[..self.facings]) {
                for (x, &column) in (0..).zip(&anchors.0) {
                    for y in set_bits(column) {
                        visit(Spot { kind: self.kind, facing, x, y: y as u8, spin });
                    }
                }
            }
        }
    }
}

/// Finds the spins among a T's `resting` positions, and removes those that only a spin gets to.
fn split_off_spins([resting, mini, full]: &mut [[Cells; 4]; 3], board: &Board, reach: &Reach) {
    let free = board.free();
    for (facing, shape) in reach.shapes.iter().enumerate() {
        let origin = shape.at((0, 0));
        for x in 0..WIDTH {
            let [a, b, c, d] = array::from_fn(|index| {
                let (dx, dy) = srs::T_CORNERS[(facing + index) % 4];
                !free.column(x as i32 + origin.x + dx).rotate_right((origin.y + dy) as u32)
            });
            let both_in_front = a & b;
            let wedged = resting[facing].0[x] & (both_in_front & (c | d) | c & d & (a | b));
            (mini[facing].0[x], full[facing].0[x]) = (0, 0);
            if wedged != 0 {
                let lane = STRIDE * facing + x;
                let TurnedIn { by_near_kick, by_farthest_kick } = reach.turned_in(lane, wedged);
                mini[facing].0[x] = by_near_kick & !both_in_front;
                full[facing].0[x] = by_near_kick & both_in_front | by_farthest_kick;
                resting[facing].0[x] &= !wedged | reach.stepped_in(lane) | reach.started_in(lane);
            }
        }
    }
}

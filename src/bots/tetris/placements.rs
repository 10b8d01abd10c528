//! The distinct ways that a piece can lock.

use super::board::Board;
use super::cells::{Cells, set_bits};
use super::reach::Reach;
use super::shape::anchor;
use super::spot::Spot;
use crate::rules::tetris::{Kind, Spin, srs};

/// Every placement of one piece. Facings that cover the same cells count once.
pub struct Placements {
    kind: Kind,
    /// The anchors for each facing.
    plain: [Cells; 4],
    /// Boxed, so that the six other kinds are not slowed by copying it.
    spins: Option<Box<Spins>>,
}

#[derive(Default)]
struct Spins {
    mini: [Cells; 4],
    full: [Cells; 4],
}

impl Placements {
    /// With `spins`, the same cells count once for each spin that a T can lock there as.
    /// Without, every placement is [`Spin::None`].
    #[inline]
    pub fn new(board: &Board, kind: Kind, spins: bool) -> Placements {
        let reach = Reach::new(board, kind);
        let shapes = reach.shapes;
        let mut plain = [Cells::default(); 4];
        for (facing, shape) in shapes.iter().enumerate() {
            plain[shape.first_alike] = plain[shape.first_alike] | reach.resting(facing);
        }
        let spins = (spins && kind == Kind::T).then(|| split_off_spins(&mut plain, board, &reach));
        Placements { kind, plain, spins }
    }

    pub fn count(&self) -> u32 {
        let count = |facings: &[Cells; 4]| facings.iter().map(Cells::count).sum::<u32>();
        count(&self.plain) + self.spins.as_ref().map_or(0, |it| count(&it.mini) + count(&it.full))
    }

    #[inline]
    pub fn for_each(&self, mut visit: impl FnMut(Spot)) {
        let mut visit_all = |facings: &[Cells; 4], spin| {
            for (facing, anchors) in (0..).zip(facings) {
                for (x, &column) in (0..).zip(&anchors.0) {
                    for y in set_bits(column) {
                        visit(Spot { kind: self.kind, facing, x, y: y as u8, spin });
                    }
                }
            }
        };
        visit_all(&self.plain, Spin::None);
        if let Some(spins) = &self.spins {
            visit_all(&spins.mini, Spin::Mini);
            visit_all(&spins.full, Spin::Full);
        }
    }
}

/// Finds the spins among a T's `resting` positions, and removes those that only a spin gets to.
fn split_off_spins(resting: &mut [Cells; 4], board: &Board, reach: &Reach) -> Box<Spins> {
    let mut spins = Box::<Spins>::default();
    let free = board.free();
    for (facing, shape) in reach.shapes.iter().enumerate() {
        let origin = shape.at((0, 0));
        let corner = |index: usize| {
            let (dx, dy) = srs::T_CORNERS[(facing + index) % 4];
            !free.neighbours_at(origin.x + dx, origin.y + dy)
        };
        let both_in_front = corner(0) & corner(1);
        let three_corners = both_in_front & (corner(2) | corner(3))
            | corner(2) & corner(3) & (corner(0) | corner(1));

        let mut without_turning = Cells::default();
        if facing == 0 {
            without_turning.insert(anchor(shape.start));
        }
        for (x, wedged) in (resting[facing] & three_corners).0.into_iter().enumerate() {
            if wedged != 0 {
                let turned_in = reach.turned_in(facing, x as i32, wedged);
                let near = turned_in.by_near_kick;
                spins.mini[facing].0[x] = near & !both_in_front.0[x];
                spins.full[facing].0[x] = near & both_in_front.0[x] | turned_in.by_farthest_kick;
                without_turning.0[x] |= reach.stepped_in(facing, x as i32);
            }
        }
        resting[facing] = resting[facing] & (without_turning | !three_corners);
    }
    spins
}

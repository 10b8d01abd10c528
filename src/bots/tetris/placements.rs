//! The distinct ways that a piece can lock.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x16, i32x16, u16x16, u32x16};

use super::board::{Board, WIDTH};
use super::conditions::{Conditions, Start};
use super::reach::{By, Cells, Reach, leading_into};
use super::shape::shapes;
use super::spot::Spot;
use super::turns::Turns;
use crate::rules::tetris::{Kind, Rule, Rules, Spin};

/// Up to this height, the top two of sixteen rows are open air to every piece.
const SHORT_STACK: i32 = 12;
const SPINS: [Spin; 3] = [Spin::None, Spin::Mini, Spin::Full];

/// Every placement of one piece. Facings that cover the same cells count once.
///
/// It is large, so one is made and then used for board after board.
pub struct Placements {
    simd: Level,
    conditions: Conditions,
    /// By kind.
    turns: [Turns; 7],
    found: Found,
}

#[repr(align(64))]
struct Found {
    /// For each spin and each facing, a word for each column with a bit for each centre.
    centres: [[[u32; 16]; 4]; 3],
    kind: Kind,
    /// How many of those spins and facings are in use.
    spins: usize,
    facings: usize,
    count: u32,
}

/// The two widths of [`Cells`].
trait Words<S: Simd>: Cells<S> {
    fn narrowed(words: u32x16<S>) -> Self;
    fn widened(self) -> u32x16<S>;
}

impl<S: Simd> Words<S> for i16x16<S> {
    #[inline(always)]
    fn narrowed(words: u32x16<S>) -> Self {
        let (low, high) = words.split();
        low.narrow(high).bitcast()
    }

    #[inline(always)]
    fn widened(self) -> u32x16<S> {
        let (low, high) = self.bitcast::<u16x16<S>>().widen();
        low.combine(high)
    }
}

impl<S: Simd> Words<S> for i32x16<S> {
    #[inline(always)]
    fn narrowed(words: u32x16<S>) -> Self {
        words.bitcast()
    }

    #[inline(always)]
    fn widened(self) -> u32x16<S> {
        self.bitcast()
    }
}

impl Placements {
    pub fn new(conditions: Conditions) -> Placements {
        let turns = Kind::ALL.map(|kind| Turns::new(&conditions, kind));
        let found =
            Found { centres: Default::default(), kind: Kind::I, spins: 0, facings: 0, count: 0 };
        Placements { simd: Level::new(), conditions, turns, found }
    }

    /// The same cells count once for each spin that the piece can lock there as.
    pub fn find(&mut self, board: &Board, kind: Kind) -> &Placements {
        let height = board.height();
        match self.conditions.start(board, height, kind) {
            Start::Blocked => (self.found.spins, self.found.count) = (0, 0),
            Start::Free if height <= SHORT_STACK => {
                dispatch!(self.simd, simd => self.fill::<_, i16x16<_>>(simd, board, kind, Start::Free))
            }
            start => {
                dispatch!(self.simd, simd => self.fill::<_, i32x16<_>>(simd, board, kind, start))
            }
        }
        self
    }

    pub fn count(&self) -> u32 {
        self.found.count
    }

    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(Spot)) {
        let Found { centres, kind, spins, facings, .. } = &self.found;
        for (centres, &spin) in centres[..*spins].iter().zip(&SPINS) {
            for (facing, columns) in centres[..*facings].iter().enumerate() {
                for (x, mut rows) in columns[..WIDTH].iter().copied().enumerate() {
                    while rows != 0 {
                        let y = rows.trailing_zeros() as u8;
                        visit(Spot { kind: *kind, facing: facing as u8, x: x as u8, y, spin });
                        rows &= rows - 1;
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn fill<S: Simd, V: Words<S>>(&mut self, simd: S, board: &Board, kind: Kind, start: Start) {
        let mut first = u32x16::splat(simd, 0);
        if let Start::At { x, y, .. } = start {
            first[x] = 1 << y;
        }
        let (free, first) = (V::narrowed(board.free(simd)), V::narrowed(first));
        let (shapes, turns) = (shapes(kind), &self.turns[kind as usize]);
        let rule = self.conditions.rules[Rule::Spins];
        let (by_corners, when_stuck) =
            (kind == Kind::T && rule > 0, kind != Kind::O && rule == Rules::ALL_MINI);
        let reach = Reach::fill(free, shapes, turns, start, first, by_corners);

        let (mut sets, mut spins) = ([[free.none(); 4]; 3], 1);
        for (facing, resting) in sets[0].iter_mut().enumerate() {
            *resting = reach.reached[facing] & reach.resting(facing);
        }
        if (by_corners || when_stuck)
            && split_off_spins(&mut sets, free, &reach, turns, (by_corners, when_stuck))
        {
            spins = SPINS.len();
        }

        let (found, mut counts) = (&mut self.found, u32x16::splat(simd, 0));
        (found.kind, found.spins, found.facings) = (kind, spins, shapes[3].first_alike + 1);
        for (set, centres) in sets[..spins].iter().zip(&mut found.centres) {
            for facing in 0..found.facings {
                let mut cells = set[facing];
                if found.facings == 2 {
                    cells |=
                        leading_into(&set[facing + 2].neighbours(), shapes[facing + 2].from_alike);
                }
                counts += cells.widened().count_ones();
                cells.widened().store_array(&mut centres[facing]);
            }
        }
        found.count = counts.reduce_sum();
    }
}

/// Finds the spins among the resting positions, and removes those that only a spin gets to. Says
/// whether there may be any.
#[inline(always)]
fn split_off_spins<S: Simd, V: Cells<S>>(
    [plain, mini, full]: &mut [[V; 4]; 3],
    free: V,
    reach: &Reach<S, V>,
    turns: &Turns,
    (by_corners, when_stuck): (bool, bool),
) -> bool {
    let ([_, left, _, right, _], none) = (free.neighbours(), free.none());
    // Clockwise from the top left, so that a facing's nub lies between its index and the next.
    let [a, b, c, d] = [!(left >> 1), !(right >> 1), !(right << 1), !(left << 1)];
    let wedged = if by_corners { a & b & (c | d) | c & d & (a | b) } else { none };
    let (fronts, mut tight) = ([a & b, b & c, c & d, d & a], [none; 4]);
    for facing in 0..4 {
        let [_, left, here, right, _] = reach.fitting[facing].neighbours();
        let stuck = if when_stuck { !(left | right | here >> 1) } else { none };
        tight[facing] = plain[facing] & (wedged | stuck);
    }
    if (tight[0] | tight[1] | tight[2] | tight[3]).is_empty() {
        return false;
    }
    let (near, far) =
        (reach.turned_in(turns, By::NearKicks), reach.turned_in(turns, By::FarthestKick));
    for facing in 0..4 {
        let (near, far) = (near[facing] & tight[facing], far[facing] & tight[facing]);
        full[facing] = wedged & (near & fronts[facing] | far);
        mini[facing] = near & !(wedged & fronts[facing]) | far & !wedged;
        plain[facing] &=
            !(near | far) | reach.stepped_in(facing) | if facing == 0 { reach.first } else { none };
    }
    true
}

//! The flood fill: every position that a piece can be brought to.
//!
//! The positions of one facing are a vector, with a lane for each column and a bit for each row
//! that the piece's centre can be in. So a move is tried from all of them at once. The six spare
//! lanes are the walls. Lanes are signed, so that a shift carries the open air down from above.
#![allow(clippy::needless_range_loop, reason = "a facing indexes several arrays")]

use std::marker::PhantomData;

use fearless_simd::prelude::*;

use super::conditions::Start;
use super::shape::{Offset, Shape};
use super::turns::{Entry, Turns, USUAL};

/// Sixteen lanes, of 16 bits for a low stack and of 32 for any other.
pub trait Cells<S: Simd>: SimdInt<S> {
    const ROWS: u32 = 8 * size_of::<Self::Element>() as u32;

    /// No cells, with the same instructions as these.
    #[inline(always)]
    fn none(self) -> Self {
        Self::splat(self.token(), Self::Element::default())
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        !self.simd_ne(self.none()).any_true()
    }

    /// For each column of an [`Offset`], the cells from which it leads to one of these.
    #[inline(always)]
    fn neighbours(self) -> [Self; 5] {
        [
            self.rotate_elements_right::<2>(),
            self.rotate_elements_right::<1>(),
            self,
            self.rotate_elements_left::<1>(),
            self.rotate_elements_left::<2>(),
        ]
    }

    /// These, and all that they can fall to through `open`.
    #[inline(always)]
    fn fallen(mut self, mut open: Self) -> Self {
        let mut rows = 1;
        while rows < Self::ROWS {
            self |= self >> rows & open;
            open &= open >> rows;
            rows *= 2;
        }
        self
    }
}

impl<S: Simd, V: SimdInt<S>> Cells<S> for V {}

/// The cells from which `offset` leads into a set, given its [`Cells::neighbours`].
#[inline(always)]
pub fn leading_into<S: Simd, V: Cells<S>>(neighbours: &[V; 5], offset: Offset) -> V {
    neighbours[offset.column] << offset.down >> offset.up
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum By {
    AnyKick,
    NearKicks,
    FarthestKick,
}

/// The positions of one piece on one board, by facing.
pub struct Reach<S, V> {
    simd: PhantomData<S>,
    pub fitting: [V; 4],
    pub reached: [V; 4],
    /// Where the piece is before any move.
    pub first: V,
}

impl<S: Simd, V: Cells<S>> Reach<S, V> {
    /// `first` is the cell of a [`Start::At`]. Unless it `is_thorough`, it stops once it has every
    /// resting position, though there may be other ways to them.
    #[inline(always)]
    pub fn fill(
        free: V,
        shapes: &[Shape; 4],
        turns: &Turns,
        start: Start,
        first: V,
        is_thorough: bool,
    ) -> Self {
        let (none, around) = (free.none(), free.neighbours());
        let mut reach = Reach { simd: PhantomData, fitting: [none; 4], reached: [none; 4], first };
        for facing in 0..turns.facings {
            let [a, b, c] = shapes[facing].limbs;
            let fitting = free
                & leading_into(&around, a)
                & leading_into(&around, b)
                & leading_into(&around, c);
            reach.fitting[facing] = fitting;
            if let Start::Free = start {
                reach.reached[facing] = !(!fitting).fallen(!none);
            }
        }
        let is_grounded = matches!(start, Start::At { is_grounded: true, .. });
        reach.enter([first, none, none, none], is_grounded);
        // Each pass takes in all four facings, since a branch for each costs more than it saves.
        while reach.has_gaps(is_thorough) {
            let mut ends = [none; 4];
            for facing in 0..4 {
                ends[facing] = reach.stepped_in(facing);
            }
            if reach.enter(ends, is_grounded) {
                continue;
            }
            if !reach.enter(reach.turned_in(turns, By::AnyKick), is_grounded) {
                break;
            }
        }
        reach
    }

    /// The positions that can't move down.
    #[inline(always)]
    pub fn resting(&self, facing: usize) -> V {
        self.fitting[facing] & !(self.fitting[facing] << 1)
    }

    /// Where a step left, right or down ends, if the piece fits there.
    #[inline(always)]
    pub fn stepped_in(&self, facing: usize) -> V {
        let [_, left, here, right, _] = self.reached[facing].neighbours();
        left | right | here >> 1
    }

    /// Where turns end.
    #[inline(always)]
    pub fn turned_in(&self, turns: &Turns, by: By) -> [V; 4] {
        let mut ends = [self.first.none(); 4];
        if turns.are_usual {
            ends = [
                self.entered(0, &USUAL[0], by),
                self.entered(1, &USUAL[1], by),
                self.entered(2, &USUAL[2], by),
                self.entered(3, &USUAL[3], by),
            ];
        }
        if !turns.others[0].is_empty() {
            for facing in 0..4 {
                ends[facing] |= self.entered(facing, &turns.others[facing], by);
            }
        }
        ends
    }

    #[inline(always)]
    fn entered(&self, facing: usize, entries: &[Entry], by: By) -> V {
        let (around, mut ends) = (self.fitting[facing].neighbours(), [self.first.none(); 5]);
        for entry in entries {
            // A turn takes the first kick that fits.
            let mut unturned = self.reached[entry.from % 4];
            for (index, &kick) in entry.kicks().iter().enumerate() {
                let turned = unturned & leading_into(&around, kick);
                unturned ^= turned;
                if by == By::AnyKick || (by == By::FarthestKick) == (entry.farthest == Some(index))
                {
                    ends[kick.column] |= turned >> kick.down << kick.up;
                }
            }
        }
        ends[0].rotate_elements_left::<2>()
            | ends[1].rotate_elements_left::<1>()
            | ends[2]
            | ends[3].rotate_elements_right::<1>()
            | ends[4].rotate_elements_right::<2>()
    }

    #[inline(always)]
    fn has_gaps(&self, in_the_air_too: bool) -> bool {
        let mut unreached = self.first.none();
        for facing in 0..4 {
            let wanted = if in_the_air_too { self.fitting[facing] } else { self.resting(facing) };
            unreached |= wanted & !self.reached[facing];
        }
        !unreached.is_empty()
    }

    /// Adds those of `ends` that fit, and where they fall to. Says whether any of that is new.
    #[inline(always)]
    fn enter(&mut self, mut ends: [V; 4], is_grounded: bool) -> bool {
        for facing in 0..4 {
            ends[facing] &= self.fitting[facing];
            if is_grounded {
                ends[facing] = ends[facing].fallen(self.fitting[facing]) & self.resting(facing);
            }
            ends[facing] &= !self.reached[facing];
        }
        if (ends[0] | ends[1] | ends[2] | ends[3]).is_empty() {
            return false;
        }
        for facing in 0..4 {
            self.reached[facing] |=
                if is_grounded { ends[facing] } else { ends[facing].fallen(self.fitting[facing]) };
        }
        true
    }
}

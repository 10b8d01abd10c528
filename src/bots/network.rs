//! A small neural network in whole numbers, which evaluates chess and Tetris.
//!
//! A position is a set of features, seen in two ways: by each side in chess, and as it is and in a
//! mirror in Tetris. Each view sums its features' rows. The sums are clipped and squared, and one
//! of several heads weighs them into a score.

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16};

/// The sums in a [`Block`].
pub const LANES: usize = 32;
/// What stands for 1 in a head's weights.
pub const HEAD_ONE: i16 = 64;

/// One feature's index in each of the two views.
pub type Feature = [usize; 2];

/// A network's file has a signed byte for each weight, the rows' and then the heads', and ends with
/// each head's offset in two bytes, the low one first.
#[derive(Clone, Copy)]
pub struct Design {
    pub features: usize,
    pub heads: usize,
    /// What stands for 1 in the rows, and so where a sum is clipped.
    pub one: i16,
    /// The score for an output of 1.
    pub scale: i32,
}

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Block([i16; LANES]);

/// Its rows are `N` blocks wide.
pub struct Network<const N: usize> {
    one: i16,
    /// From a head's sum to a score, in 2^32nds.
    factor: i64,
    rows: Box<[[Block; N]]>,
    /// Two for each head, one for each view.
    heads: Box<[[Block; N]]>,
    offsets: Box<[i16]>,
}

/// One view's sums, in memory.
#[derive(Clone, Copy)]
pub struct Sums<const N: usize>([Block; N]);

/// The same in registers.
#[derive(Clone, Copy)]
pub struct Adder<S: Simd, const N: usize>(S, [i16x32<S>; N]);

impl<const N: usize> Network<N> {
    pub fn read(design: Design, file: &[u8]) -> Network<N> {
        let (weights, offsets) = file.split_at((design.features + 2 * design.heads) * N * LANES);
        let block = |bytes: &[u8; LANES]| Block(bytes.map(|byte| (byte as i8).into()));
        let blocks = Vec::from_iter(weights.as_chunks().0.iter().map(block));
        let (rows, heads) = blocks.as_chunks().0.split_at(design.features);
        let offsets = offsets.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect();
        let Design { one, scale, .. } = design;
        let factor = (i64::from(scale) << 32) / (i64::from(one).pow(2) * i64::from(HEAD_ONE));
        Network { one, factor, rows: rows.into(), heads: heads.into(), offsets }
    }

    #[inline(always)]
    pub fn score<S: Simd>(&self, head: usize, views: [Adder<S, N>; 2]) -> i32 {
        let simd = views[0].0;
        let (zeros, ones) = (i16x32::splat(simd, 0), i16x32::splat(simd, self.one));
        let mut total = i32x16::splat(simd, 0);
        for (view, adder) in views.iter().enumerate() {
            for block in 0..N {
                let clipped = adder.1[block].max(zeros).min(ones);
                let weights = i16x32::load_array_ref(simd, &self.heads[2 * head + view][block].0);
                total += (clipped * weights).pairwise_dot_product(clipped);
            }
        }
        ((i64::from(total.reduce_sum()) * self.factor) >> 32) as i32 + i32::from(self.offsets[head])
    }
}

impl<const N: usize> Sums<N> {
    pub const ZERO: Sums<N> = Sums([Block([0; LANES]); N]);

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> Adder<S, N> {
        let mut adder = Adder(simd, [i16x32::splat(simd, 0); N]);
        adder.add_blocks(&self.0);
        adder
    }
}

impl<S: Simd, const N: usize> Adder<S, N> {
    #[inline(always)]
    fn add_blocks(&mut self, blocks: &[Block; N]) {
        for (sums, block) in self.1.iter_mut().zip(blocks) {
            *sums += i16x32::load_array_ref(self.0, &block.0);
        }
    }

    #[inline(always)]
    pub fn add(&mut self, network: &Network<N>, feature: usize) {
        self.add_blocks(&network.rows[feature]);
    }

    #[inline(always)]
    pub fn remove(&mut self, network: &Network<N>, feature: usize) {
        for (sums, block) in self.1.iter_mut().zip(&network.rows[feature]) {
            *sums -= i16x32::load_array_ref(self.0, &block.0);
        }
    }

    #[inline(always)]
    pub fn store(self, sums: &mut Sums<N>) {
        for (block, vector) in sums.0.iter_mut().zip(self.1) {
            vector.store_array(&mut block.0);
        }
    }
}

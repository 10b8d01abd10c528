//! A network in floating point, which learns. `bots::network` runs the same in whole numbers.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};

use crate::bots::network::{Design, Feature, HEAD_ONE, LANES};
use crate::rules::random::{Random, Seed};

const VECTOR: usize = 16;
/// Each step shrinks a weight by this much of the learning rate.
const DECAY: f32 = 0.02;

pub struct Sample {
    head: u8,
    features: Box<[[u16; 2]]>,
    /// In the network's own unit, which is the design's `scale`.
    target: f32,
}

impl Sample {
    pub fn new((head, features): (usize, Vec<Feature>), target: f32) -> Sample {
        let features = features.iter().map(|views| views.map(|index| index as u16)).collect();
        Sample { head: head as u8, features, target }
    }

    pub fn swap_views(&mut self) {
        self.features.iter_mut().for_each(|views| views.reverse());
    }
}

/// Given an output and its target, the loss and its slope.
pub type Loss = fn(f32, f32) -> (f32, f32);

/// Its rows are `N` blocks wide. Each list is in the order of the file.
pub struct Model<const N: usize> {
    design: Design,
    weights: Vec<f32>,
    /// As the file would have them. Outputs come from these, so learning allows for the rounding.
    rounded: Vec<f32>,
    slopes: Vec<f32>,
    /// Adam's running means of the slopes, and of their squares.
    means: Vec<f32>,
    squares: Vec<f32>,
}

impl<const N: usize> Model<N> {
    const WIDTH: usize = N * LANES;

    /// With random weights.
    pub fn new(design: Design, seed: Seed) -> Model<N> {
        let count = (design.features + 2 * design.heads) * Self::WIDTH + design.heads;
        let (mut random, zeros) = (Random::new(seed), vec![0.0; count]);
        let weights = (0..count).map(|_| random.below(1000) as f32 / 10_000.0 - 0.04).collect();
        let [rounded, slopes, means, squares] = [(); 4].map(|()| zeros.clone());
        let mut model = Model { design, weights, rounded, slopes, means, squares };
        model.descend(0.0);
        model
    }

    /// `None` if the file is of another design.
    pub fn read(design: Design, file: &[u8]) -> Option<Model<N>> {
        let mut model = Model::new(design, Seed(0));
        let [rows, heads, offsets] = model.parts();
        let (bytes, pairs) = file.split_at_checked(heads.0.end)?;
        (pairs.len() == 2 * design.heads).then_some(())?;
        let pairs = pairs.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        let whole = Vec::from_iter(bytes.iter().map(|&byte| i16::from(byte as i8)).chain(pairs));
        for (range, one, _) in [rows, heads, offsets] {
            range.for_each(|index| model.weights[index] = f32::from(whole[index]) / one);
        }
        model.descend(0.0);
        Some(model)
    }

    pub fn write(&self) -> Vec<u8> {
        let [rows, heads, offsets] = self
            .parts()
            .map(|(range, one, _)| self.rounded[range].iter().map(move |it| (it * one).round()));
        let bytes = rows.chain(heads).map(|weight| weight as i8 as u8);
        bytes.chain(offsets.flat_map(|offset| (offset as i16).to_le_bytes())).collect()
    }

    /// The rows, the heads and the offsets, each with what stands for 1 and the most that fits.
    fn parts(&self) -> [(std::ops::Range<usize>, f32, f32); 3] {
        let Design { features, heads, one, scale } = self.design;
        let (rows_end, heads_end) = (features * Self::WIDTH, (features + 2 * heads) * Self::WIDTH);
        [
            (0..rows_end, one.into(), 127.0),
            (rows_end..heads_end, HEAD_ONE.into(), 127.0),
            (heads_end..heads_end + heads, scale as f32, i16::MAX.into()),
        ]
    }

    /// One step of AdamW. Returns the summed loss before it.
    pub fn learn(&mut self, batch: &[&Sample], loss: Loss, rate: f32) -> f32 {
        dispatch!(Level::new(), simd => {
                    let mut total = 0.0;
        for sample in batch { total += self.note(simd, sample, loss); }
                    self.descend(rate);
                    total
                })
    }

    /// Adds one sample's slopes, and returns its loss.
    #[inline(always)]
    fn note<S: Simd>(&mut self, simd: S, sample: &Sample, loss: Loss) -> f32 {
        let (zeros, ones) = (f32x16::splat(simd, 0.0), f32x16::splat(simd, 1.0));
        let head =
            |view| (self.design.features + 2 * usize::from(sample.head) + view) * Self::WIDTH;
        let (heads, offset) =
            ([head(0), head(1)], self.parts()[2].0.start + usize::from(sample.head));
        let (mut hidden, mut output) = ([[[zeros; LANES / VECTOR]; N]; 2], zeros);
        for view in 0..2 {
            let sums = hidden[view].as_flattened_mut();
            for views in &sample.features {
                let row = &self.rounded[usize::from(views[view]) * Self::WIDTH..][..Self::WIDTH];
                for (sum, weights) in sums.iter_mut().zip(row.chunks_exact(VECTOR)) {
                    *sum += f32x16::from_slice(simd, weights);
                }
            }
            for (sum, weights) in
                sums.iter_mut().zip(self.rounded[heads[view]..].chunks_exact(VECTOR))
            {
                *sum = sum.max(zeros).min(ones);
                output += *sum * *sum * f32x16::from_slice(simd, weights);
            }
        }
        let (loss, slope) = loss(output.reduce_sum() + self.rounded[offset], sample.target);
        self.slopes[offset] += slope;
        for view in 0..2 {
            let (sums, mut of_head) =
                (hidden[view].as_flattened_mut(), [[zeros; LANES / VECTOR]; N]);
            for (index, sum) in sums.iter_mut().enumerate() {
                let weights = f32x16::from_slice(
                    simd,
                    &self.rounded[heads[view] + VECTOR * index..][..VECTOR],
                );
                of_head.as_flattened_mut()[index] = *sum * *sum * slope;
                *sum = sum.simd_lt(ones).select(*sum * weights * (2.0 * slope), zeros);
            }
            self.add_slopes(heads[view], &of_head);
            for views in &sample.features {
                self.add_slopes(usize::from(views[view]) * Self::WIDTH, &hidden[view]);
            }
        }
        loss
    }

    #[inline(always)]
    fn add_slopes<S: Simd>(&mut self, start: usize, row: &[[f32x16<S>; LANES / VECTOR]; N]) {
        let slopes = self.slopes[start..][..Self::WIDTH].chunks_exact_mut(VECTOR);
        for (slopes, more) in slopes.zip(row.as_flattened()) {
            (f32x16::from_slice(more.simd, slopes) + *more).store_slice(slopes);
        }
    }

    #[inline(always)]
    fn descend(&mut self, rate: f32) {
        for (range, one, most) in self.parts() {
            let weights =
                self.weights[range.clone()].iter_mut().zip(&mut self.rounded[range.clone()]);
            let moments =
                self.means[range.clone()].iter_mut().zip(&mut self.squares[range.clone()]);
            for (((weight, rounded), (mean, square)), slope) in
                weights.zip(moments).zip(&mut self.slopes[range])
            {
                // The small term keeps an unused weight's moments out of the slow subnormal numbers.
                let slope = std::mem::take(slope) + 1e-12;
                *mean = 0.9 * *mean + 0.1 * slope;
                *square = 0.999 * *square + 0.001 * slope * slope;
                let step = *mean / (square.sqrt() + 1e-5) + DECAY * *weight;
                *weight = (*weight - rate * step).max(-most / one).min(most / one);
                *rounded = (*weight * one).round_ties_even() / one;
            }
        }
    }
}

/// The learning rate when `progress` of the run is done: a short rise, then a long fall.
pub fn rate_at(progress: f32, highest: f32) -> f32 {
    highest * (progress * 100.0).min(1.0) * (1.0 - progress)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bots::network::{Network, Sums};

    const DESIGN: Design = Design { features: 8, heads: 2, one: 127, scale: 100 };

    #[test]
    fn what_it_learns_is_what_the_bots_network_scores() {
        // No sum of weights gives this: the two features cancel.
        let cases = [
            (vec![[0, 1]], 0),
            (vec![[0, 1], [2, 3]], 90),
            (vec![[0, 1], [4, 5]], 90),
            (vec![[0, 1], [2, 3], [4, 5]], -20),
        ];
        let samples = cases
            .each_ref()
            .map(|(features, score)| Sample::new((1, features.clone()), *score as f32 / 100.0));
        let mut model = Model::<2>::new(DESIGN, Seed(1));
        for step in 1..1000 {
            model.learn(
                &samples.each_ref(),
                |output, target| (0.0, output - target),
                rate_at(step as f32 / 1000.0, 0.01),
            );
        }
        let file = model.write();
        assert_eq!(Model::<2>::read(DESIGN, &file).unwrap().write(), file);
        assert!(Model::<2>::read(DESIGN, &file[1..]).is_none());
        let network = Network::<2>::read(DESIGN, &file);
        for (features, wanted) in cases {
            let score = dispatch!(Level::new(), simd => {
                let mut views = [Sums::ZERO.load(simd); 2];
                features.iter().for_each(|feature| (0..2).for_each(|view| views[view].add(&network, feature[view])));
                network.score(1, views)
            });
            assert!((score - wanted).abs() <= 3, "{score} for {wanted}");
        }
    }
}

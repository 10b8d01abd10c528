//! The evaluation in floats, as the tuner needs it: a position's score, and its slope by each weight.

use std::sync::LazyLock;

use crate::bots::chess::{DANGER_CURVE, DANGER_SLOPE, FULL_SCALE, Term, Trace};
use crate::rules::chess::Position;

/// For the middle game and the ending, in the order of the terms.
pub type Weights = Vec<[f32; 2]>;

/// A weight's place among them all, and how often it counts.
type Counts = Box<[(u16, i16)]>;

pub fn present_weights() -> Weights {
    let all = Term::ALL.iter().flat_map(|term| term.weights());
    all.map(|pair| [pair.middle() as f32, pair.ending() as f32]).collect()
}

/// Where a term's weight is among them all.
pub fn place(term: Term, index: usize) -> usize {
    static STARTS: LazyLock<Vec<usize>> = LazyLock::new(|| {
        let before = |term| Term::ALL[..term].iter().map(|term| term.weights().len()).sum();
        (0..Term::ALL.len()).map(before).collect()
    });
    STARTS[term as usize] + index
}

pub struct Model {
    /// White's less Black's.
    worth: Counts,
    danger: [Counts; 2],
    scale: Counts,
    shares: [f32; 2],
}

impl Model {
    /// `None` for a position that the weights do not decide.
    pub fn of(position: &Position) -> Option<Model> {
        let Trace { worth, danger, scale, shares } = Trace::of(position)?;
        Some(Model {
            worth: net(&worth[0], &worth[1]),
            danger: danger.map(|counts| net(&counts, &[])),
            scale: net(&scale, &[]),
            shares: shares.map(|share| share as f32 / Trace::WHOLE as f32),
        })
    }

    /// Adds to `slopes` those of an error, whose slope by White's score is `error_slope` of it.
    pub fn add_slopes(
        &self,
        weights: &Weights,
        slopes: &mut Weights,
        error_slope: impl FnOnce(f32) -> f32,
    ) {
        let (slope, curve) = (DANGER_SLOPE as f32, DANGER_CURVE as f32);
        let dangers = self.danger.each_ref().map(|counts| sum(counts, weights));
        let worth_of = |danger: f32| danger / slope + danger.max(0.0).powi(2) / curve;
        let worth = sum(&self.worth, weights);
        let leads =
            [0, 1].map(|at| worth[at] + worth_of(dangers[0][at]) - worth_of(dangers[1][at]));
        let scale = sum(&self.scale, weights)[1].max(0.0) / FULL_SCALE as f32;
        let shares = [self.shares[0], self.shares[1] * scale];
        let by_score = error_slope(leads[0] * shares[0] + leads[1] * shares[1]);

        spread(&self.worth, shares.map(|share| by_score * share), slopes);
        for (side, sign) in [1.0, -1.0].into_iter().enumerate() {
            let steepness = |at: usize| 1.0 / slope + 2.0 * dangers[side][at].max(0.0) / curve;
            let by_danger = [0, 1].map(|at| sign * by_score * shares[at] * steepness(at));
            spread(&self.danger[side], by_danger, slopes);
        }
        let by_scale = by_score * leads[1] * self.shares[1] / FULL_SCALE as f32;
        spread(&self.scale, [0.0, by_scale], slopes);
    }
}

fn sum(counts: &Counts, weights: &Weights) -> [f32; 2] {
    counts.iter().fold([0.0; 2], |[middle, ending], &(place, times)| {
        let (weight, times) = (weights[usize::from(place)], f32::from(times));
        [middle + times * weight[0], ending + times * weight[1]]
    })
}

fn spread(counts: &Counts, by_sum: [f32; 2], slopes: &mut Weights) {
    for &(place, times) in counts {
        let (slope, times) = (&mut slopes[usize::from(place)], f32::from(times));
        *slope = [slope[0] + times * by_sum[0], slope[1] + times * by_sum[1]];
    }
}

/// Much of what one side has, the other has too, and that cancels.
fn net(added: &[(Term, usize, i32)], taken: &[(Term, usize, i32)]) -> Counts {
    let added = added.iter().map(|&(term, index, times)| (place(term, index) as u16, times as i16));
    let taken =
        taken.iter().map(|&(term, index, times)| (place(term, index) as u16, -times as i16));
    let mut counts: Vec<_> = added.chain(taken).collect();
    counts.sort_unstable_by_key(|count| count.0);
    let total = |same: &[(u16, i16)]| (same[0].0, same.iter().map(|count| count.1).sum());
    counts.chunk_by(|a, b| a.0 == b.0).map(total).filter(|count| count.1 != 0).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bots::chess::score_for_white;
    use crate::formats::fen;

    const ATTACK: &str = "r2q1rk1/pp2bp1p/2n1p1p1/3p2NQ/3P1B2/2NB1P2/PP3P1P/2KR2R1 b - - 0 17";
    const ENDING: &str = "8/1p3k2/p5p1/P1PN3p/7P/4b1P1/6K1/8 w - - 0 1";

    fn score_and_slopes(model: &Model, weights: &Weights) -> (f32, Weights) {
        let (mut score, mut slopes) = (0.0, vec![[0.0; 2]; weights.len()]);
        model.add_slopes(weights, &mut slopes, |found| {
            score = found;
            1.0
        });
        (score, slopes)
    }

    #[test]
    fn agrees_with_the_engine_and_with_its_own_slopes() {
        for position in [ATTACK, ENDING].map(|text| fen::read(text).unwrap()) {
            let (model, weights) = (Model::of(&position).unwrap(), present_weights());
            let (score, slopes) = score_and_slopes(&model, &weights);
            assert!((score - score_for_white(&position) as f32).abs() < 4.0);
            for (index, slope) in slopes.as_flattened().iter().enumerate() {
                let moved = |by| {
                    let mut weights = weights.clone();
                    weights.as_flattened_mut()[index] += by;
                    score_and_slopes(&model, &weights).0
                };
                assert!(((moved(0.1) - moved(-0.1)) / 0.2 - slope).abs() < 0.05, "weight {index}");
            }
        }
    }
}

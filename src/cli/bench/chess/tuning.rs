//! `quadcade bench chess-tune`: fits the evaluation's weights to self-play, and prints their file.
//!
//! It is a logistic regression by gradient descent, from the present weights and drawn back to
//! them, so that a weight that few games speak of stays put.

use super::play::for_white;
use super::{Arguments, Fault, count, read_file};
use crate::bots::chess::{Term, Trace};
use crate::cli::bench::show_progress;
use crate::formats::fen;

/// The lead, in hundredths of a pawn, that makes the odds of winning e to 1.
const SCORE_SCALE: f32 = 170.0;
/// The game's result is true but noisy, so the search's score makes up the rest of the target.
const RESULT_SHARE: f32 = 0.5;
/// What it costs to move a weight by 1, in squared error summed over all positions.
const RELUCTANCE: f32 = 0.006;
const STEP: f32 = 1.5;
const WEIGHTS_A_LINE: usize = 8;

type Weights = Vec<[f32; 2]>;

struct Sample {
    /// A weight's place among them all, and how often it counts.
    counts: Vec<(u16, i16)>,
    shares: [f32; 2],
    target: f32,
}

pub(super) fn run(mut arguments: Arguments) -> Result<String, Fault> {
    let rounds = count(&mut arguments, "--rounds")?.unwrap_or(150);
    let mut samples = Vec::new();
    for (number, line) in (1..).zip(read_file(arguments, "self-play positions")?.lines()) {
        let unreadable = || Fault::Failed(format!("line {number} is not FEN;score;points"));
        samples.extend(read_sample(line).ok_or_else(unreadable)?);
    }
    if samples.is_empty() {
        return Err(Fault::Failed("there are no positions to tune on".to_owned()));
    }
    let all = Term::ALL.iter().flat_map(|term| term.weights());
    let present: Weights = all.map(|&(middle, ending)| [middle.into(), ending.into()]).collect();
    Ok(source(&descend(&samples, &present, rounds)))
}

/// The inner `None` is a position that the weights do not decide.
fn read_sample(line: &str) -> Option<Option<Sample>> {
    let mut fields = line.split(';');
    let position = fen::read(fields.next()?).ok()?;
    let score = fields.next()?.parse::<i16>().ok()?;
    let points = fields.next()?.parse().ok().filter(|points| (0.0..=1.0).contains(points))?;
    let target = 0.5 + (mix(points, score.into()) - 0.5) * for_white(&position, 1) as f32;
    Some(Trace::of(&position).map(|trace| Sample {
        counts: net(&trace),
        shares: trace.shares,
        target,
    }))
}

fn mix(points: f32, score: f32) -> f32 {
    RESULT_SHARE * points + (1.0 - RESULT_SHARE) * expected_points(score)
}

/// Most of what one side has, the other has too, and that cancels.
fn net(trace: &Trace) -> Vec<(u16, i16)> {
    let mut totals: Vec<_> = Term::ALL.iter().map(|term| vec![0; term.weights().len()]).collect();
    for &(term, index, times) in &trace.counts {
        totals[term as usize][index] += times as i16;
    }
    (0..).zip(totals.into_iter().flatten()).filter(|&(_, times)| times != 0).collect()
}

fn expected_points(score: f32) -> f32 {
    1.0 / (1.0 + (-score / SCORE_SCALE).exp())
}

/// Each weight's step is its mean slope over its mean size of slope, as in Adam.
fn descend(samples: &[Sample], present: &Weights, rounds: u32) -> Weights {
    let mut weights = present.clone();
    let mut means = vec![(0.0, 0.0); 2 * weights.len()];
    for round in 1..=rounds {
        let slopes = slopes(samples, &weights);
        let step = STEP * (1.0 - round as f32 / (rounds + 1) as f32);
        for (index, weight) in weights.as_flattened_mut().iter_mut().enumerate() {
            let drift = *weight - present.as_flattened()[index];
            let slope = slopes.as_flattened()[index] + RELUCTANCE * drift;
            let (mean, square) = &mut means[index];
            *mean += 0.15 * (slope - *mean);
            *square += 0.03 * (slope * slope - *square);
            *weight -= step * *mean / (f32::sqrt(*square) + 1e-6);
        }
        show_progress(round, rounds);
    }
    weights
}

fn slopes(samples: &[Sample], weights: &Weights) -> Weights {
    let mut slopes = vec![[0.0; 2]; weights.len()];
    for Sample { counts, shares, target } in samples {
        let worth = |&(place, times): &(u16, i16)| {
            let [middle, ending] = weights[usize::from(place)];
            f32::from(times) * (middle * shares[0] + ending * shares[1])
        };
        let expected = expected_points(counts.iter().map(worth).sum());
        let slope = (expected - target) * expected * (1.0 - expected) / SCORE_SCALE;
        for &(place, times) in counts {
            for (sum, share) in slopes[usize::from(place)].iter_mut().zip(shares) {
                *sum += slope * share * f32::from(times);
            }
        }
    }
    slopes
}

fn source(weights: &Weights) -> String {
    let mut pairs = weights.iter().map(|pair| pair.map(|weight| weight.round() as i16));
    let mut text = "//! The evaluation's weights, for the middle game and the ending, in hundredths of a pawn.\n\
                    //! `quadcade bench chess-tune` writes this file.\n\nsuper::terms::terms! {\n"
        .to_owned();
    for term in Term::ALL {
        let own = pairs.by_ref().take(term.weights().len());
        let own: Vec<_> = own.map(|[middle, ending]| format!("({middle}, {ending})")).collect();
        let lines: Vec<_> = own.chunks(WEIGHTS_A_LINE).map(|line| line.join(", ")).collect();
        text += &match own.len() {
            ..WEIGHTS_A_LINE => format!("    {term:?}: [{}],\n", lines[0]),
            _ => format!("    {term:?}: [\n        {},\n    ],\n", lines.join(",\n        ")),
        };
    }
    text + "}\n"
}

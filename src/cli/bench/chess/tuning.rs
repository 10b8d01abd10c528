//! `quadcade bench chess-tune`: fits the evaluation's weights to self-play, and prints their file.
//!
//! It is a regression by gradient descent, from the present weights and drawn back to
//! them, so that a weight that few games speak of stays put.

use super::model::{Model, Weights, place, present_weights};
use super::{Fault, count};
use crate::bots::chess::Term;
use crate::cli::bench::options::MAX_FILE_BYTES;
use crate::cli::bench::show_progress;
use crate::cli::input::read_text;
use crate::formats::fen;
use crate::rules::chess::Position;
use crate::rules::random::{Random, Seed};

/// The lead, in hundredths of a pawn, that makes the odds of winning e to 1.
const SCORE_SCALE: f32 = 170.0;
/// The game's result is true but noisy, so the search's scores make up the rest of the target.
const RESULT_SHARE: f32 = 0.15;
/// Those scores are of this position and the next ones, about this many in all.
const FORESIGHT: f32 = 14.0;
/// What it costs to move a weight by 1, in squared error summed over all positions.
const RELUCTANCE: f32 = 0.0003;
/// The same for moving it away from a weight of like meaning, such as the next square's.
const KINSHIP: f32 = 0.001;
const STEP: f32 = 0.8;
const BATCH: usize = 8192;
const WEIGHTS_A_LINE: usize = 8;

struct Sample {
    model: Model,
    /// The points that White should be expected to score.
    target: f32,
}

#[derive(clap::Args)]
pub struct Options {
    /// What chess-self-play printed, or - for standard input
    file: String,
    /// Passes over the positions
    #[arg(long, value_name = "N", default_value_t = 12, value_parser = count())]
    rounds: u32,
}

pub(super) fn run(Options { file, rounds }: Options) -> Result<String, Fault> {
    let text = read_text(&file, MAX_FILE_BYTES)?;
    let mut samples = read_samples(&text)?;
    if samples.is_empty() {
        return Err(Fault::Failed("there are no positions to tune on".to_owned()));
    }
    // A batch should speak of many games.
    Random::new(Seed(0)).shuffle(&mut samples);
    Ok(source(&descend(&samples, &present_weights(), rounds)))
}

/// A game is read from its end, since a position's target is what was found after it.
fn read_samples(text: &str) -> Result<Vec<Sample>, Fault> {
    let lines: Vec<_> = text.lines().collect();
    let (mut samples, mut later) = (Vec::new(), None);
    for (index, line) in lines.iter().enumerate().rev() {
        let unreadable = || Fault::Failed(format!("line {} is not FEN;score;points", index + 1));
        let (position, score, points) = read_line(line).ok_or_else(unreadable)?;
        let number = position.fullmove_number();
        let outlook = match later {
            Some((next, result, outlook)) if next >= number && result == points => outlook,
            _ => points,
        };
        let outlook = outlook + (expected_points(score) - outlook) / FORESIGHT;
        later = Some((number, points, outlook));
        let target = outlook + RESULT_SHARE * (points - outlook);
        samples.extend(Model::of(&position).map(|model| Sample { model, target }));
    }
    Ok(samples)
}

fn read_line(line: &str) -> Option<(Position, f32, f32)> {
    let mut fields = line.split(';');
    let position = fen::read(fields.next()?).ok()?;
    let score = fields.next()?.parse::<i16>().ok()?;
    let points = fields.next()?.parse().ok().filter(|points| (0.0..=1.0).contains(points))?;
    Some((position, score.into(), points))
}

fn expected_points(score: f32) -> f32 {
    1.0 / (1.0 + (-score / SCORE_SCALE).exp())
}

/// Each weight's step is its mean slope over its mean size of slope, as in Adam.
fn descend(samples: &[Sample], present: &Weights, rounds: u32) -> Weights {
    let (mut weights, kin) = (present.clone(), kin());
    let mut means = vec![(0.0, 0.0); 2 * weights.len()];
    for round in 0..rounds {
        let step = STEP * (1.0 - round as f32 / rounds as f32).powi(2);
        for batch in samples.chunks(BATCH) {
            let mut slopes = slopes(batch, &weights);
            let share = batch.len() as f32 / samples.len() as f32;
            let reluctance = RELUCTANCE * share;
            let kinship = KINSHIP * share;
            for &(one, other) in &kin {
                for phase in 0..2 {
                    let drift = |place: usize| weights[place][phase] - present[place][phase];
                    let pull = kinship * (drift(one) - drift(other));
                    slopes[one][phase] += pull;
                    slopes[other][phase] -= pull;
                }
            }
            for (index, weight) in weights.as_flattened_mut().iter_mut().enumerate() {
                let drift = *weight - present.as_flattened()[index];
                let slope = slopes.as_flattened()[index] + reluctance * drift;
                let (mean, square) = &mut means[index];
                *mean += 0.1 * (slope - *mean);
                *square += 0.01 * (slope * slope - *square);
                *weight -= step * *mean / (f32::sqrt(*square) + 1e-6);
            }
        }
        show_progress(round + 1, rounds);
    }
    weights
}

/// The places of the pairs of weights that mean nearly the same.
fn kin() -> Vec<(usize, usize)> {
    let mut pairs = Vec::new();
    for &term in Term::ALL {
        let length = term.weights().len();
        for index in 0..length {
            let others = match term {
                Term::Square => vec![index ^ 7, index + 1, index + 8],
                Term::Mobility | Term::PassedFromOwnKing | Term::PassedFromEnemyKing => {
                    vec![index + 1]
                }
                Term::Shelter | Term::Storm => vec![index + 6],
                _ => continue,
            };
            let is_kin =
                |other: &usize| (index..length).contains(other) && other / 64 == index / 64;
            let others = others.into_iter().filter(is_kin);
            pairs.extend(others.map(|other| (place(term, index), place(term, other))));
        }
    }
    pairs
}

fn slopes(samples: &[Sample], weights: &Weights) -> Weights {
    let mut slopes = vec![[0.0; 2]; weights.len()];
    for Sample { model, target } in samples {
        model.add_slopes(weights, &mut slopes, |score| {
            let expected = expected_points(score);
            (expected - target) * expected * (1.0 - expected) / SCORE_SCALE
        });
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

//! Fits the chess network to a teacher's winning chances, on positions near those of real games.

use crate::bots::chess::{BLOCKS, DESIGN, features, wins_at_least};
use crate::cli::bench::model::{Model, Sample, rate_at};
use crate::rules::chess::{Move, Position};
use crate::rules::random::{Random, Seed};

const BATCH: usize = 4096;
const RATE: f32 = 0.003;
/// Labelling costs more than learning, so each round's samples are used more than once.
const PASSES: u32 = 2;
/// Positions are taken in runs, since the teacher is quickest along a game.
const RUN: usize = 12;
const MOST_RANDOM_PLIES: u32 = 4;

fn loss(output: f32, target: f32) -> (f32, f32) {
    let [guess, truth] = [output, target].map(|it| 1.0 / (1.0 + (-it).exp()));
    ((guess - truth).powi(2), (guess - truth) * guess * (1.0 - guess))
}

pub struct Fitting<'a, T> {
    /// In the order of their games.
    pub positions: &'a [Position],
    /// Gives a position's worth to the side to move, in centipawns.
    pub teacher: T,
    pub samples_a_round: usize,
}

impl<T: FnMut(&Position) -> i32> Fitting<'_, T> {
    /// Returns the network's file. After each round, `report` is told the mean loss on samples that
    /// were new.
    pub fn run(&mut self, rounds: u32, seed: Seed, mut report: impl FnMut(u32, f32)) -> Vec<u8> {
        let (mut model, mut random) = (Model::<BLOCKS>::new(DESIGN, seed), Random::new(seed));
        let (steps, mut step) =
            ((rounds * PASSES) as usize * self.samples_a_round.div_ceil(BATCH), 0);
        for round in 1..=rounds {
            let samples = self.samples(&mut random);
            let mut order = Vec::from_iter(&samples);
            for pass in 0..PASSES {
                random.shuffle(&mut order);
                let mut total = 0.0;
                for batch in order.chunks(BATCH) {
                    step += 1;
                    total +=
                        model.learn(batch, loss, rate_at(step as f32 / (steps + 1) as f32, RATE));
                }
                if pass == 0 {
                    report(round, total / samples.len() as f32);
                }
            }
        }
        model.write()
    }

    fn samples(&mut self, random: &mut Random) -> Vec<Sample> {
        let mut samples = Vec::with_capacity(self.samples_a_round);
        while samples.len() < self.samples_a_round {
            let run = self.positions[random.below(self.positions.len() as u32) as usize..].iter();
            for start in run.take(RUN.min(self.samples_a_round - samples.len())) {
                let position = (0..4).find_map(|_| wander(*start, random)).unwrap_or(*start);
                let target = (self.teacher)(&position) as f32 / DESIGN.scale as f32;
                samples.push(Sample::new(features(&position), target));
            }
        }
        samples
    }
}

/// The position after a few moves at random, as a search meets them, if there is nothing to win
/// at once.
fn wander(mut position: Position, random: &mut Random) -> Option<Position> {
    for _ in 0..random.below(MOST_RANDOM_PLIES + 1) {
        let moves = position.legal_moves();
        position = position.play(*moves.get(random.below(moves.len() as u32) as usize)?);
    }
    let wins = |&m: &Move| {
        position.captured_by(m).or(m.promotion()).is_some() && wins_at_least(&position, m, 50)
    };
    (!position.is_check() && !position.legal_moves().iter().any(wins)).then_some(position)
}

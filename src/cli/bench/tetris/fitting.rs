//! Fitted value iteration: the network is made to foretell what a search finds from a position.
//!
//! Each search starts where the best line of the last one ended, with new pieces. So the positions
//! are those that the network is asked about, and nothing about them depends on pieces unseen.

use std::collections::VecDeque;
use std::sync::Arc;

use super::courses::{COURSES, Course, attacked, dealt};
use crate::bots::network::Network;
use crate::bots::tetris::{BLOCKS, DESIGN, Search, Situation, Values};
use crate::cli::bench::model::{Model, Sample};
use crate::rules::random::{Random, Seed};

const SEARCHES_A_ROUND: u32 = 4000;
const STEPS_A_ROUND: u32 = 32;
const BATCH: usize = 1024;
/// Old targets are stale, but more of them are less noisy. So ever more are kept, up to this many.
const MOST_SAMPLES: usize = 400_000;
const SEARCHES_A_GAME: u32 = 24;
/// Without it, a promise that is never kept, or a hole that is never dug out, would keep its worth.
const DISCOUNT: f32 = 0.96;
/// A lost game would outweigh a hundred other positions.
const WORST: i32 = -3000;

pub struct Fitting {
    pub model: Model<BLOCKS>,
    random: Random,
    samples: VecDeque<Sample>,
    searches: usize,
    /// For each course, what a search usually finds. Targets are measured from it, or they would
    /// all drift upward together.
    usual: [f32; COURSES.len()],
}

/// Squared near the target, and straight far from it.
fn loss(output: f32, target: f32) -> (f32, f32) {
    let slope = (output - target).clamp(-2.0, 2.0);
    (slope * (output - target), slope)
}

impl Fitting {
    pub fn new(model: Model<BLOCKS>, seed: Seed) -> Fitting {
        Fitting {
            model,
            random: Random::new(seed),
            samples: Default::default(),
            searches: 0,
            usual: [0.0; _],
        }
    }

    /// Searches with `nodes` each, and learns at `rate`. Returns the typical error, in points.
    pub fn round(&mut self, nodes: u32, rate: f32) -> f32 {
        let network = Arc::new(Network::read(DESIGN, &self.model.write()));
        let goal = self.searches + SEARCHES_A_ROUND as usize;
        while self.searches < goal {
            let course = Course::pick(&mut self.random);
            self.play(
                course,
                &Values { aim: COURSES[course].aim, network: network.clone() },
                nodes,
            );
        }
        let kept = (self.searches / 8).clamp(4 * SEARCHES_A_ROUND as usize, MOST_SAMPLES);
        self.samples.drain(..self.samples.len().saturating_sub(kept));
        let mut total = 0.0;
        for _ in 0..STEPS_A_ROUND {
            let picks = [(); BATCH].map(|()| self.random.below(self.samples.len() as u32) as usize);
            // A mirror changes no position's worth.
            picks.iter().for_each(|&pick| self.samples[pick].swap_views());
            total += self.model.learn(&picks.map(|pick| &self.samples[pick]), loss, rate);
        }
        (total / (STEPS_A_ROUND * BATCH as u32) as f32).sqrt() * DESIGN.scale as f32
    }

    /// What a search usually finds in each course, which grows as play improves.
    pub fn usual(&self) -> &[f32] {
        &self.usual
    }

    fn play(&mut self, course: usize, values: &Values, nodes: u32) {
        let mut position = COURSES[course].first_position(&mut self.random);
        let pressure = self.random.below(4);
        for _ in 0..SEARCHES_A_GAME {
            let search = self.note(&position, course, values, nodes);
            self.usual[course] += 0.002 * (search.worth().max(WORST) as f32 - self.usual[course]);
            // The network also has to know the positions on the way, and those to be turned down.
            let pieces = 1 + self.random.below(7) as usize;
            let rank = (self.random.below(4) > 0)
                .then(|| (1 << self.random.below(8)) + self.random.below(2) as usize - 1);
            if let Some(aside) = search.position(pieces, rank) {
                self.note(&aside, course, values, nodes);
            }
            let Some(next) = search.position(usize::MAX, None) else { return };
            position = attacked(next, pressure, &mut self.random);
        }
    }

    fn note(&mut self, position: &Situation, course: usize, values: &Values, nodes: u32) -> Search {
        let mut search = Search::new(&dealt(position, &mut self.random), values.clone());
        search.think(nodes);
        let target = DISCOUNT * (search.worth() as f32 - self.usual[course]).max(WORST as f32);
        self.samples
            .push_back(Sample::new(position.features(values.aim), target / DESIGN.scale as f32));
        self.searches += 1;
        search
    }
}

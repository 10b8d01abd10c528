//! Fitted value iteration: the evaluation of a position is made to foretell what a search finds
//! from it, by least squares over games that the bot plays itself.

use crate::bots::tetris::{Search, Situation, Values, WEIGHT_COUNT, place};
use crate::rules::random::{Random, Seed};
use crate::rules::tetris::{Game, Kind, Mode, Setup};
use crate::rules::versus::Contender;

const PIECES_A_GAME: u32 = 150;
/// Slips in a hundred pieces, and how many of the best placements one is drawn from. Without them,
/// the fit would never see the bad positions that a search has to turn down.
const SLIPS: u32 = 12;
const SLIP_CHOICES: u32 = 8;
/// What is left of the earlier rounds' positions after each round.
const MEMORY: f64 = 0.6;
/// Pulls the weights of rare features toward zero, as this many positions would.
const RIDGE: f64 = 8.0;
/// Without it, a promise that is never kept, or a hole that is never dug out, would keep its weight.
const DISCOUNT: f64 = 0.97;
/// A lost game would outweigh a hundred other positions.
const WORST: i32 = -2500;

/// The weights, and a constant.
const UNKNOWNS: usize = WEIGHT_COUNT + 1;

pub struct Fitting {
    pub values: Values,
    /// The normal equations, each with its right-hand side last.
    equations: Vec<[f64; UNKNOWNS + 1]>,
}

impl Fitting {
    pub fn new(values: Values) -> Fitting {
        Fitting { values, equations: vec![[0.0; UNKNOWNS + 1]; UNKNOWNS] }
    }

    /// Plays `games` with `nodes` a piece, and fits the weights again.
    pub fn round(&mut self, games: u32, nodes: u32, seed: Seed) {
        self.equations.iter_mut().flatten().for_each(|sum| *sum *= MEMORY);
        for game in 0..games {
            self.play(game, nodes, seed.branch(game.into()));
        }
        let solution = solve(self.equations.clone());
        for (weight, fitted) in self.values.weights.iter_mut().zip(solution) {
            *weight = fitted.round() as i16;
        }
    }

    /// Games differ by their `number`: up to 0.6 rows of garbage come with each piece, and every
    /// fifth starts on ragged rows, as a person's stack might be.
    fn play(&mut self, number: u32, nodes: u32, seed: Seed) {
        let first =
            Game::new(Setup::new(if number % 5 == 4 { Mode::Dig } else { Mode::Computer }, seed));
        let mut game = Game::on_field(Setup::new(Mode::Computer, seed), first.field().clone());
        game.set_gravity(false);
        let mut random = Random::new(seed);
        let mut search = Search::new(&Situation::of(&game), self.values.clone());
        for _ in 0..PIECES_A_GAME {
            let situation = Situation::of(&game);
            self.note(&redealt(&situation, &mut random), nodes);

            search.follow(&situation);
            search.think(nodes / 3);
            let mut choice = search.best();
            if random.below(100) < SLIPS {
                let ranked = Search::glance(&situation, self.values.clone());
                choice = ranked.get(random.below(SLIP_CHOICES) as usize).copied().or(choice);
            }
            match choice {
                Some(choice) if place(&mut game, choice) && !game.has_lost() => search.play(choice),
                _ => return,
            }
            game.take_events();
            if random.below(100) < 7 * (number % 4) {
                game.tray_mut().gather([1, 1, 2, 4, 4, 5][random.below(6) as usize]);
                game.tray_mut().release();
            }
            while game.incoming() > game.incoming_due() && !game.has_lost() {
                game.tick();
            }
        }
    }

    fn note(&mut self, situation: &Situation, nodes: u32) {
        let mut search = Search::new(situation, self.values.clone());
        search.think(nodes);
        let worth = DISCOUNT * f64::from(search.worth().max(WORST));
        let mut features = vec![(WEIGHT_COUNT, 1.0)];
        situation.features(&mut |index, count| features.push((index, count.into())));
        for &(row, count) in &features {
            for &(column, other) in &features {
                self.equations[row][column] += count * other;
            }
            self.equations[row][UNKNOWNS] += count * worth;
        }
    }
}

/// The position with other pieces to come. The bot builds an ugly stack only when its previews
/// mend it, so a fit on the true ones would take such stacks for good.
fn redealt(situation: &Situation, random: &mut Random) -> Situation {
    let mut bags = [Kind::ALL; 2];
    bags.iter_mut().for_each(|bag| random.shuffle(bag));
    let (queue, rest) =
        bags.as_flattened()[random.below(7) as usize..].split_at(situation.queue.len());
    Situation { queue: queue.to_vec(), bag: rest[..rest.len() % 7].to_vec(), ..situation.clone() }
}

/// Gaussian elimination. The ridge makes the matrix positive definite, so it needs no pivoting.
fn solve(mut equations: Vec<[f64; UNKNOWNS + 1]>) -> Vec<f64> {
    for (index, equation) in equations.iter_mut().enumerate() {
        equation[index] += if index < WEIGHT_COUNT { RIDGE } else { 1e-6 };
    }
    for index in 0..UNKNOWNS {
        let pivot = equations[index];
        for (_, equation) in equations.iter_mut().enumerate().filter(|&(row, _)| row != index) {
            let factor = equation[index] / pivot[index];
            for (cell, above) in equation[index..].iter_mut().zip(&pivot[index..]) {
                *cell -= factor * above;
            }
        }
    }
    equations.iter().enumerate().map(|(index, row)| row[UNKNOWNS] / row[index]).collect()
}

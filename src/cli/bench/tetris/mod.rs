//! The Tetris bot's benchmarks, and the tuning of its evaluation.

mod aim;
mod courses;
mod fitting;
mod guest;
mod levels;
mod matches;
mod review;
mod tuning;

use super::{Fault, SeedText, count, per, within};
use crate::rules::random::Seed;

#[derive(clap::Subcommand)]
pub enum Benchmark {
    /// Attack a piece, beside a TBP bot at equal CPU time
    #[command(name = "tetris-attack")]
    Attack(matches::AttackOptions),
    /// Games with garbage against a TBP bot at equal CPU time, a JSON line a game
    #[command(name = "tetris-match")]
    Match(matches::VersusOptions),
    /// Each level of the computer against the one below
    #[command(name = "tetris-levels")]
    Levels(levels::LadderOptions),
    /// One level alone: whether it lasts, its pace and its attack
    #[command(name = "tetris-survival")]
    Survival(levels::SurvivalOptions),
    /// How often a review finds a planted blunder
    #[command(name = "tetris-review")]
    Review(review::Options),
    /// The network, trained by self-play
    #[command(name = "tetris-tune")]
    Tune(tuning::Options),
}

impl Benchmark {
    pub(super) fn run(self) -> Result<String, Fault> {
        match self {
            Benchmark::Attack(options) => matches::attack(options),
            Benchmark::Match(options) => matches::versus(options),
            Benchmark::Levels(options) => levels::ladder(options),
            Benchmark::Survival(options) => levels::survival(options),
            Benchmark::Review(options) => review::run(options),
            Benchmark::Tune(options) => tuning::run(options),
        }
    }
}

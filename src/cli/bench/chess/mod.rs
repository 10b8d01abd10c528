//! The chess engine's benchmarks, and the tuning of its evaluation.

mod engine;
mod fitting;
mod levels;
mod matches;
mod play;
mod review;
mod self_play;
mod suite;
mod teacher;
mod tuning;

use super::{Fault, SeedText, count, within};

#[derive(clap::Subcommand)]
pub enum Benchmark {
    /// The chess engine against another, a JSON line a game
    #[command(name = "chess-match")]
    Match(matches::Options),
    /// How many positions of an EPD file the engine solves
    #[command(name = "chess-suite")]
    Suite(suite::Options),
    /// Each level of the computer against the one below
    #[command(name = "chess-levels")]
    Levels(levels::Options),
    /// The review's marks on weak games, beside another engine's opinion
    #[command(name = "chess-review")]
    Review(review::Options),
    /// Positions to train the network on
    #[command(name = "chess-self-play")]
    SelfPlay(self_play::Options),
    /// The network, fitted to Stockfish's on those positions
    #[command(name = "chess-tune")]
    Tune(tuning::Options),
}

impl Benchmark {
    pub(super) fn run(self) -> Result<String, Fault> {
        match self {
            Benchmark::Match(options) => matches::run(options),
            Benchmark::Suite(options) => suite::run(options),
            Benchmark::Levels(options) => levels::run(options),
            Benchmark::Review(options) => review::run(options),
            Benchmark::SelfPlay(options) => self_play::run(options),
            Benchmark::Tune(options) => tuning::run(options),
        }
    }
}

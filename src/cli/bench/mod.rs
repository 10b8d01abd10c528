//! `quadcade bench`

mod bots;
mod chess;
mod live;
mod meter;
mod mixed;
mod model;
mod options;
mod planting;
mod puyo;
mod puyo_levels;
mod puyo_review;
mod puyo_simulator;
mod puzzles;
mod replay;
mod rooms;
mod rounding;
mod save;
mod solve;
mod tetris;

use super::Fault;
use super::progress::show_progress;
use options::SeedText;
pub(super) use options::{count, within};
pub(super) use puyo::describe as describe_pair;
use rounding::{hundredths, per};

#[derive(clap::Subcommand)]
pub(super) enum Benchmark {
    #[command(flatten)]
    Tetris(tetris::Benchmark),
    /// The longest chain in 50 pairs that follow Practice's hint, a JSON line a game
    Puyo(puyo::Options),
    /// Each level of the computer against the one below
    PuyoLevels(puyo_levels::Options),
    /// How often a review finds a planted fault
    PuyoReview(puyo_review::Options),
    /// Scored 19-chains simulated a second
    PuyoSimulator,
    /// The Tetris bot against the Puyo bot
    Mixed(mixed::Options),
    /// The CPU time of the solve command, beside solution-finder's
    Solve(solve::Options),
    /// The time that each bot takes over fixed questions
    Bots,
    /// The CPU time to make a puzzle, for each game and level
    Puzzles(puzzles::Options),
    /// A replay's size, and the time to verify and to seek
    Replay(replay::Options),
    /// The time to save a piece, early and late in a long game
    Save(SeedText),
    /// Matches in rooms on a simulated poor network, and whether all machines agree
    Rooms(rooms::Options),
    /// Joining, attacks and traffic, through the brokers in QUADCADE_RELAYS
    Live(live::Options),
    #[command(flatten)]
    Chess(chess::Benchmark),
}

impl Benchmark {
    pub(super) fn run(self) -> Result<String, Fault> {
        match self {
            Benchmark::Tetris(benchmark) => benchmark.run(),
            Benchmark::Puyo(options) => puyo::run(options),
            Benchmark::PuyoLevels(options) => puyo_levels::run(options),
            Benchmark::PuyoReview(options) => puyo_review::run(options),
            Benchmark::PuyoSimulator => puyo_simulator::run(),
            Benchmark::Mixed(options) => mixed::run(options),
            Benchmark::Solve(options) => solve::run(options),
            Benchmark::Bots => bots::run(),
            Benchmark::Puzzles(options) => puzzles::run(options),
            Benchmark::Replay(options) => replay::run(options),
            Benchmark::Save(seed) => save::run(seed),
            Benchmark::Rooms(options) => rooms::run(options),
            Benchmark::Live(options) => live::run(options),
            Benchmark::Chess(benchmark) => benchmark.run(),
        }
    }
}

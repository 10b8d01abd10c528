//! `quadcade bench tetris-tune`: one aim's weights, fitted by self-play.

use super::fitting::Fitting;
use super::{Fault, SeedText, aim, count};
use crate::bots::tetris::{Aim, TERMS, Values};
use crate::cli::bench::show_progress;

#[derive(clap::Args)]
pub struct Options {
    /// What the bot plays for
    #[arg(long, value_name = "A", value_enum, default_value_t = Aim::Attack)]
    aim: Aim,
    /// Times to fit the weights
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = count())]
    rounds: u32,
    /// Games before each fit
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = count())]
    games: u32,
    /// Nodes for each piece
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = count())]
    nodes: u32,
    #[command(flatten)]
    seed: SeedText,
}

pub(super) fn run(Options { aim, rounds, games, nodes, seed }: Options) -> Result<String, Fault> {
    // No other benchmark takes this branch, so none is judged on the games that were tuned on.
    let seed = seed.value().branch(u64::MAX);
    let mut fitting = Fitting::new(aim.values());
    for round in 1..=rounds {
        fitting.round(games, nodes, seed.branch(round.into()));
        show_progress(round, rounds);
    }
    Ok(format!(
        "const {}: Weights = [\n{}];\n",
        aim::name(aim).to_uppercase(),
        listing(&fitting.values)
    ))
}

/// The lines of an array in `weights.rs`.
fn listing(values: &Values) -> String {
    let mut text = String::new();
    for (name, term) in TERMS {
        let numbers = Vec::from_iter(
            (term.start..term.start + term.len).map(|index| format!(" {},", values.weights[index])),
        );
        if term.len <= 18 {
            text += &format!("   {} // {name}\n", numbers.concat());
        } else {
            text += &format!("    // {name}\n");
            numbers.chunks(18).for_each(|line| text += &format!("   {}\n", line.concat()));
        }
    }
    text
}

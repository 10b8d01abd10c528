//! `quadcade bench tetris-tune`: one aim's weights, fitted by self-play.

use super::fitting::Fitting;
use super::{Arguments, Fault, Seed, aim, count};
use crate::bots::tetris::{TERMS, Values};
use crate::cli::bench::show_progress;

pub(super) fn run(mut arguments: Arguments, seed: Seed) -> Result<String, Fault> {
    let (name, aim) = aim(&mut arguments)?;
    let rounds = count(&mut arguments, "--rounds")?.unwrap_or(10);
    let games = count(&mut arguments, "--games")?.unwrap_or(200);
    let nodes = count(&mut arguments, "--nodes")?.unwrap_or(2000);
    arguments.finish()?;

    // No other benchmark takes this branch, so none is judged on the games that were tuned on.
    let seed = seed.branch(u64::MAX);
    let mut fitting = Fitting::new(aim.values());
    for round in 1..=rounds {
        fitting.round(games, nodes, seed.branch(round.into()));
        show_progress(round, rounds);
    }
    Ok(format!("const {}: Weights = [\n{}];\n", name.to_uppercase(), listing(&fitting.values)))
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

//! `quadcade bench rooms`: whether all machines agree, over many simulated matches.

use nanoserde::SerJson;

use super::options::SeedText;
use super::{Fault, count, hundredths, show_progress};
use crate::net::trial;

#[derive(clap::Args)]
pub struct Options {
    /// How many to simulate
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = count())]
    matches: u32,
    #[command(flatten)]
    seed: SeedText,
}

#[derive(SerJson)]
struct Record {
    matches: u32,
    simulated_hours: f64,
    /// Each with its match's number.
    faults: Vec<String>,
}

pub(super) fn run(Options { matches, seed }: Options) -> Result<String, Fault> {
    let (mut simulated_ms, mut faults) = (0.0, Vec::new());
    for number in 0..matches {
        match trial::run(seed.value().branch(number.into())) {
            Ok(length) => simulated_ms += length,
            Err(fault) => faults.push(format!("{number}: {fault}")),
        }
        show_progress(number + 1, matches);
    }
    Ok(Record { matches, simulated_hours: hundredths(simulated_ms / 3_600_000.0), faults }
        .serialize_json()
        + "\n")
}

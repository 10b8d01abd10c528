//! `quadcade bench tetris-tune`: the network, trained by self-play.

use std::fs;
use std::path::PathBuf;

use super::fitting::Fitting;
use super::{Fault, SeedText, count};
use crate::bots::tetris::DESIGN;
use crate::cli::bench::model::{Model, rate_at};

const RATE: f32 = 0.003;
const ROUNDS_A_REPORT: u32 = 20;

#[derive(clap::Args)]
pub struct Options {
    /// The file to write
    network: PathBuf,
    /// A network to start from, in place of random weights
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Rounds of 4,000 searches each
    #[arg(long, value_name = "N", default_value_t = 400, value_parser = count())]
    rounds: u32,
    /// Nodes for each search
    #[arg(long, value_name = "N", default_value_t = 3000, value_parser = count())]
    nodes: u32,
    #[command(flatten)]
    seed: SeedText,
}

pub(super) fn run(
    Options { network, from, rounds, nodes, seed }: Options,
) -> Result<String, Fault> {
    let model = match from {
        None => Model::new(DESIGN, seed.value()),
        Some(path) => {
            let file = fs::read(&path).map_err(|error| {
                Fault::Failed(format!("can't read {}: {error}", path.display()))
            })?;
            let refusal =
                || Fault::Failed(format!("{} is not a network of this design", path.display()));
            Model::read(DESIGN, &file).ok_or_else(refusal)?
        }
    };
    let mut fitting = Fitting::new(model, seed.value());
    for round in 1..=rounds {
        let error = fitting.round(nodes, rate_at(round as f32 / (rounds + 1) as f32, RATE));
        if round % ROUNDS_A_REPORT == 0 || round == rounds {
            eprintln!("round {round}: error {error:.0}, worth by course {:.0?}", fitting.usual());
            fs::write(&network, fitting.model.write()).map_err(|error| {
                Fault::Failed(format!("can't write {}: {error}", network.display()))
            })?;
        }
    }
    Ok(String::new())
}

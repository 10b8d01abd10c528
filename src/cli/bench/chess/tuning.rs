//! `quadcade bench chess-tune`: the chess network, fitted to Stockfish's.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

use super::fitting::Fitting;
use super::teacher::Teacher;
use super::{Fault, SeedText, count};
use crate::formats::fen;

#[derive(clap::Args)]
pub struct Options {
    /// What chess-self-play printed
    positions: PathBuf,
    /// What Stockfish 15.1's export_net wrote
    teacher: PathBuf,
    /// The file to write
    network: PathBuf,
    /// Times to label new positions and learn from them
    #[arg(long, value_name = "N", default_value_t = 60, value_parser = count())]
    rounds: u32,
    /// Positions in each round
    #[arg(long, value_name = "N", default_value_t = 1_000_000, value_parser = count())]
    samples: u32,
    #[command(flatten)]
    seed: SeedText,
}

fn failure(verb: &str, path: &Path) -> impl Fn(io::Error) -> Fault {
    move |error| Fault::Failed(format!("can't {verb} {}: {error}", path.display()))
}

pub(super) fn run(options: Options) -> Result<String, Fault> {
    let (unread, mut positions) = (failure("read", &options.positions), Vec::new());
    for (number, line) in
        (1..).zip(BufReader::new(File::open(&options.positions).map_err(&unread)?).lines())
    {
        let position = fen::read(&line.map_err(&unread)?);
        positions.push(
            position
                .map_err(|error| Fault::Failed(format!("bad FEN in line {number}: {error}")))?,
        );
    }
    if positions.is_empty() {
        return Err(Fault::Failed(format!("{} has no positions", options.positions.display())));
    }
    let teacher =
        Teacher::read(&fs::read(&options.teacher).map_err(failure("read", &options.teacher))?);
    let mut teacher = teacher.ok_or_else(|| {
        Fault::Failed(format!("{} is not Stockfish 15.1's network", options.teacher.display()))
    })?;
    let mut fitting = Fitting {
        positions: &positions,
        teacher: |position: &_| teacher.label(position),
        samples_a_round: options.samples as usize,
    };
    let file = fitting.run(options.rounds, options.seed.value(), |round, loss| {
        eprintln!("round {round}: loss {loss:.6}")
    });
    fs::write(&options.network, file).map_err(failure("write", &options.network))?;
    Ok(String::new())
}

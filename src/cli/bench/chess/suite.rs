//! `quadcade bench chess-suite`: how many positions of an EPD file the engine gets right.

use nanoserde::SerJson;

use super::engine::{Engine, limit};
use super::{Fault, count};
use crate::cli::bench::options::MAX_FILE_BYTES;
use crate::cli::bench::show_progress;
use crate::cli::input::read_text;
use crate::formats::{fen, san};
use crate::rules::chess::{Game, Move, Position};

struct Problem {
    position: Position,
    best: Vec<Move>,
    to_avoid: Vec<Move>,
}

#[derive(SerJson)]
struct Summary {
    positions: usize,
    solved: usize,
    /// Counted from 1 in the file.
    missed: Vec<usize>,
}

#[derive(clap::Args)]
pub struct Options {
    /// An EPD file, or - for standard input
    file: String,
    /// Milliseconds for each move
    #[arg(long, value_name = "T", default_value_t = 1000, value_parser = count())]
    ms: u32,
    /// Nodes for each move, in place of time, which gives the same result on every run
    #[arg(long, value_name = "N", value_parser = count(), conflicts_with = "ms")]
    nodes: Option<u32>,
    /// The position to start at
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = count())]
    first: u32,
    /// Positions to try, if not all
    #[arg(long, value_name = "N", value_parser = count())]
    positions: Option<u32>,
}

pub(super) fn run(Options { file, ms, nodes, first, positions }: Options) -> Result<String, Fault> {
    let (first, most) = (first as usize, positions.unwrap_or(u32::MAX) as usize);
    let limit = limit(ms, nodes);
    let text = read_text(&file, MAX_FILE_BYTES)?;
    let lines = (1..).zip(text.lines().filter(|line| !line.trim().is_empty()));
    let problems =
        lines.skip(first - 1).take(most).map(|(number, line)| match read_problem(line) {
            Ok(problem) => Ok((number, problem)),
            Err(cause) => Err(Fault::Failed(format!("bad position {number}: {cause}"))),
        });
    let problems = problems.collect::<Result<Vec<_>, _>>()?;

    let (mut engine, mut missed, positions) = (Engine::own()?, Vec::new(), problems.len());
    for (done, (number, Problem { position, best, to_avoid })) in (1..).zip(problems) {
        engine.new_game()?;
        let chosen = engine.choose(&Game::new(position), &limit)?.chosen;
        if to_avoid.contains(&chosen) || !(best.is_empty() || best.contains(&chosen)) {
            missed.push(number);
        }
        show_progress(done, positions as u32);
    }
    Ok(Summary { positions, solved: positions - missed.len(), missed }.serialize_json() + "\n")
}

fn read_problem(line: &str) -> Result<Problem, String> {
    let words: Vec<_> = line.split_whitespace().collect();
    let (fields, operations) = words.split_at(words.len().min(4));
    let position = fen::read(&fields.join(" ")).map_err(|error| error.to_string())?;
    let operations = operations.join(" ");
    let moves = |code: &str| {
        let operands =
            operations.split(';').find_map(|operation| operation.trim().strip_prefix(code));
        let read = |word| san::read(&position, word).map_err(|error| error.to_string());
        operands.unwrap_or_default().split_whitespace().map(read).collect::<Result<Vec<_>, _>>()
    };
    let (best, to_avoid) = (moves("bm ")?, moves("am ")?);
    if best.is_empty() && to_avoid.is_empty() {
        return Err("it has no bm or am".to_owned());
    }
    Ok(Problem { position, best, to_avoid })
}

//! The chess engine's benchmarks, and the tuning of its evaluation.

mod engine;
mod levels;
mod matches;
mod model;
mod play;
mod self_play;
mod suite;
mod tuning;

use super::{Arguments, Fault, count};
use crate::cli::input::read_text;
use crate::formats::text::quoted;

const MAX_FILE_BYTES: usize = 256 << 20;

pub(super) fn run(name: &str, arguments: Arguments) -> Result<String, Fault> {
    match name {
        "chess-match" => matches::run(arguments),
        "chess-suite" => suite::run(arguments),
        "chess-levels" => levels::run(arguments),
        "chess-self-play" => self_play::run(arguments),
        "chess-tune" => tuning::run(arguments),
        _ => Err(Fault::WrongCall(format!("there is no benchmark {}", quoted(name)))),
    }
}

/// Takes `--ms` or `--nodes`, as the words of a `go`.
fn limit(arguments: &mut Arguments, default_ms: u32) -> Result<String, Fault> {
    match (count(arguments, "--ms")?, count(arguments, "--nodes")?) {
        (ms, None) => Ok(format!("movetime {}", ms.unwrap_or(default_ms))),
        (None, Some(nodes)) => Ok(format!("nodes {nodes}")),
        _ => Err(Fault::WrongCall("give --ms or --nodes, not both".to_owned())),
    }
}

/// Reads the file that the last argument names.
fn read_file(mut arguments: Arguments, what: &str) -> Result<String, Fault> {
    let path = arguments.word();
    arguments.finish()?;
    let path = path.ok_or_else(|| Fault::WrongCall(format!("give a file of {what}")))?;
    read_text(&path, MAX_FILE_BYTES)
}

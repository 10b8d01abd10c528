//! `quadcade bench solve`: the CPU time of `quadcade solve`, beside solution-finder's `percent`.

use std::path::Path;
use std::process::{self, Command};
use std::{env, fs};

use nanoserde::SerJson;

use super::options::MAX_FILE_BYTES;
use super::{Fault, count, hundredths, show_progress};
use crate::cli::input::read_text;
use crate::formats::text::quoted;

/// Linux gives CPU times in these, whatever its own clock's rate.
const TICKS_A_SECOND: f64 = 100.0;

#[derive(clap::Args)]
pub struct Options {
    /// A file with a line of JSON for each case, which has its fumen, pattern and lines
    cases: String,
    /// The program and arguments that start solution-finder. Put -- before any that start with a dash
    #[arg(required = true)]
    command: Vec<String>,
    /// How often each program goes through the cases
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = count())]
    rounds: u32,
}

#[derive(Clone, serde::Deserialize)]
struct Case {
    fumen: String,
    pattern: String,
    lines: u32,
}

#[derive(SerJson)]
struct Record {
    cases: usize,
    same_counts: usize,
    /// Each is for one case, on average.
    own_ms: f64,
    peer_ms: f64,
    peer_start_ms: f64,
    ratio: f64,
    ratio_without_start: f64,
}

pub(super) fn run(Options { cases, command, rounds }: Options) -> Result<String, Fault> {
    let cases = read_cases(&cases)?;
    let log = env::temp_dir().join(format!("quadcade-solve-{}.log", process::id()));
    let record = compare(&cases, &command, rounds, &log);
    _ = fs::remove_file(&log);
    show_progress(1, 1);
    Ok(record?.serialize_json() + "\n")
}

fn read_cases(file: &str) -> Result<Vec<Case>, Fault> {
    let text = read_text(file, MAX_FILE_BYTES)?;
    let read = |(number, line): (u32, &str)| {
        serde_json::from_str(line)
            .map_err(|error| Fault::Failed(format!("bad case on line {number}: {error}")))
    };
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let cases = lines.map(read).collect::<Result<Vec<_>, _>>()?;
    if cases.is_empty() { Err(Fault::of("there are no cases")) } else { Ok(cases) }
}

fn compare(cases: &[Case], peer: &[String], rounds: u32, log: &Path) -> Result<Record, Fault> {
    let program = env::current_exe().map_err(Fault::of)?;
    let own = |Case { fumen, pattern, lines }: &Case| {
        let mut command = Command::new(&program);
        let output =
            output_of(command.args(["solve", fumen, pattern, "--lines", &lines.to_string()]))?;
        Ok(output.lines().last().unwrap_or_default().to_owned())
    };
    let other = |Case { fumen, pattern, lines }: &Case| {
        let mut command = Command::new(&peer[0]);
        command.args(&peer[1..]).args([
            "percent",
            "-t",
            fumen,
            "-p",
            pattern,
            "-c",
            &lines.to_string(),
        ]);
        // One thread, and no more of a report than ours.
        let output = output_of(command.args(["-th", "1", "-td", "0", "-fc", "0", "-lp"]).arg(log))?;
        let count = output
            .lines()
            .find_map(|line| line.strip_prefix("success = ")?.split(['(', ')']).nth(1));
        count.map(str::to_owned).ok_or_else(|| Fault::of("the other program printed no count"))
    };
    // One I finishes this row, so nearly all of the time goes on starting.
    let trivial = Case { fumen: "v115@bhF8NeAgH".to_owned(), pattern: "I".to_owned(), lines: 1 };
    let starts = vec![trivial; cases.len()];

    let (mut seconds, mut same_counts) = ([0.0; 3], cases.len());
    for round in 0..rounds {
        show_progress(round, rounds);
        let ours = run_all(cases, &own, &mut seconds[0])?;
        let theirs = run_all(cases, &other, &mut seconds[1])?;
        run_all(&starts, &other, &mut seconds[2])?;
        same_counts = same_counts.min(ours.iter().zip(&theirs).filter(|(a, b)| a == b).count());
    }
    // A total that rounds down to nothing would make the ratio infinite.
    let runs = f64::from(rounds) * cases.len() as f64;
    let [own, peer, start] = seconds.map(|it| 1000.0 * it.max(1.0 / TICKS_A_SECOND) / runs);
    Ok(Record {
        cases: cases.len(),
        same_counts,
        own_ms: hundredths(own),
        peer_ms: hundredths(peer),
        peer_start_ms: hundredths(start),
        ratio: hundredths(peer / own),
        ratio_without_start: hundredths((peer - start) / own),
    })
}

/// Returns the counts, and adds the CPU time that they took to `seconds`.
fn run_all(
    cases: &[Case],
    solve: &dyn Fn(&Case) -> Result<String, Fault>,
    seconds: &mut f64,
) -> Result<Vec<String>, Fault> {
    let before = seconds_of_children()?;
    let counts = cases.iter().map(solve).collect();
    *seconds += seconds_of_children()? - before;
    counts
}

fn output_of(command: &mut Command) -> Result<String, Fault> {
    let name = quoted(&command.get_program().to_string_lossy());
    let output =
        command.output().map_err(|error| Fault::Failed(format!("can't start {name}: {error}")))?;
    if !output.status.success() {
        let errors = String::from_utf8_lossy(&output.stderr);
        return Err(Fault::Failed(format!(
            "{name} failed: {}",
            errors.lines().next().unwrap_or("it gave no reason")
        )));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// The user and system time of every thread of the children that have ended.
fn seconds_of_children() -> Result<f64, Fault> {
    let stat = fs::read_to_string("/proc/self/stat").unwrap_or_default();
    // The third field follows the name, which may hold anything. These are the 16th and 17th.
    let fields = stat.rsplit_once(") ").map(|(_, rest)| rest.split(' ').skip(13).take(2));
    let ticks =
        fields.and_then(|it| it.map(|field| field.parse::<f64>().ok()).sum::<Option<f64>>());
    ticks
        .map(|it| it / TICKS_A_SECOND)
        .ok_or_else(|| Fault::of("this system has no /proc/self/stat"))
}

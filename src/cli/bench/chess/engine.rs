//! A chess engine in another process, spoken to over UCI.

use std::io::Write;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use super::Fault;
use crate::cli::lines;
use crate::cli::uci::read_move;
use crate::formats::fen;
use crate::formats::text::quoted;
use crate::rules::chess::{Game, Move};

const LONGEST_SILENCE: Duration = Duration::from_secs(120);
const MATE_SCORE: i32 = 30_000;

pub struct Engine {
    pub name: String,
    process: Child,
    input: ChildStdin,
    output: Receiver<Result<String, String>>,
}

pub struct Answer {
    pub chosen: Move,
    /// In hundredths of a pawn for the side that moves.
    pub score: i32,
    pub nodes: u64,
}

impl Engine {
    pub(super) fn own() -> Result<Engine, Fault> {
        let program = std::env::current_exe()
            .map_err(|error| Fault::Failed(format!("can't find this program: {error}")))?;
        Engine::start(Command::new(program).arg("uci"), "")
    }

    /// `options` is `NAME=VALUE,NAME=VALUE`.
    pub(super) fn start(command: &mut Command, options: &str) -> Result<Engine, Fault> {
        let name = command.get_program().to_string_lossy().into_owned();
        let failed = |error| Fault::Failed(format!("can't start {name:?}: {error}"));
        let mut process =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().map_err(failed)?;
        let pipes = process.stdin.take().zip(process.stdout.take());
        let (input, output) = pipes.expect("both were piped");
        let mut engine = Engine { name, process, input, output: lines::read(output) };
        let greeting = engine.ask("uci", "uciok")?;
        if let Some(name) = greeting.iter().find_map(|line| line.strip_prefix("id name ")) {
            engine.name = name.to_owned();
        }
        for option in options.split(',').filter(|option| !option.is_empty()) {
            engine.set(option, &greeting)?;
        }
        Ok(engine)
    }

    /// An engine ignores a misspelt option, which would make the match a different one.
    fn set(&mut self, option: &str, greeting: &[String]) -> Result<(), Fault> {
        let (name, value) = option.split_once('=').ok_or_else(|| {
            Fault::WrongCall(format!("an option is NAME=VALUE, not {}", quoted(option)))
        })?;
        let offer = format!("option name {name} type").to_lowercase();
        if !greeting.iter().any(|line| line.to_lowercase().starts_with(&offer)) {
            return Err(self.fault(&format!("has no option {}", quoted(name))));
        }
        self.send(&format!("setoption name {name} value {value}"))
    }

    pub(super) fn new_game(&mut self) -> Result<(), Fault> {
        self.ask("ucinewgame\nisready", "readyok").map(drop)
    }

    pub(super) fn choose(&mut self, game: &Game, limit: &str) -> Result<Answer, Fault> {
        let moves: String = game.moves().iter().map(|played| format!(" {played}")).collect();
        let request = format!("position fen {} moves{moves}\ngo {limit}", fen::write(game.start()));
        let lines = self.ask(&request, "bestmove")?;
        // A weakened engine lists several lines of play, and the first is its true opinion.
        let first_lines =
            lines.iter().filter(|line| word_after(line, "multipv").is_none_or(|rank| rank == "1"));
        let last =
            |read: fn(&str) -> Option<i64>| first_lines.clone().rev().find_map(|line| read(line));
        let word = lines.last().and_then(|line| word_after(line, "bestmove")).unwrap_or_default();
        let chosen = read_move(game.position(), word)
            .ok_or_else(|| self.fault(&format!("played {}, which is illegal", quoted(word))))?;
        let nodes = last(|line| word_after(line, "nodes")?.parse().ok()).unwrap_or(0) as u64;
        Ok(Answer { chosen, score: last(read_score).unwrap_or(0) as i32, nodes })
    }

    fn send(&mut self, text: &str) -> Result<(), Fault> {
        let sent = self.input.write_all(format!("{text}\n").as_bytes());
        sent.map_err(|_| self.fault("has stopped"))
    }

    /// The lines of the answer, up to the one that starts with `last`.
    fn ask(&mut self, question: &str, last: &str) -> Result<Vec<String>, Fault> {
        self.send(question)?;
        let mut lines: Vec<String> = Vec::new();
        while lines.last().is_none_or(|line| !line.starts_with(last)) {
            let line = self.output.recv_timeout(LONGEST_SILENCE).map_err(|error| match error {
                RecvTimeoutError::Timeout => self.fault(&format!("never said {last}")),
                RecvTimeoutError::Disconnected => self.fault("has stopped"),
            })?;
            lines.push(line.map_err(|cause| self.fault(&format!("sent too much: {cause}")))?);
        }
        Ok(lines)
    }

    fn fault(&self, what: &str) -> Fault {
        Fault::Failed(format!("{} {what}", self.name))
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        _ = self.send("quit");
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

fn word_after<'a>(line: &'a str, name: &str) -> Option<&'a str> {
    line.split_whitespace().skip_while(|&word| word != name).nth(1)
}

fn read_score(line: &str) -> Option<i64> {
    let number = |name| word_after(line, name)?.parse::<i64>().ok();
    let most = i64::from(MATE_SCORE);
    number("cp")
        .or(number("mate").map(|moves| moves.signum() * most))
        .map(|cp| cp.clamp(-most, most))
}

/// `--ms` or `--nodes`, as the words of a `go`.
pub fn limit(ms: u32, nodes: Option<u32>) -> String {
    nodes.map_or_else(|| format!("movetime {ms}"), |nodes| format!("nodes {nodes}"))
}

//! A line from a chess program, read into a checked request.

use std::str::FromStr;

use super::allowance::Allowance;
use super::moves::read_move;
use crate::formats::fen;
use crate::formats::text::quoted;
use crate::rules::chess::{Move, Position};

pub enum Request {
    Identify,
    IsReady,
    NewGame,
    SetHash(usize),
    SetOverhead(u64),
    SetThreads(usize),
    /// Or why it was refused.
    Position(Result<(Position, Vec<Move>), String>),
    Go(Allowance),
    PonderHit,
    Stop,
    Quit,
    EndOfInput,
    /// With the reason.
    Refused(String),
}

impl Request {
    /// Words before the first command are passed over, as the protocol asks.
    pub fn read(line: &str) -> Option<Request> {
        let words: Vec<_> = line.split_whitespace().collect();
        for (index, &word) in words.iter().enumerate() {
            let rest = &words[index + 1..];
            return Some(match word {
                "uci" => Request::Identify,
                "isready" => Request::IsReady,
                "ucinewgame" => Request::NewGame,
                "setoption" => read_option(rest).unwrap_or_else(Request::Refused),
                "position" => Request::Position(read_position(rest)),
                "go" => Request::Go(Allowance::read(rest)),
                "ponderhit" => Request::PonderHit,
                "stop" => Request::Stop,
                "quit" => Request::Quit,
                "debug" | "register" => return None,
                _ => continue,
            });
        }
        None
    }
}

fn read_option(words: &[&str]) -> Result<Request, String> {
    fn number<T: FromStr>(name: &str, value: &str) -> Result<T, String> {
        value.parse().map_err(|_| format!("{name} takes a number"))
    }
    let unknown = || format!("no such option: {}", quoted(&words.join(" ")));
    let ["name", name @ .., "value", value] = words else { return Err(unknown()) };
    match name.join(" ").to_ascii_lowercase().as_str() {
        "hash" => number("Hash", value).map(Request::SetHash),
        "move overhead" => number("Move Overhead", value).map(Request::SetOverhead),
        "threads" => number("Threads", value).map(Request::SetThreads),
        _ => Err(unknown()),
    }
}

fn read_position(words: &[&str]) -> Result<(Position, Vec<Move>), String> {
    let split = words.iter().position(|&word| word == "moves").unwrap_or(words.len());
    let start = match &words[..split] {
        ["startpos", ..] => Position::start(),
        ["fen", fields @ ..] => {
            fen::read(&fields.join(" ")).map_err(|error| format!("bad FEN: {error}"))?
        }
        _ => return Err("position needs startpos or fen".to_owned()),
    };
    let (mut position, mut played) = (start, Vec::new());
    for word in words.iter().skip(split + 1) {
        let chosen = read_move(&position, word)
            .ok_or_else(|| format!("move {}, {}, is illegal", played.len() + 1, quoted(word)))?;
        position = position.play(chosen);
        played.push(chosen);
    }
    Ok((start, played))
}

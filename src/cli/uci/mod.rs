//! `quadcade uci`: the chess engine over the Universal Chess Interface.

mod allowance;
mod inbox;
mod moves;
mod request;

use std::time::{Duration, Instant};

use super::{Fault, print};
use crate::bots::chess::{Memory, Report, Search, mate_in};
use crate::rules::chess::{Move, Position};
use allowance::Allowance;
use inbox::Inbox;
pub(super) use moves::read_move;
use request::Request;

const DEFAULT_HASH_MEGABYTES: usize = 4;
const MOST_HASH_MEGABYTES: usize = 1024;
/// Kept back from a clock for the move to reach the other program.
const DEFAULT_OVERHEAD_MS: u64 = 30;
const MOST_OVERHEAD_MS: u64 = 5000;
const NODES_BETWEEN_LOOKS_AT_THE_CLOCK: u64 = 256;

pub(super) fn run() -> Result<String, Fault> {
    let mut inbox = Inbox::open();
    let mut kilobytes = 1024 * DEFAULT_HASH_MEGABYTES;
    let mut memory = Memory::new(kilobytes);
    let mut overhead_ms = DEFAULT_OVERHEAD_MS;
    // After a refusal there is none: a move for the position before would be the wrong answer.
    let mut game = Some((Position::start(), Vec::new()));
    loop {
        match inbox.next() {
            Request::Identify => identify()?,
            Request::IsReady => print("readyok\n")?,
            Request::NewGame => memory = Memory::new(kilobytes),
            Request::SetHash(megabytes) => {
                kilobytes = 1024 * megabytes.clamp(1, MOST_HASH_MEGABYTES);
                memory = Memory::new(kilobytes);
            }
            Request::SetOverhead(milliseconds) => overhead_ms = milliseconds.min(MOST_OVERHEAD_MS),
            Request::SetThreads(0 | 1) => {}
            Request::SetThreads(_) => print("info string the search uses one thread\n")?,
            Request::Position(Ok(given)) => game = Some(given),
            Request::Position(Err(reason)) => {
                game = None;
                print(&format!("info string {reason}\n"))?;
            }
            Request::Go(allowance) => match &game {
                Some(game) => memory = go(game, &allowance, overhead_ms, memory, &mut inbox)?,
                None => print("bestmove 0000\n")?,
            },
            Request::Refused(reason) => print(&format!("info string {reason}\n"))?,
            Request::Stop | Request::PonderHit => {}
            Request::Quit | Request::EndOfInput => return Ok(String::new()),
        }
    }
}

fn identify() -> Result<(), Fault> {
    let version = env!("CARGO_PKG_VERSION");
    print(&format!(
        "id name Quadcade {version}\nid author the Quadcade authors\n\
         option name Hash type spin default {DEFAULT_HASH_MEGABYTES} min 1 max {MOST_HASH_MEGABYTES}\n\
         option name Move Overhead type spin default {DEFAULT_OVERHEAD_MS} min 0 max {MOST_OVERHEAD_MS}\n\
         option name Threads type spin default 1 min 1 max 1024\n\
         uciok\n"
    ))
}

fn go(
    (start, played): &(Position, Vec<Move>),
    allowance: &Allowance,
    overhead_ms: u64,
    memory: Memory,
    inbox: &mut Inbox,
) -> Result<Memory, Fault> {
    let began = Instant::now();
    let position = played.iter().fold(*start, |position, &chosen| position.play(chosen));
    let deadlines = allowance.deadlines(position.side_to_move(), overhead_ms);
    let mut search = Search::new(start, played, allowance.limits(&position), memory);
    // `None` while only the other program may end the search.
    let mut clock = (!allowance.has("infinite") && !allowance.has("ponder")).then_some(began);
    let mut depth_shown = 0;
    while !is_called_off(inbox, clock.is_none()) {
        let is_done = search.run(NODES_BETWEEN_LOOKS_AT_THE_CLOCK);
        let report = search.report();
        let is_deeper = report.depth > depth_shown;
        if is_deeper {
            show(&report, search.nodes(), began.elapsed())?;
            depth_shown = report.depth;
        }
        let deadline = if is_deeper { deadlines.soft.min(deadlines.hard) } else { deadlines.hard };
        if clock.is_some_and(|clock| is_done || clock.elapsed() >= deadline) {
            break;
        }
        match if is_done { Some(inbox.wait_for_new()) } else { inbox.poll_for_new() } {
            Some(Request::IsReady) => print("readyok\n")?,
            Some(Request::PonderHit) => clock = clock.or(Some(Instant::now())),
            request => inbox.waiting.extend(request),
        }
    }
    let nodes = search.nodes();
    let (report, memory) = search.finish();
    show(&report, nodes, began.elapsed())?;
    let best = report.line.first().map_or("0000".to_owned(), Move::to_string);
    let ponder = report.line.get(1).map(|reply| format!(" ponder {reply}")).unwrap_or_default();
    print(&format!("bestmove {best}{ponder}\n"))?;
    Ok(memory)
}

/// A script may send its next `go` early, or end its input: a search with a limit still finishes.
fn is_called_off(inbox: &Inbox, is_endless: bool) -> bool {
    inbox.waiting.iter().any(|request| match request {
        Request::Stop | Request::Quit => true,
        Request::Go(_) | Request::EndOfInput => is_endless,
        _ => false,
    })
}

fn show(Report { depth, score, line }: &Report, nodes: u64, time: Duration) -> Result<(), Fault> {
    let score = mate_in(*score).map_or(format!("cp {score}"), |moves| format!("mate {moves}"));
    let (ms, rate) = (time.as_millis(), u128::from(nodes) * 1_000_000 / time.as_micros().max(1));
    let moves: String = line.iter().map(|chosen| format!(" {chosen}")).collect();
    let label = if line.is_empty() { "" } else { " pv" };
    print(&format!(
        "info depth {depth} score {score} nodes {nodes} nps {rate} time {ms}{label}{moves}\n"
    ))
}

#[cfg(any(test, fuzzing))]
pub mod fuzz;

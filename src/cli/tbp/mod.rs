//! `quadcade tbp`: the Tetris bot over the Tetris Bot Protocol.

pub(super) mod messages;
pub(super) mod moves;
mod request;
mod table;
mod terms;

use std::io::stdin;
use std::sync::mpsc::TryRecvError;

use super::{Fault, lines, print};
use messages::{FromBot, to_json};
use request::Request;
use table::{Refusal, Table};
use terms::Terms;

pub(super) fn run(link: Option<&str>) -> Result<String, Fault> {
    let terms = Terms::read(link)?;
    say(&to_json(&FromBot::Info {
        name: "Quadcade",
        version: env!("CARGO_PKG_VERSION"),
        author: "the Quadcade authors",
        features: &["randomizer", "move_info"],
    }))?;

    let inbox = lines::read(stdin());
    let mut table: Option<Table> = None;
    loop {
        let line = match inbox.try_recv() {
            Err(TryRecvError::Empty) if table.as_mut().is_some_and(Table::think) => continue,
            Err(_) => inbox.recv().ok(),
            Ok(line) => Some(line),
        };
        let outcome = match line.map_or(Ok(Request::Quit), |line| Request::read(&line?)) {
            Ok(Request::Quit) => return Ok(String::new()),
            Ok(request) => answer(request, &mut table, terms),
            Err(cause) => Err(("malformed_message", cause)),
        };
        match outcome {
            Ok(None) => {}
            Ok(Some(message)) => say(&message)?,
            Err((reason, cause)) => say(&to_json(&FromBot::Error { reason, detail: &cause }))?,
        }
    }
}

/// Acts on `request`, and returns the message that it asks for, if any.
fn answer(
    request: Request,
    table: &mut Option<Table>,
    terms: Terms,
) -> Result<Option<String>, Refusal> {
    match (request, table.as_mut()) {
        (Request::Rules, _) => return Ok(Some(to_json(&FromBot::Ready))),
        (Request::Suggest, Some(table)) => return Ok(Some(table.suggestion())),
        (Request::Start(start), _) => *table = Some(Table::new(*start, terms)),
        (Request::Stop, _) => *table = None,
        (Request::Play(placement), Some(table)) => table.play(placement)?,
        (Request::NewPiece(kind), Some(table)) => table.add(kind)?,
        (Request::Suggest | Request::Play(_), None) => {
            return Err(("out_of_order", "suggest and play need a start before them".to_owned()));
        }
        // The protocol doesn't forbid a piece after a stop.
        (Request::NewPiece(_) | Request::Unknown | Request::Quit, _) => {}
    }
    Ok(None)
}

fn say(message: &str) -> Result<(), Fault> {
    print(&format!("{message}\n"))
}

#[cfg(any(test, fuzzing))]
pub mod fuzz;

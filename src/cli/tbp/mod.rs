//! `quadcade tbp`: the Tetris bot over the Tetris Bot Protocol.

pub(super) mod lines;
pub(super) mod moves;
mod request;

use std::io::stdin;
use std::sync::mpsc::TryRecvError;

use nanoserde::SerJson;

use super::{Arguments, Fault, print};
use crate::bots::tetris::{Aim, Placement, Search, Situation};
use crate::rules::tetris::Kind;
use request::{MAX_QUEUE, Request, Start};

/// Nodes between two looks at the input: a tenth of a millisecond or so.
const SLICE: u32 = 1000;
/// A `suggest` that comes right after a change still gets this much thought.
const LEAST_NODES: u32 = 3000;
/// For a frontend whose rules don't allow the best move.
const MOST_MOVES: usize = 8;

pub(super) fn run(arguments: Arguments) -> Result<String, Fault> {
    arguments.finish()?;
    let version = env!("CARGO_PKG_VERSION");
    let about =
        format!(r#""name":"Quadcade","version":"{version}","author":"the Quadcade authors""#);
    say(&format!(r#"{{"type":"info",{about},"features":["randomizer","move_info"]}}"#))?;

    let inbox = lines::read(stdin());
    let mut table: Option<Table> = None;
    loop {
        let line = match inbox.try_recv() {
            Err(TryRecvError::Empty) if table.as_mut().is_some_and(Table::think) => continue,
            Err(_) => inbox.recv().ok(),
            Ok(line) => Some(line),
        };
        let request = line.map_or(Ok(Request::Quit), |line| Request::read(&line?));
        let outcome = match (request, &mut table) {
            (Err(cause), _) => Err(("malformed_message", cause)),
            (Ok(Request::Quit), _) => return Ok(String::new()),
            (Ok(Request::Rules), _) => Ok(say(r#"{"type":"ready"}"#)?),
            (Ok(Request::Start(start)), _) => {
                table = Some(Table::new(*start));
                Ok(())
            }
            (Ok(Request::Stop), _) => {
                table = None;
                Ok(())
            }
            (Ok(Request::Suggest), Some(table)) => Ok(say(&table.suggestion())?),
            (Ok(Request::Play(placement)), Some(table)) => table.play(placement),
            (Ok(Request::NewPiece(kind)), Some(table)) => table.add(kind),
            (Ok(Request::Suggest | Request::Play(_)), None) => {
                Err(("out_of_order", "suggest and play need a start before them".to_owned()))
            }
            // The protocol doesn't forbid a piece after a stop.
            (Ok(Request::NewPiece(_) | Request::Unknown), _) => Ok(()),
        };
        if let Err((reason, cause)) = outcome {
            let cause = cause.serialize_json();
            say(&format!(r#"{{"type":"error","reason":"{reason}","detail":{cause}}}"#))?;
        }
    }
}

fn say(message: &str) -> Result<(), Fault> {
    print(&format!("{message}\n"))
}

/// The reason and the detail of an `error` message.
type Refusal = (&'static str, String);

/// The game that is being thought about.
struct Table {
    situation: Situation,
    has_bags: bool,
    search: Search,
    /// Since the position last changed.
    nodes: u32,
}

impl Table {
    fn new(Start { situation, has_bags }: Start) -> Table {
        let search = Search::new(&situation, Aim::Attack.values());
        Table { situation, has_bags, search, nodes: 0 }
    }

    /// Says whether there is more to think about.
    fn think(&mut self) -> bool {
        let done = self.search.think(SLICE);
        self.nodes += done;
        done >= SLICE
    }

    fn suggestion(&mut self) -> String {
        while self.nodes < LEAST_NODES && self.think() {}
        let best = self.search.best();
        let others = Search::glance(&self.situation, Aim::Attack.values());
        let others = others.into_iter().filter(|&other| Some(other) != best);
        let moves = best.into_iter().chain(others).take(MOST_MOVES).map(moves::write);
        let (moves, nodes) = (Vec::from_iter(moves).join(","), self.nodes);
        format!(r#"{{"type":"suggestion","moves":[{moves}],"move_info":{{"nodes":{nodes}}}}}"#)
    }

    fn play(&mut self, placement: Placement) -> Result<(), Refusal> {
        self.situation.play(placement).map_err(|cause| ("illegal_move", cause.to_owned()))?;
        self.search.play(placement);
        self.follow();
        Ok(())
    }

    fn add(&mut self, kind: Kind) -> Result<(), Refusal> {
        let Situation { queue, bag, .. } = &mut self.situation;
        if queue.len() >= MAX_QUEUE {
            return Err(("out_of_order", format!("the queue already has {MAX_QUEUE} pieces")));
        }
        queue.push(kind);
        if self.has_bags && bag.is_empty() {
            bag.extend(Kind::ALL);
        }
        bag.retain(|&left| left != kind);
        self.follow();
        Ok(())
    }

    fn follow(&mut self) {
        self.search.follow(&self.situation);
        self.nodes = 0;
    }
}

//! One search after another, with one memory and a count of their nodes.

use crate::bots::chess::{Limits, Memory, Report, Search};
use crate::bots::puzzles::pause::pause;
use crate::rules::chess::{Move, Position};

const NODES_A_SLICE: u64 = 400;
/// Starting a search takes about as long as so many nodes.
const NODES_TO_START: u64 = 50;
const TABLE_KILOBYTES: usize = 512;

#[derive(Default)]
pub struct Engine {
    memory: Option<Memory>,
    pub nodes: u64,
}

impl Engine {
    /// With no earlier positions, since a puzzle has none.
    pub async fn search(&mut self, position: &Position, limits: Limits) -> Report {
        let memory = self.memory.take().unwrap_or_else(|| Memory::new(TABLE_KILOBYTES));
        let mut search = Search::new(position, &[], limits, memory);
        while !search.run(NODES_A_SLICE) {
            pause().await;
        }
        self.nodes += NODES_TO_START + search.nodes();
        let (report, memory) = search.finish();
        self.memory = Some(memory);
        report
    }

    /// The best of `moves`, or of all if there are none.
    pub async fn best(&mut self, position: &Position, moves: Vec<Move>, nodes: u64) -> Report {
        self.search(position, Limits { nodes, moves, ..Limits::default() }).await
    }
}

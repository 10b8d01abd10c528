//! The best few lines of a position, for the analysis board.

use serde::{Deserialize, Serialize};

use super::question::History;
use super::{Limits, Memory, Search};
use crate::bots::thinking::{Thinking, Topic};
use crate::rules::chess::{Game, Move, Position, Side};

const LINES: usize = 3;
const NODES_A_SLICE: u64 = 400;
const MOST_TABLE_KILOBYTES: u64 = 4096;

#[derive(Deserialize, Serialize)]
pub struct LinesQuestion {
    history: History,
    nodes: u64,
}

impl LinesQuestion {
    /// The best line gets `nodes`, and each of the others half as many.
    pub fn new(game: &Game, nodes: u64) -> LinesQuestion {
        LinesQuestion { history: History::of(game, game.moves().len()), nodes }
    }
}

#[derive(Deserialize, Serialize)]
pub struct Line {
    /// For White.
    pub score: i32,
    pub depth: u32,
    /// At least one.
    pub moves: Vec<Move>,
}

/// One search after another, each without the first moves of those before it.
pub struct Lines {
    start: Position,
    played: Vec<Move>,
    side: Side,
    nodes: u64,
    untried: Vec<Move>,
    search: Option<Search>,
    found: Vec<Line>,
}

impl Lines {
    fn search_on(&mut self, memory: Memory) {
        if self.found.len() < LINES && !self.untried.is_empty() {
            let nodes = if self.found.is_empty() { self.nodes } else { self.nodes / 2 };
            let limits = Limits { nodes, moves: self.untried.clone(), ..Limits::default() };
            self.search = Some(Search::new(&self.start, &self.played, limits, memory));
        }
    }
}

impl Thinking for Lines {
    const TOPIC: Topic = Topic::ChessLines;
    type Question = LinesQuestion;
    /// The best first. There are fewer than three only if there are fewer moves, or it was hurried.
    type Answer = Vec<Line>;

    fn begin(LinesQuestion { history, nodes }: LinesQuestion) -> Lines {
        let (start, played) = history.read();
        let position = played.iter().fold(start, |position, &m| position.after(m));
        let (side, untried) = (position.side_to_move(), position.legal_moves().to_vec());
        let mut lines =
            Lines { start, played, side, nodes, untried, search: None, found: Vec::new() };
        lines.search_on(Memory::new((nodes / 40).min(MOST_TABLE_KILOBYTES) as usize));
        lines
    }

    fn think(&mut self) -> bool {
        if let Some(search) = self.search.take_if(|search| search.run(NODES_A_SLICE)) {
            let (report, memory) = search.finish();
            self.untried.retain(|m| report.line.first() != Some(m));
            let sign = if self.side == Side::White { 1 } else { -1 };
            // A later search may find more than an earlier one did.
            let place = self.found.partition_point(|line| sign * line.score >= report.score);
            self.found.insert(
                place,
                Line { score: sign * report.score, depth: report.depth, moves: report.line },
            );
            self.search_on(memory);
        }
        self.search.is_none()
    }

    fn answer(self) -> Vec<Line> {
        self.found
    }
}

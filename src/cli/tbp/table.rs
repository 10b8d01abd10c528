//! The game that the bot has been told of, and its thoughts about it.

use super::messages::{FromBot, MoveInfo, to_json};
use super::moves;
use super::request::{MAX_QUEUE, Start};
use crate::bots::tetris::{Aim, Placement, Search, Situation};
use crate::rules::tetris::Kind;

/// Nodes between two looks at the input: a tenth of a millisecond or so.
const SLICE: u32 = 1000;
/// A `suggest` that comes right after a change still gets this much thought.
const LEAST_NODES: u32 = 3000;
/// For a frontend whose rules don't allow the best move.
const MOST_MOVES: usize = 8;

/// The reason and the detail of an `error` message.
pub type Refusal = (&'static str, String);

pub struct Table {
    situation: Situation,
    has_bags: bool,
    search: Search,
    /// Since the position last changed.
    nodes: u32,
}

impl Table {
    pub fn new(Start { mut situation, has_bags }: Start, has_combos: bool) -> Table {
        if !has_combos {
            (situation.has_combos, situation.streak) = (false, 0);
        }
        let search = Search::new(&situation, Aim::Attack.values());
        Table { situation, has_bags, search, nodes: 0 }
    }

    /// Says whether there is more to think about.
    pub fn think(&mut self) -> bool {
        let done = self.search.think(SLICE);
        self.nodes += done;
        done >= SLICE
    }

    pub fn suggestion(&mut self) -> String {
        while self.nodes < LEAST_NODES && self.think() {}
        let best = self.search.best();
        let others = Search::glance(&self.situation, Aim::Attack.values());
        let others = others.into_iter().filter(|&other| Some(other) != best);
        let moves = best.into_iter().chain(others).take(MOST_MOVES).map(moves::write);
        let move_info = MoveInfo { nodes: self.nodes };
        to_json(&FromBot::Suggestion { moves: moves.collect(), move_info })
    }

    pub fn play(&mut self, placement: Placement) -> Result<(), Refusal> {
        self.situation.play(placement).map_err(|cause| ("illegal_move", cause.to_owned()))?;
        self.search.play(placement);
        self.follow();
        Ok(())
    }

    pub fn add(&mut self, kind: Kind) -> Result<(), Refusal> {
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

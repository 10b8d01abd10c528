//! A search for the placement that builds a form or a short chain: one beam through the known
//! pairs, and on through a few guessed queues. Each guess votes for the first move of its best
//! line.

use super::beam::{MOVES, Node, moves, offer, placement};
use super::board::{Board, ENTRY};
use super::evaluation::evaluate;
use super::forms::{Drawing, Goal, MOST_DRAWN_LINKS, nearest, stands};
use super::weights::TUNED;
use crate::rules::highest_first;
use crate::rules::puyo::{Colour, Pair, Placement};
use crate::rules::random::{Random, Seed};

const WIDTH: usize = 24;
const KNOWN: usize = 3;
const DEPTH: usize = 7;
const GUESSES: u32 = 12;
const CEILING: i32 = 11;
/// The worth of a line that has set the form off, which outweighs all else.
const FIRED: i32 = 1 << 20;

pub struct Builder {
    drawings: Vec<Drawing>,
    /// A chain this long is fired, if the form stands.
    links: u32,
    pairs: [Pair; KNOWN],
    colours: u32,
    random: Random,
    /// The beam after the last known pair, where each guess starts.
    trunk: Vec<Node>,
    beam: Vec<Node>,
    depth: usize,
    guesses: u32,
    /// For each first move that does not lose, its votes and its board's worth.
    openings: [Option<(u32, i32)>; MOVES],
}

impl Builder {
    /// `None` for a long chain, once its form stands: the usual search grows it better.
    pub fn new(
        board: Board,
        pairs: [Pair; KNOWN],
        colours: u8,
        goal: Goal,
        seed: Seed,
    ) -> Option<Builder> {
        let drawings = goal.form.drawings(goal.links);
        if goal.links > MOST_DRAWN_LINKS && stands(&drawings, &board) {
            return None;
        }
        Some(Builder {
            drawings,
            links: goal.links,
            pairs,
            colours: colours.clamp(3, 5).into(),
            random: Random::new(seed),
            trunk: Vec::new(),
            beam: vec![Node::root(board)],
            depth: 0,
            guesses: 0,
            openings: [None; MOVES],
        })
    }

    /// Looks one pair further. Returns false once there is no more to learn.
    pub fn think(&mut self) -> bool {
        let mut colour = || Colour::ALL[self.random.below(self.colours) as usize];
        let guess = Pair { pivot: colour(), partner: colour() };
        let pair = *self.pairs.get(self.depth).unwrap_or(&guess);
        for parent in std::mem::take(&mut self.beam) {
            self.expand(parent, pair);
        }
        self.depth += 1;
        if self.depth == KNOWN {
            self.trunk.clone_from(&self.beam);
        }
        if self.depth == DEPTH {
            if let Some(best) = self.beam.first().or(self.trunk.first()) {
                self.openings[best.first_move].iter_mut().for_each(|(votes, _)| *votes += 1);
            }
            (self.depth, self.guesses) = (KNOWN, self.guesses + 1);
            self.beam.clone_from(&self.trunk);
        }
        self.guesses < GUESSES
    }

    fn expand(&mut self, parent: Node, pair: Pair) {
        if parent.worth > FIRED / 2 {
            return offer(&mut self.beam, parent, WIDTH);
        }
        for index in moves(&parent.board, pair, CEILING) {
            let mut child = parent;
            child.board.place(pair, placement(index));
            let landed = child.board;
            let links = child.board.resolve();
            if child.board.is_lost() {
                continue;
            }
            child.worth = if links >= self.links && stands(&self.drawings, &landed) {
                FIRED - 100 * self.depth as i32 - links as i32
            } else {
                // Some of the past counts, so that what can be done now is not put off.
                self.evaluate(&child.board) + parent.worth / 4
            };
            if self.depth == 0 {
                (child.first_move, self.openings[index]) = (index, Some((0, child.worth)));
            }
            offer(&mut self.beam, child, WIDTH);
        }
    }

    fn evaluate(&self, board: &Board) -> i32 {
        let Some((_, worth)) = nearest(&self.drawings, board) else {
            return evaluate(board, CEILING, &TUNED);
        };
        let heights = board.heights();
        // Spare puyos must block neither the entry nor the way to the other columns.
        let towers: i32 = heights.iter().map(|height| (height - 6).max(0).pow(2)).sum();
        worth - 4 * towers - 20 * (heights[ENTRY] - 7).max(0)
    }

    /// The placements that don't lose, best first.
    pub fn ranked(&self) -> Vec<Placement> {
        let mut indices = Vec::from_iter((0..MOVES).filter(|&it| self.openings[it].is_some()));
        highest_first(&mut indices, |&index| {
            let (votes, worth) = self.openings[index].unwrap_or_default();
            (i64::from(votes) << 32) + i64::from(worth)
        });
        indices.into_iter().map(placement).collect()
    }
}

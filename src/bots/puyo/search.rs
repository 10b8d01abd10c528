//! A resumable search: one beam through the known pairs, and on through one guessed queue after
//! another. Each guess credits every first move with the longest chain that its lines fired.

use super::beam::{Breadth, MOVES, Node, offer, placement};
use super::board::{Board, Shot};
use crate::rules::puyo::{Colour, Pair, Placement};
use crate::rules::random::{Random, Seed};

const MAX_DEPTH: usize = 16;

/// For each depth, a figure for each first move.
type Table = [[u32; MOVES]; MAX_DEPTH];

/// What the search is for.
#[derive(Clone, Copy, Debug, serde::Deserialize, serde::Serialize)]
pub struct Aim {
    /// A chain this long is fired at once.
    pub links: u32,
    /// So is one that scores this much.
    pub score: u32,
    /// Pairs that are left to fire with, the falling one included.
    pub pairs: u32,
}

pub struct Search {
    board: Board,
    breadth: Breadth,
    colours: u32,
    random: Random,
    /// The known pairs, and then the present guess.
    queue: Vec<Pair>,
    known: usize,
    /// For each first move that does not lose, the board's worth and the chain that it fires.
    openings: [Option<(i32, Shot)>; MOVES],
    /// The beam after the last known pair, where each guess starts.
    trunk: Vec<Node>,
    depth: usize,
    parents: Vec<Node>,
    children: Vec<Node>,
    /// The longest chains of the present guess.
    fired: Table,
    /// Over all guesses, the credit for the longest chains up to each depth.
    credit: Table,
    /// The same for the best first move of each guess, in links.
    best_links: [u32; MAX_DEPTH],
    guesses: u32,
    /// The first move of the best board after the known pairs.
    favourite: usize,
}

impl Search {
    pub fn new(board: Board, pairs: &[Pair], colours: u8, breadth: Breadth, seed: Seed) -> Search {
        let depth = breadth.depth.clamp(1, MAX_DEPTH);
        Search {
            board,
            breadth: Breadth { depth, ..breadth },
            colours: colours.clamp(3, 5).into(),
            random: Random::new(seed),
            queue: pairs.to_vec(),
            known: pairs.len().min(depth),
            openings: [None; MOVES],
            trunk: Vec::new(),
            depth: 0,
            parents: vec![Node::root(board)],
            children: Vec::new(),
            fired: Table::default(),
            credit: Table::default(),
            best_links: [0; MAX_DEPTH],
            guesses: 0,
            favourite: 0,
        }
    }

    /// Tries about `nodes` placements. Returns false once there is no more to learn.
    pub fn think(&mut self, nodes: u32) -> bool {
        let mut tried = 0;
        while tried < nodes {
            if self.known == self.breadth.depth && self.depth == self.known {
                return false;
            }
            tried += match self.parents.pop() {
                Some(parent) => self.expand(&parent),
                None => {
                    self.descend();
                    1
                }
            };
        }
        true
    }

    fn expand(&mut self, parent: &Node) -> u32 {
        while self.queue.len() <= self.depth {
            let mut colour = || Colour::ALL[self.random.below(self.colours) as usize];
            self.queue.push(Pair { pivot: colour(), partner: colour() });
        }
        let pair = self.queue[self.depth];
        parent.expand(pair, &self.breadth, &mut |mut child, index, links| {
            if self.depth == 0 {
                let mut board = self.board;
                board.place(pair, placement(index));
                self.openings[index] = Some((child.worth, board.resolve_scored(0)));
                child.first_move = index;
            } else {
                let longest = &mut self.fired[self.depth][child.first_move];
                *longest = links.max(*longest);
            }
            offer(&mut self.children, child, self.breadth.width);
        })
    }

    fn descend(&mut self) {
        self.depth += 1;
        // The best comes last, to be expanded first: it fills the beam with boards hard to displace.
        self.parents.extend(self.children.drain(..).rev());
        if self.depth <= self.known {
            self.trunk.clone_from(&self.parents);
            self.favourite = self.trunk.last().map_or(self.favourite, |best| best.first_move);
        }
        if self.depth == self.breadth.depth {
            self.give_credit();
            self.return_to_trunk();
        }
    }

    fn give_credit(&mut self) {
        let mut longest = [0; MOVES];
        for depth in 0..MAX_DEPTH {
            for (index, links) in longest.iter_mut().enumerate() {
                *links = self.fired[depth][index].max(*links);
                self.credit[depth][index] += links.pow(3);
            }
            self.best_links[depth] += longest.iter().max().unwrap_or(&0);
        }
        self.guesses += 1;
    }

    fn return_to_trunk(&mut self) {
        self.depth = self.known;
        self.queue.truncate(self.known);
        self.fired[self.known..].fill([0; MOVES]);
        self.parents.clone_from(&self.trunk);
        self.children.clear();
    }

    /// The placements that don't lose, best first.
    pub fn ranked(&self, aim: Aim) -> Vec<Placement> {
        let last = (aim.pairs as usize).clamp(1, self.breadth.depth) - 1;
        let is_certain = last < self.known || self.guesses == 0;
        let longest = |index: usize| self.fired[..=last].iter().map(|row| row[index]).max();
        let (future_links, guesses) = if is_certain {
            ((0..MOVES).filter_map(longest).max().unwrap_or(0), 1)
        } else {
            (self.best_links[last], self.guesses)
        };
        let rank = |index: usize| {
            let (worth, shot) = self.openings[index]?;
            // Guesses flatter the future, since each is played as if it were known.
            let is_at_peak = (4 * shot.links + 1) * guesses >= 4 * future_links;
            let fires = shot.links >= aim.links || shot.score >= aim.score || is_at_peak;
            let score = if fires { shot.score } else { 0 };
            let credit = if is_certain { longest(index)? } else { self.credit[last][index] };
            Some((score, credit, index == self.favourite, worth, index))
        };
        let mut ranks = Vec::from_iter((0..MOVES).filter_map(rank));
        ranks.sort_unstable();
        ranks.iter().rev().map(|&(.., index)| placement(index)).collect()
    }
}

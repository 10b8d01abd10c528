//! The best few boards after some number of pairs, and the step to the next pair.

use super::board::{Board, WIDTH};
use super::evaluation::evaluate;
use super::triggers::span;
use super::weights::{MATCHING, TUNED};
use crate::rules::Facing;
use crate::rules::puyo::{Pair, Placement};

/// Room for an index of every placement.
pub const MOVES: usize = 4 * WIDTH;

pub fn placement(index: usize) -> Placement {
    Placement { x: (index / 4) as i32, facing: Facing::ALL[index % 4] }
}

/// The index of each placement that differs, and that `pair` gets to under `ceiling`.
#[inline(always)]
pub fn moves(board: &Board, pair: Pair, ceiling: i32) -> impl Iterator<Item = usize> + use<> {
    let (first, last) = span(&board.heights(), ceiling);
    (4 * first..4 * (last + 1)).filter(move |&index| {
        let placement = placement(index);
        let partner_x = placement.x + placement.facing.step().0;
        let is_repeat = pair.pivot == pair.partner && index % 4 >= 2;
        !is_repeat && partner_x >= first as i32 && partner_x <= last as i32
    })
}

/// How a search is run.
#[derive(Clone, Copy, Debug, serde::Deserialize, serde::Serialize)]
pub struct Breadth {
    /// Boards kept after each pair.
    pub width: usize,
    /// Pairs looked at, known and guessed.
    pub depth: usize,
    /// The highest column that a pair gets over before it has fallen too far.
    pub ceiling: i32,
    /// Whether it plans chains, or only matches colours.
    pub sees_chains: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Node {
    pub board: Board,
    pub worth: i32,
    /// Coloured puyos popped on the way here.
    wasted: i32,
    /// The index of the placement that this line starts with.
    pub first_move: usize,
}

impl Node {
    pub fn root(board: Board) -> Node {
        Node { board, ..Node::default() }
    }

    /// Visits each board that `pair` can make without losing, with its placement and the links that
    /// it fired. Returns the number tried.
    pub fn expand(
        &self,
        pair: Pair,
        breadth: &Breadth,
        visit: &mut impl FnMut(Node, usize, u32),
    ) -> u32 {
        let coloured = |board: &Board| (board.occupied() ^ board.rocks()).count();
        let (weights, mut tried) = (if breadth.sees_chains { &TUNED } else { &MATCHING }, 0);
        for index in moves(&self.board, pair, breadth.ceiling) {
            tried += 1;
            let mut child = *self;
            child.board.place(pair, placement(index));
            let links = child.board.resolve();
            if child.board.is_lost() {
                continue;
            }
            if links > 0 {
                child.wasted += coloured(&self.board) + 2 - coloured(&child.board);
            }
            child.worth = evaluate(&child.board, breadth.ceiling, weights)
                + weights.wasted_puyo * child.wasted;
            visit(child, index, links);
        }
        tried
    }
}

/// Adds `node` to `beam`, which is kept best first, without repeats and within `width`.
pub fn offer(beam: &mut Vec<Node>, node: Node, width: usize) {
    if beam.len() == width && node.worth <= beam[width - 1].worth {
        return;
    }
    let place = beam.partition_point(|kept| kept.worth >= node.worth);
    let mut equals = beam[..place].iter().rev().take_while(|kept| kept.worth == node.worth);
    if !equals.any(|kept| kept.board == node.board) {
        beam.truncate(width - 1);
        beam.insert(place, node);
    }
}

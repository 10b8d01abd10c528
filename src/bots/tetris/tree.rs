//! The lines of play that a search has found, as one layer for each piece.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use super::spot::Spot;
use super::state::State;

const RECENT_SLOTS: usize = 1 << 13;

/// A placement that has been judged and not yet followed.
#[derive(Clone, Copy)]
pub struct Lead {
    /// The rewards of the line so far, and what its last position promises.
    pub score: i32,
    /// The index of the node that it is played from.
    pub parent: u16,
    pub spot: Spot,
}

impl Ord for Lead {
    fn cmp(&self, other: &Lead) -> Ordering {
        self.score.cmp(&other.score)
    }
}

impl PartialOrd for Lead {
    fn partial_cmp(&self, other: &Lead) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Lead {
    fn eq(&self, other: &Lead) -> bool {
        self.score == other.score
    }
}

impl Eq for Lead {}

/// A position whose placements have been judged.
#[derive(Clone, Copy)]
pub struct Node {
    pub state: State,
    /// The rewards of the line so far.
    pub gained: i32,
    /// What led here from the layer before. The root has none.
    pub lead: Option<Lead>,
}

/// The positions before one piece, and its placements in them.
#[derive(Default)]
pub struct Layer {
    pub nodes: Vec<Node>,
    pub leads: BinaryHeap<Lead>,
}

pub struct Tree {
    pub layers: Box<[Layer]>,
    /// By a state's hash, the index that it may have in its layer. A stale one is harmless.
    recent: Vec<u16>,
}

impl Tree {
    pub fn new(depth: usize) -> Tree {
        Tree {
            layers: (0..depth).map(|_| Layer::default()).collect(),
            recent: vec![0; RECENT_SLOTS],
        }
    }

    /// Adds `node` and returns its index. The error is that of an equal node with as good a line.
    pub fn add(&mut self, depth: usize, node: Node) -> Result<u16, u16> {
        let nodes = &mut self.layers[depth].nodes;
        let slot = &mut self.recent[(node.state.hash() >> 40) as usize % RECENT_SLOTS];
        let known = nodes.get(usize::from(*slot));
        if known.is_some_and(|known| known.gained >= node.gained && known.state == node.state) {
            return Err(*slot);
        }
        *slot = nodes.len() as u16;
        nodes.push(node);
        Ok(*slot)
    }

    /// The best of the longest lines.
    pub fn best_line(&self) -> Vec<Lead> {
        let last = self.layers.iter().enumerate().rev().find_map(|(depth, layer)| {
            let dead_end = || Some((depth.checked_sub(1)?, layer.nodes.first()?.lead?));
            layer.leads.peek().map(|&lead| (depth, lead)).or_else(dead_end)
        });
        let before = |&(depth, lead): &(usize, Lead)| {
            Some((depth.checked_sub(1)?, self.layers[depth].nodes[usize::from(lead.parent)].lead?))
        };
        let mut line = Vec::from_iter(std::iter::successors(last, before).map(|(_, lead)| lead));
        line.reverse();
        line
    }
}

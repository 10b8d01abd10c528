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
    /// What led here from the layer before. The first root has none.
    pub lead: Option<Lead>,
}

/// The positions before one piece, and its placements in them.
#[derive(Default)]
pub struct Layer {
    pub nodes: Vec<Node>,
    pub leads: BinaryHeap<Lead>,
}

pub struct Tree {
    pub layers: Vec<Layer>,
    /// By a state's hash, the index that it may have in its layer. A stale one is harmless.
    recent: Vec<u16>,
}

impl Tree {
    pub fn new() -> Tree {
        Tree { layers: Vec::new(), recent: vec![0; RECENT_SLOTS] }
    }

    /// Adds `node` and returns its index, unless as good a line has already led to its state.
    pub fn add(&mut self, depth: usize, node: Node) -> Option<u16> {
        let nodes = &mut self.layers[depth].nodes;
        let slot = &mut self.recent[(node.state.hash() >> 40) as usize % RECENT_SLOTS];
        let known = nodes.get(usize::from(*slot));
        if known.is_some_and(|known| known.gained >= node.gained && known.state == node.state) {
            return None;
        }
        *slot = nodes.len() as u16;
        nodes.push(node);
        Some(*slot)
    }

    /// The first placement of the best of the longest lines, with that line's score and length.
    pub fn best_line(&self) -> Option<(Spot, i32, usize)> {
        let (mut lead, length) =
            self.layers.iter().enumerate().rev().find_map(|(depth, layer)| {
                let dead_end = || Some((layer.nodes.first()?.lead.filter(|_| depth > 0)?, depth));
                layer.leads.peek().map(|&lead| (lead, depth + 1)).or_else(dead_end)
            })?;
        let score = lead.score;
        for layer in self.layers[1..length].iter().rev() {
            lead = layer.nodes[usize::from(lead.parent)].lead?;
        }
        Some((lead.spot, score, length))
    }

    /// Drops the first layer, and every line that doesn't start with `spot`.
    pub fn keep_after(&mut self, spot: Spot) {
        let old_layers = std::mem::take(&mut self.layers);
        let mut new_indices = vec![Some(0)];
        for (depth, old) in old_layers.into_iter().skip(1).enumerate() {
            self.layers.push(Layer::default());
            let new_parents = std::mem::take(&mut new_indices);
            for node in old.nodes {
                let lead = node.lead.filter(|lead| depth > 0 || lead.spot == spot);
                let lead = lead.and_then(|lead| lead.moved(&new_parents));
                new_indices.push(lead.and_then(|_| self.add(depth, Node { lead, ..node })));
            }
            for lead in old.leads.iter().filter_map(|lead| lead.moved(&new_indices)) {
                self.layers[depth].leads.push(lead);
            }
        }
    }
}

impl Lead {
    /// The lead with its parent's new index, if that is kept.
    fn moved(self, new_indices: &[Option<u16>]) -> Option<Lead> {
        Some(Lead { parent: new_indices[usize::from(self.parent)]?, ..self })
    }
}

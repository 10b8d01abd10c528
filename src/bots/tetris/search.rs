//! A beam search that widens for as long as it is left to think.
//!
//! Each pass goes down the layers and follows the best leads of each, until the layer has as many
//! nodes as the beam is wide. No work is repeated by a wider pass, or lost by stopping.

use super::aims::{LOST, Values};
use super::evaluation::{Outlook, evaluate};
use super::placements::Placements;
use super::reach::Start;
use super::situation::{Hold, Situation};
use super::spot::{Placement, Spot};
use super::state::State;
use super::tree::{Layer, Lead, Node, Tree};
use crate::rules::tetris::Kind;

/// With these two, a search stays under about 30 MB.
const MAX_DEPTH: usize = 8;
const MAX_WIDTH: usize = 12_000;

/// A placement this far below the best from the same position is not kept.
const MARGIN: i32 = 250;

/// Looks for the best placement, a slice at a time. The same calls always give the same answers.
pub struct Search {
    values: Values,
    root: Node,
    queue: Vec<Kind>,
    bag: Vec<Kind>,
    has_spins: bool,
    may_swap_first: bool,
    tree: Tree,
    width: usize,
    /// The layer that this pass is filling.
    depth: usize,
    /// Room for the placements of the node in hand.
    placements: Box<Placements>,
    children: Vec<Lead>,
}

impl Search {
    pub fn new(situation: &Situation, values: Values) -> Search {
        let mut search = Search {
            values,
            root: Node { state: situation.root().0, gained: 0, lead: None },
            queue: Vec::new(),
            bag: Vec::new(),
            has_spins: situation.has_spins,
            may_swap_first: true,
            tree: Tree::new(),
            width: 1,
            depth: 0,
            placements: Box::new(Placements::new(Start::AsInGame)),
            children: Vec::new(),
        };
        search.follow(situation);
        search
    }

    /// Turns to `situation`. What was found is kept if only new previews have come into sight.
    pub fn follow(&mut self, situation: &Situation) {
        let (state, queue) = situation.root();
        let may_swap_first = situation.hold == Hold::Now;
        let is_same_choice = may_swap_first == self.may_swap_first || state.spare.is_none();
        if state != self.root.state || !queue.starts_with(&self.queue) || !is_same_choice {
            self.tree.layers.clear();
            self.root = Node { state, gained: 0, lead: None };
        }
        (self.queue, self.bag) = (queue.to_vec(), situation.bag.clone());
        (self.has_spins, self.may_swap_first) = (situation.has_spins, may_swap_first);
        self.start_pass();
    }

    /// Starts afresh, with only `placements` to choose from.
    pub fn restrict(&mut self, placements: &[Placement]) {
        self.tree.layers.clear();
        self.start_pass();
        if !self.queue.is_empty() {
            self.tree.add(0, self.root);
            let (root, outlook) = (self.root, self.outlook(0));
            for &placement in placements {
                let lead = self.judge(&root, 0, placement.into(), self.queue[0], outlook);
                self.tree.layers[0].leads.push(lead);
            }
        }
    }

    /// Moves on to the position after `placement`, and keeps what was found about it.
    pub fn play(&mut self, placement: Placement) {
        if self.queue.is_empty() {
            return;
        }
        let (spot, next) = (placement.into(), self.queue.remove(0));
        self.root = self.after(&self.root, spot, next);
        self.tree.keep_after(spot);
        // Scores count from the first root, so they must not be left to grow for ever.
        if self.root.gained.abs() > 1 << 30 {
            self.tree.layers.clear();
            self.root.gained = 0;
        }
        self.may_swap_first = true;
        self.start_pass();
    }

    /// Judges about `nodes` more placements. Returns how many, which is fewer once it has finished.
    pub fn think(&mut self, nodes: u32) -> u32 {
        let mut done = 0;
        if self.tree.layers.first().is_some_and(|first| first.nodes.is_empty()) {
            done += self.expand(0, self.root);
        }
        while done < nodes && self.width <= MAX_WIDTH {
            let depth = self.depth;
            let Some([before, layer]) = self.tree.layers.get_mut(depth..depth + 2) else {
                (self.depth, self.width) = (0, self.width + self.width / 4 + 1);
                continue;
            };
            match (layer.nodes.len() < self.width).then(|| before.leads.pop()).flatten() {
                Some(lead) => {
                    let parent = before.nodes[usize::from(lead.parent)];
                    let node = self.after(&parent, lead.spot, self.queue[depth]);
                    done += self.expand(depth + 1, Node { lead: Some(lead), ..node });
                }
                None => self.depth += 1,
            }
        }
        done
    }

    /// The best placement so far. If its kind is not the falling piece's, hold comes first.
    pub fn best(&self) -> Option<Placement> {
        self.tree.best_line().map(|(spot, ..)| spot.into())
    }

    /// What the best line so far earns and promises. A line that stops short counts as lost.
    pub fn worth(&self) -> i32 {
        match self.tree.best_line() {
            Some((_, score, length)) if length == self.tree.layers.len() => {
                (score - self.root.gained).max(-LOST)
            }
            _ => -LOST,
        }
    }

    /// Every placement, best first, by a look at it alone.
    pub fn glance(situation: &Situation, values: Values) -> Vec<Placement> {
        let mut search = Search::new(situation, values);
        search.think(0);
        let mut ranked = Vec::new();
        while let Some(lead) = search.tree.layers.first_mut().and_then(|first| first.leads.pop()) {
            ranked.push(lead.spot.into());
        }
        ranked
    }

    fn start_pass(&mut self) {
        self.tree.layers.resize_with(self.queue.len().min(MAX_DEPTH), Layer::default);
        (self.width, self.depth) = (1, 0);
    }

    /// Judges every placement from `node`, and returns how many there were.
    fn expand(&mut self, depth: usize, node: Node) -> u32 {
        let Some(index) = self.tree.add(depth, node) else { return 1 };
        let (next, outlook) = (self.queue[depth], self.outlook(depth));
        let spare = node.state.spare.filter(|&it| it != next && (depth > 0 || self.may_swap_first));
        let mut children = std::mem::take(&mut self.children);
        children.clear();
        for kind in [Some(next), spare].into_iter().flatten() {
            self.placements
                .find(&node.state.board, kind, self.has_spins)
                .for_each(|spot| children.push(Lead { score: 0, parent: index, spot }));
        }
        let mut best = i32::MIN;
        for child in &mut children {
            *child = self.judge(&node, index, child.spot, next, outlook);
            best = best.max(child.score);
        }
        for &child in children.iter().filter(|child| depth == 0 || child.score > best - MARGIN) {
            self.tree.layers[depth].leads.push(child);
        }
        self.children = children;
        self.children.len() as u32 + 1
    }

    /// For the positions after the piece at `depth`.
    fn outlook(&self, depth: usize) -> Outlook {
        Outlook::new(&self.queue[depth + 1..], &self.bag, self.has_spins)
    }

    fn judge(&self, node: &Node, parent: u16, spot: Spot, next: Kind, outlook: Outlook) -> Lead {
        let Node { state, gained, .. } = self.after(node, spot, next);
        Lead { score: gained + evaluate(&state, outlook, &self.values.weights), parent, spot }
    }

    #[inline]
    fn after(&self, node: &Node, spot: Spot, next: Kind) -> Node {
        let mut state: State = node.state;
        let made = state.lock(spot, next);
        let gained = node.gained + self.values.rewards.of(&node.state, spot, made, &state);
        Node { state, gained, lead: None }
    }
}

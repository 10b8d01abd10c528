//! A beam search that widens for as long as it is left to think.
//!
//! Each pass goes down the layers and follows the best leads of each, until the layer has as many
//! nodes as the beam is wide. No work is repeated by a wider pass, or lost by stopping.

use fearless_simd::{Level, Simd, dispatch};

use super::aims::{Aim, LOST, Rewards};
use super::board::Outline;
use super::evaluation::{Outlook, Values};
use super::features::List;
use super::perfect;
use super::placements::Placements;
use super::situation::{Hold, Situation};
use super::spot::{Placement, Spot};
use super::state::playable;
use super::tree::{Lead, Node, Tree};
use crate::rules::tetris::{Kind, Rule};

/// With these two, a search stays under about 30 MB.
const MAX_DEPTH: usize = 8;
const MAX_WIDTH: usize = 12_000;
/// A placement this far below the best from the same position is not kept.
const MARGIN: i32 = 300;
/// A perfect clear is looked for once the beam has had so many nodes. The low levels never do.
const NODES_BEFORE_PERFECT_CLEAR: u32 = 1500;

/// Looks for the best placement, a slice at a time. The size of the slices makes no difference.
pub struct Search {
    simd: Level,
    situation: Situation,
    values: Values,
    rewards: Rewards,
    queue: Box<[Kind]>,
    /// For the positions after each piece.
    outlooks: Box<[Outlook]>,
    /// The placements to choose from.
    firsts: Vec<Spot>,
    tree: Tree,
    width: usize,
    /// The layer that this pass is filling.
    depth: usize,
    nodes: u32,
    has_sought_perfect_clear: bool,
    /// Room for the placements of the node in hand.
    placements: Box<Placements>,
    children: Vec<Lead>,
}

impl Search {
    pub fn new(situation: &Situation, values: Values) -> Search {
        let (conditions, (mut queue, bag)) = (situation.conditions, situation.known_pieces());
        let depths = 1..=queue.len().min(MAX_DEPTH);
        let outlooks =
            Vec::from_iter(depths.map(|depth| values.outlook(&conditions, &queue[depth..], bag)));
        queue.truncate(MAX_DEPTH);
        let (mut placements, mut firsts) = (Box::new(Placements::new(conditions)), Vec::new());
        if let Some(&next) = queue.first() {
            let spare = situation.root().0.spare.filter(|_| situation.hold == Hold::Now);
            for kind in playable(next, spare) {
                placements.find(&situation.board, kind).for_each(|spot| firsts.push(spot));
            }
        }
        // The network has seldom seen a long combo that sends nothing, and would take it for a prize.
        let is_idle = conditions.rules[Rule::Combos] == 0 && values.aim == Aim::Attack;
        Search {
            simd: Level::new(),
            situation: Situation {
                streak: if is_idle { 0 } else { situation.streak },
                ..situation.clone()
            },
            rewards: values.aim.rewards(situation.rival),
            values,
            tree: Tree::new(queue.len()),
            queue: queue.into(),
            outlooks: outlooks.into(),
            firsts,
            width: 1,
            depth: 0,
            nodes: 0,
            has_sought_perfect_clear: false,
            placements,
            children: Vec::new(),
        }
    }

    /// A search that has only `placement` to begin with.
    pub fn after(situation: &Situation, values: Values, placement: Placement) -> Search {
        Search { firsts: vec![placement.into()], ..Search::new(situation, values) }
    }

    /// Judges about `nodes` more placements. Says whether there is more to look at.
    pub fn think(&mut self, nodes: u32) -> bool {
        let goal = self.nodes.saturating_add(nodes);
        if self.tree.layers.first().is_some_and(|first| first.nodes.is_empty()) {
            self.expand(0, Node { state: self.situation.root().0, gained: 0, lead: None });
        }
        while self.nodes < goal && self.width <= MAX_WIDTH {
            if self.nodes >= NODES_BEFORE_PERFECT_CLEAR && !self.has_sought_perfect_clear {
                self.seek_perfect_clear();
                continue;
            }
            let depth = self.depth;
            let Some([before, layer]) = self.tree.layers.get_mut(depth..depth + 2) else {
                (self.depth, self.width) = (0, self.width + self.width / 4 + 1);
                continue;
            };
            match (layer.nodes.len() < self.width).then(|| before.leads.pop()).flatten() {
                Some(lead) => _ = self.expand(depth + 1, self.follow(depth, lead)),
                None => self.depth += 1,
            }
        }
        self.width <= MAX_WIDTH
    }

    /// The placements that it has judged.
    pub fn nodes(&self) -> u32 {
        self.nodes
    }

    /// The best placement so far. If its kind is not the falling piece's, hold comes first.
    pub fn best(&self) -> Option<Placement> {
        self.tree.best_line().first().map(|lead| lead.spot.into())
    }

    /// The best placement so far, and those that it expects to follow.
    pub fn line(&self) -> Vec<Placement> {
        self.tree.best_line().iter().map(|lead| lead.spot.into()).collect()
    }

    /// What the best line so far earns and promises. A line that stops short counts as lost.
    pub fn worth(&self) -> i32 {
        let line = self.tree.best_line();
        line.last()
            .filter(|_| line.len() == self.queue.len())
            .map_or(-LOST, |last| last.score.max(-LOST))
    }

    /// Every placement, best first, by a look at it alone.
    pub fn glance(situation: &Situation, values: Values) -> Vec<Placement> {
        let mut search = Search::new(situation, values);
        search.think(0);
        let leads = search.tree.layers.first_mut().map(|first| std::mem::take(&mut first.leads));
        leads
            .unwrap_or_default()
            .into_sorted_vec()
            .iter()
            .rev()
            .map(|lead| lead.spot.into())
            .collect()
    }

    /// The position after `pieces` of the best line, or after a lead of that `rank` which the beam
    /// has not followed. Training learns the worth of these.
    pub fn position(&self, pieces: usize, rank: Option<usize>) -> Option<Situation> {
        let depth = pieces.min(self.queue.len()).checked_sub(1)?;
        let lead = match rank {
            Some(rank) => *self.tree.layers[depth].leads.as_slice().get(rank)?,
            None => *self.tree.best_line().get(depth)?,
        };
        let (state, bag) = (self.follow(depth, lead).state, self.situation.known_pieces().1);
        let position = self.situation.at(&state, &self.queue[depth + 1..], bag);
        (lead.score > -LOST / 2)
            .then_some(Situation { incoming: state.threat() as u32, ..position })
    }

    /// The beam would drop most ways to one, since they look untidy until the last piece. A line
    /// that is found is put in the tree, and then has to win on its merits.
    fn seek_perfect_clear(&mut self) {
        self.has_sought_perfect_clear = true;
        let root = self.tree.layers[0].nodes[0].state;
        let line = perfect::first_line(&root, &self.firsts, &self.queue, self.situation.conditions);
        let mut parent = 0;
        for (depth, &spot) in line.iter().enumerate().take(self.queue.len() - 1) {
            parent = self.expand(depth + 1, self.follow(depth, Lead { score: 0, parent, spot }));
        }
    }

    /// The node that a lead of the layer at `depth` goes to.
    fn follow(&self, depth: usize, lead: Lead) -> Node {
        dispatch!(self.simd, simd => self.follow_with(simd, depth, lead).0)
    }

    #[inline(always)]
    fn follow_with<S: Simd>(&self, simd: S, depth: usize, lead: Lead) -> (Node, Outline<S>) {
        let (parent, conditions) = (
            &self.tree.layers[depth].nodes.as_slice()[usize::from(lead.parent)],
            &self.situation.conditions,
        );
        let mut state = parent.state;
        let made = state.lock(simd, lead.spot, self.queue[depth], conditions);
        let outline = state.board.outline(simd);
        let gained = parent.gained
            + self.rewards.of(&parent.state, lead.spot, made, &state, &outline)
            - if state.is_lost_by(lead.spot, &outline, conditions) { LOST } else { 0 };
        (Node { state, gained, lead: Some(lead) }, outline)
    }

    /// Judges every placement from `node`, unless it is known already. Returns its index.
    fn expand(&mut self, depth: usize, node: Node) -> u16 {
        self.nodes += 1;
        let parent = match self.tree.add(depth, node) {
            Ok(added) => added,
            Err(known) => return known,
        };
        let (mut children, next) = (std::mem::take(&mut self.children), self.queue[depth]);
        let mut note = |spot| children.push(Lead { score: 0, parent, spot });
        if depth == 0 {
            self.firsts.iter().copied().for_each(note);
        } else {
            for kind in playable(next, node.state.spare) {
                self.placements.find(&node.state.board, kind).for_each(&mut note);
            }
        }
        let best = dispatch!(self.simd, simd => self.judge(simd, depth, &mut children));
        self.nodes += children.len() as u32;
        for child in children.drain(..).filter(|child| depth == 0 || child.score > best - MARGIN) {
            self.tree.layers[depth].leads.push(child);
        }
        self.children = children;
        parent
    }

    /// Scores the leads, and returns the best score.
    #[inline(always)]
    fn judge<S: Simd>(&self, simd: S, depth: usize, leads: &mut [Lead]) -> i32 {
        let (mut best, mut features) = (i32::MIN, List::new());
        for lead in leads {
            let (Node { state, gained, .. }, outline) = self.follow_with(simd, depth, *lead);
            features.describe(simd, &state, outline, self.situation.conditions.rules.has_spins());
            lead.score = gained + self.values.evaluate(simd, &features, &self.outlooks[depth]);
            best = best.max(lead.score);
        }
        best
    }
}

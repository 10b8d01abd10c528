//! Whether a pair that was played gave up a chain that the three known pairs could have kept.

use serde::{Deserialize, Serialize};

use super::beam::{Breadth, Node, placement};
use super::board::{Board, Shot};
use super::triggers;
use crate::bots::thinking::{Thinking, Topic};
use crate::rules::puyo::{Pair, Placement};

/// Every placement that a quick hand gets to.
const BREADTH: Breadth = Breadth { width: 0, depth: 0, ceiling: 11, sees_chains: true };

/// The longest chain that up to three more puyos would set off.
pub fn held_chain(board: &Board) -> u32 {
    let (mut longest, span) = (0, triggers::span(&board.heights(), BREADTH.ceiling));
    triggers::for_each(board, span, |mut trigger| longest = longest.max(trigger.board.resolve()));
    longest
}

/// Placements of the known pairs, and the longest chain that they fire or leave ready.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Line {
    pub placements: Vec<Placement>,
    pub links: u32,
    worth: i32,
}

impl Line {
    fn rank(&self) -> (u32, i32) {
        (self.links, self.worth)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Verdict {
    /// The chain that the field held before the pair, and the most that could be kept after it.
    pub held: u32,
    pub kept: u32,
    /// The best line. If the pair gave nothing up, it is only the placement that looks best.
    pub best: Line,
    /// The placement that fires the most points at once, with its links and those points.
    pub strongest: Option<(Placement, u32, u32)>,
}

/// The best way to go on from `node`, which `first` has led to by a chain of `fired`.
fn follow(node: &Node, first: Placement, fired: u32, pairs: &[Pair]) -> Line {
    let links = fired.max(held_chain(&node.board));
    let mut best = Line { placements: Vec::new(), links, worth: node.worth };
    if let [pair, rest @ ..] = pairs {
        node.expand(*pair, &BREADTH, &mut |child, index, links| {
            let line = follow(&child, placement(index), fired.max(links), rest);
            if line.rank() > best.rank() {
                best = line;
            }
        });
    }
    best.placements.insert(0, first);
    best
}

pub struct Judge {
    pairs: [Pair; 3],
    /// The first placements that are still to be followed, with the links that each fires.
    firsts: Vec<(Node, Placement, u32)>,
    /// How many of the previews each is followed through.
    depth: usize,
    verdict: Verdict,
}

impl Thinking for Judge {
    const TOPIC: Topic = Topic::PuyoVerdict;
    /// The field as the pair entered, that pair with the previews, and where it was put.
    type Question = (Board, [Pair; 3], Placement);
    type Answer = Verdict;

    fn begin((board, pairs, played): Self::Question) -> Judge {
        let fire = |placement| {
            let mut board = board;
            board.place(pairs[0], placement);
            (board.resolve_scored(0), board)
        };
        let mut firsts = Vec::new();
        Node::root(board).expand(pairs[0], &BREADTH, &mut |child, index, links| {
            firsts.push((child, placement(index), links))
        });
        let shots =
            firsts.iter().filter(|first| first.2 > 0).map(|first| (first.1, fire(first.1).0));
        let strongest = shots.max_by_key(|(_, shot)| shot.score);
        let strongest = strongest.map(|(at, Shot { links, score })| (at, links, score));

        let (held, (shot, after)) = (held_chain(&board), fire(played));
        let kept =
            |depth: usize| follow(&Node::root(after), played, shot.links, &pairs[1..=depth]).links;
        // Most pairs give nothing up, and need no search.
        let kept = Some(kept(0)).filter(|&links| links + 1 >= held).unwrap_or_else(|| kept(2));
        let depth = if kept + 1 >= held { 0 } else { 2 };
        Judge {
            pairs,
            firsts,
            depth,
            verdict: Verdict { held, kept, strongest, ..Verdict::default() },
        }
    }

    fn think(&mut self) -> bool {
        for _ in 0..if self.depth == 0 { self.firsts.len() } else { 1 } {
            let Some((node, first, fired)) = self.firsts.pop() else { break };
            let (line, best) =
                (follow(&node, first, fired, &self.pairs[1..=self.depth]), &mut self.verdict.best);
            if best.placements.is_empty() || line.rank() > best.rank() {
                *best = line;
            }
        }
        self.firsts.is_empty()
    }

    fn answer(self) -> Verdict {
        self.verdict
    }
}

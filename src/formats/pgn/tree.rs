//! A game's moves with their variations and notes. Nothing here recurses, however deep they lie.

use super::limits::{MAX_COMMENT_BYTES, MAX_NESTING, MAX_TREE_PLIES};
use super::note::Note;
use crate::formats::error::PgnFault;
use crate::rules::chess::{Game, Move, Position};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Node {
    parent: usize,
    m: Move,
    /// The line's own next move, and then those that begin variations.
    children: Vec<usize>,
    note: Note,
}

/// Each move is a node with a number, which it keeps whatever is added or removed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree(Vec<Node>);

/// A part of a tree, as it is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    /// A node, and the position that its move is made in.
    Move(usize, Position),
    /// A variation begins.
    Open,
    /// It ends.
    Close,
}

impl Default for Tree {
    fn default() -> Tree {
        Tree(vec![Node::default()])
    }
}

impl Tree {
    /// The node of the starting position, which has no move.
    pub const ROOT: usize = 0;

    /// The node before. The root is its own.
    pub fn parent(&self, node: usize) -> usize {
        self.0[node].parent
    }

    /// The moves that follow, the main one first.
    pub fn children(&self, node: usize) -> &[usize] {
        &self.0[node].children
    }

    /// The move that leads to the node.
    pub fn move_at(&self, node: usize) -> Move {
        self.0[node].m
    }

    /// What is said of it.
    pub fn note(&self, node: usize) -> &Note {
        &self.0[node].note
    }

    /// The same, to be changed.
    pub fn note_mut(&mut self, node: usize) -> &mut Note {
        &mut self.0[node].note
    }

    /// The moves that are written in brackets after this one.
    pub fn variations(&self, node: usize) -> &[usize] {
        self.children(self.parent(node)).strip_prefix(&[node]).unwrap_or_default()
    }

    /// The nodes from the first move to `node`.
    pub fn path(&self, mut node: usize) -> Vec<usize> {
        let mut path = Vec::new();
        while node != Tree::ROOT {
            path.push(node);
            node = self.parent(node);
        }
        path.reverse();
        path
    }

    /// Whether there is such a node, and it has not been removed.
    pub fn has(&self, node: usize) -> bool {
        let is_joined = |node: &usize| self.children(self.parent(*node)).contains(node);
        node < self.0.len() && self.path(node).iter().all(is_joined)
    }

    /// The last node of the line that goes on from `node`.
    pub fn end(&self, mut node: usize) -> usize {
        while let Some(&next) = self.children(node).first() {
            node = next;
        }
        node
    }

    /// The first move of the innermost variation that `node` is in, unless it is on the main line.
    pub fn branch(&self, node: usize) -> Option<usize> {
        self.path(node).into_iter().rfind(|&it| self.children(self.parent(it)).first() != Some(&it))
    }

    /// The node that `m` leads to, if the tree has it.
    pub fn find(&self, parent: usize, m: Move) -> Option<usize> {
        self.children(parent).iter().copied().find(|&child| self.move_at(child) == m)
    }

    /// Adds a move, which must be legal there, after any that are there already.
    pub fn add(&mut self, parent: usize, m: Move) -> usize {
        let node = self.0.len();
        self.0.push(Node { parent, m, ..Node::default() });
        self.0[parent].children.push(node);
        node
    }

    /// Makes the move the first of its alternatives.
    pub fn promote(&mut self, node: usize) {
        let parent = self.parent(node);
        self.remove(node);
        self.0[parent].children.insert(0, node);
    }

    /// Removes the move, and all that follows it.
    pub fn remove(&mut self, node: usize) {
        let parent = self.parent(node);
        self.0[parent].children.retain(|&child| child != node);
    }

    /// Makes `moves` the whole main line, and returns its nodes. A line that they leave becomes a
    /// variation, and what went on from their end is removed.
    pub fn follow(&mut self, moves: &[Move]) -> Vec<usize> {
        let mut node = Tree::ROOT;
        for &m in moves {
            node = self.find(node, m).unwrap_or_else(|| self.add(node, m));
            self.promote(node);
        }
        self.0[node].children.clear();
        self.path(node)
    }

    /// The game that leads from `start` to `node`.
    pub fn game(&self, start: Position, node: usize) -> Game {
        let mut game = Game::new(start);
        self.path(node).into_iter().for_each(|it| _ = game.play_recorded(self.move_at(it)));
        game
    }

    /// Every move in the order that PGN has them.
    pub fn steps(&self, start: Position) -> Vec<Step> {
        let next = |node, position| Some(Step::Move(*self.children(node).first()?, position));
        let (mut steps, mut waiting) = (Vec::new(), Vec::from_iter(next(Tree::ROOT, start)));
        while let Some(step) = waiting.pop() {
            steps.push(step);
            let Step::Move(node, before) = step else { continue };
            waiting.extend(next(node, before.after(self.move_at(node))));
            for &other in self.variations(node).iter().rev() {
                waiting.extend([Step::Close, Step::Move(other, before), Step::Open]);
            }
        }
        steps
    }

    /// Whether it has only a main line, with nothing said.
    pub(super) fn is_bare(&self) -> bool {
        self.0.iter().all(|node| node.children.len() < 2 && node.note == Note::default())
    }

    /// Whether it is within the limits of what is read.
    pub fn check(&self) -> Result<(), PgnFault> {
        let (mut plies, mut bytes, mut waiting) = (0, 0, vec![(Tree::ROOT, 0, 0)]);
        while let Some((node, ply, depth)) = waiting.pop() {
            let Node { children, note, .. } = &self.0[node];
            plies += children.len();
            bytes += note.before.len() + note.comment.len();
            for (is_over, fault) in [
                (ply > Game::MAX_PLIES, PgnFault::TooManyPlies),
                (depth > MAX_NESTING, PgnFault::TooDeep),
                (plies > MAX_TREE_PLIES, PgnFault::TooManyVariations),
                (bytes > MAX_COMMENT_BYTES, PgnFault::LongComments),
            ] {
                if is_over {
                    return Err(fault);
                }
            }
            for (place, &child) in children.iter().enumerate() {
                waiting.push((child, ply + 1, depth + place.min(1)));
            }
        }
        Ok(())
    }
}

//! Grows a tree from moves, comments and brackets, in the order that they are written.

use super::limits::MAX_TREE_PLIES;
use super::note::append;
use super::tree::Tree;
use crate::formats::error::PgnFault;
use crate::rules::chess::{Move, Position};

struct Line {
    /// Its last move, or else the node that it starts from.
    node: usize,
    position: Position,
    /// The position before its last move, once it has one.
    earlier: Option<Position>,
    /// A comment that waits for the next move.
    pending: String,
}

pub struct Growth {
    tree: Tree,
    line: Line,
    /// The lines that the open variations have interrupted.
    outer: Vec<Line>,
}

impl Line {
    fn new(node: usize, position: Position) -> Line {
        Line { node, position, earlier: None, pending: String::new() }
    }
}

impl Growth {
    pub fn new(start: Position) -> Growth {
        Growth { tree: Tree::default(), line: Line::new(Tree::ROOT, start), outer: Vec::new() }
    }

    pub fn position(&self) -> &Position {
        &self.line.position
    }

    /// `word` is the move as it was written, perhaps with signs after it.
    pub fn play(&mut self, m: Move, word: &str) -> Result<(), PgnFault> {
        let Line { node, position, earlier, pending } = &mut self.line;
        *node = self.tree.add(*node, m);
        (*earlier, *position) = (Some(*position), position.after(m));
        let note = self.tree.note_mut(*node);
        note.before = std::mem::take(pending);
        note.add_signs(word.rsplit(char::is_alphanumeric).next().unwrap_or_default());
        if word.ends_with('N') && m.promotion().is_none() {
            note.add_signs("N");
        }
        if *node > MAX_TREE_PLIES { Err(PgnFault::TooManyVariations) } else { Ok(()) }
    }

    pub fn signs(&mut self, signs: &str) {
        if self.line.earlier.is_some() {
            self.tree.note_mut(self.line.node).add_signs(signs);
        }
    }

    /// One that follows a bracket leads up to the next move.
    pub fn comment(&mut self, text: &str) {
        let Line { node, earlier, pending, .. } = &mut self.line;
        let is_early = match earlier {
            Some(_) => !self.tree.variations(*node).is_empty(),
            None => !self.outer.is_empty(),
        };
        append(if is_early { pending } else { &mut self.tree.note_mut(*node).comment }, text);
    }

    /// Begins a variation, and says whether there is a move for it to replace.
    pub fn open(&mut self) -> bool {
        let Line { node, position, earlier, .. } = self.line;
        let variation = Line::new(self.tree.parent(node), earlier.unwrap_or(position));
        self.outer.push(std::mem::replace(&mut self.line, variation));
        earlier.is_some()
    }

    pub fn close(&mut self) {
        let Some(outer) = self.outer.pop() else { return };
        let Line { node, earlier, pending, .. } = std::mem::replace(&mut self.line, outer);
        match earlier {
            Some(_) => append(&mut self.tree.note_mut(node).comment, &pending),
            None => self.comment(&pending),
        }
    }

    /// A game with no annotations needs no tree.
    pub fn finish(mut self) -> Result<Tree, PgnFault> {
        append(&mut self.tree.note_mut(self.line.node).comment, &self.line.pending);
        if self.tree.is_bare() {
            Ok(Tree::default())
        } else {
            self.tree.check().map(|()| self.tree)
        }
    }
}

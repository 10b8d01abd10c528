//! What a game tells its listeners: sound, animation and page text.

use super::{Block, Kind, Piece, Row, Spin};

/// Something that just happened.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The piece moved sideways.
    Shifted,
    /// The piece turned, into this spin if the mode counts them.
    Turned(Spin),
    /// The piece was hard-dropped. It locks next.
    Dropped {
        /// The piece where it landed.
        piece: Piece,
        /// How far it fell.
        rows: u32,
    },
    /// The piece was put aside.
    Held,
    /// The piece became part of the stack.
    Locked(Piece),
    /// The lock cleared rows, or was a spin that scores without them.
    Cleared(Clear),
    /// The piece that locked took more moves and turns than its place needs: a finesse fault.
    Misplayed {
        /// The presses that it got.
        pressed: u32,
        /// The fewest that reach the place.
        needed: u32,
    },
    /// The clear's attack cancelled this many rows that waited.
    Cancelled(u32),
    /// This many rows of garbage came in under the stack.
    Rose(u32),
    /// The next of [`Figures::splits`](super::Figures::splits) was taken.
    Split,
    /// In Zen, the stack reached the top and was swept away.
    Swept,
    /// This level was reached.
    LevelUp(u32),
    /// The mode's goal was reached.
    Won,
    /// The stack reached the top.
    Lost,
}

/// What one lock achieved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clear {
    /// The rows that went, each with its former y, lowest first.
    pub rows: Vec<(i32, Row)>,
    /// The spin, in a mode that counts them.
    pub spin: Spin,
    /// A four or a spin clear that followed another.
    pub back_to_back: bool,
    /// Clears in an unbroken run before this one.
    pub combo: u32,
    /// The field was left empty.
    pub perfect: bool,
    /// All that it scored.
    pub points: u64,
    /// The rows of garbage that it is worth in a match.
    pub attack: u32,
    /// The kind of piece that made it.
    pub kind: Option<Kind>,
}

impl Clear {
    /// Those of its rows that held garbage.
    pub fn garbage_rows(&self) -> u32 {
        self.rows.iter().filter(|(_, row)| row.contains(&Some(Block::Garbage))).count() as u32
    }
}

/// As much of a [`Clear`] as its points and its attack depend on. The bots weigh clears by it too.
#[derive(Clone, Copy)]
pub(crate) struct Feat {
    pub lines: usize,
    pub spin: Spin,
    pub back_to_back: bool,
    pub combo: u32,
    pub perfect: bool,
    pub has_garbage: bool,
}

impl From<&Clear> for Feat {
    fn from(clear: &Clear) -> Feat {
        let &Clear { spin, back_to_back, combo, perfect, .. } = clear;
        let (lines, has_garbage) = (clear.rows.len(), clear.garbage_rows() > 0);
        Feat { lines, spin, back_to_back, combo, perfect, has_garbage }
    }
}

//! What a game tells its listeners: sound, animation and page text.

use super::{Piece, Row, Spin};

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
}

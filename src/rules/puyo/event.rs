//! What a game tells its listeners: sound, animation and page text.

use super::{Fall, Link};

/// Something that just happened.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A new pair entered.
    Entered,
    /// The pair moved sideways.
    Shifted,
    /// The pair turned, or its puyos swapped.
    Turned,
    /// The pair locked, and its puyos fell to these places.
    Locked(Vec<Fall>),
    /// These puyos began to pop. They stay on the field until they burst.
    Linked(Link),
    /// The link's puyos are gone, and those above them fell.
    Burst(Link, Vec<Fall>),
    /// A chain left the field empty.
    AllClear,
    /// Rocks fell from the tray.
    RocksFell {
        /// How many left the tray.
        count: u32,
        /// Those that found room.
        falls: Vec<Fall>,
    },
    /// This level of speed was reached.
    LevelUp(u32),
    /// The entry was blocked when a pair was due.
    Lost,
}

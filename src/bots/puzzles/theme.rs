//! What a puzzle of chess is about.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Theme {
    /// In so many moves.
    Mate(u32),
    Fork,
    Pin,
    Skewer,
    Discovered,
    HangingPiece,
    Promotion,
    Sacrifice,
    WinsMaterial,
}

//! Why chess notation was refused.

use std::fmt;

/// Why a FEN, a move or a game can't be read. It displays as one line that names the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotationError(pub(super) String);

impl fmt::Display for NotationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for NotationError {}

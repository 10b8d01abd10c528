//! The most that is read.

/// The longest file that is read.
pub const MAX_PGN_BYTES: usize = 64 << 20;
/// The most games in a file.
pub const MAX_GAMES: usize = 1_000_000;
/// The deepest that variations lie within each other.
pub const MAX_NESTING: usize = 1000;
/// The most tags in a game.
pub const MAX_TAGS: usize = 1000;
/// The longest tag, with its name.
pub const MAX_TAG_BYTES: usize = 8192;
/// The most plies in a game and its variations together.
pub const MAX_TREE_PLIES: usize = 100_000;
/// The most that a game's comments come to.
pub const MAX_COMMENT_BYTES: usize = 1 << 20;

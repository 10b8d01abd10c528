//! Portable Game Notation: chess games, read as people have them and written in export format.
//!
//! ```
//! use quadcade::formats::pgn;
//!
//! let file = "[White \"Ada\"]\n\n1.f3 e5 2.g4?? {oh} Qh4 0-1\n\n[White \"Bo\"]\n\n1.e4 *";
//! let games = pgn::index(file).unwrap();
//! assert_eq!(games[1].white, "Bo");
//! let record = pgn::read(&file[games[0].range.clone()]).unwrap();
//! assert_eq!(pgn::movetext(&record.game), "1. f3 e5 2. g4 Qh4# 0-1");
//! ```

mod index;
mod read;
mod tokens;
mod write;

use crate::rules::chess::Game;

pub(crate) use index::NO_GAME;
pub use index::{Summary, index};
pub(super) use read::play_movetext;
pub use read::read;
pub(crate) use read::read_listed;
pub use write::{movetext, result, write};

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

/// A game's main line and its tags. Comments and variations are not kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Names and values, with no escapes.
    pub tags: Vec<(String, String)>,
    /// The moves, and the result.
    pub game: Game,
}

impl Record {
    /// The value of a tag, whatever the case of its name.
    pub fn tag(&self, name: &str) -> Option<&str> {
        find_tag(&self.tags, name)
    }
}

fn find_tag<'a>(tags: &'a [(String, String)], name: &str) -> Option<&'a str> {
    tags.iter().find(|tag| tag.0.eq_ignore_ascii_case(name)).map(|tag| tag.1.as_str())
}

/// The tags that every exported game has, in order, then the one that sets up its start.
const USUAL_TAGS: [&str; 8] = ["Event", "Site", "Date", "Round", "White", "Black", "Result", "FEN"];

/// The Termination tag of a game that the clock ended.
const TIME_FORFEIT: &str = "time forfeit";

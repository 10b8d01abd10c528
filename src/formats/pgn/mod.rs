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

mod growth;
mod index;
mod languages;
mod limits;
mod note;
mod read;
mod record;
mod tokens;
mod tree;
mod write;

pub(crate) use index::is_meant;
pub use index::{Summary, index};
pub use limits::{
    MAX_COMMENT_BYTES, MAX_GAMES, MAX_NESTING, MAX_PGN_BYTES, MAX_TAG_BYTES, MAX_TAGS,
    MAX_TREE_PLIES,
};
pub use note::Note;
pub(super) use read::play_movetext;
pub use read::read;
pub(crate) use read::read_listed;
pub use record::Record;
use record::{TIME_FORFEIT, USUAL_TAGS, find_tag};
pub use tree::{Step, Tree};
pub use write::{movetext, result, write};

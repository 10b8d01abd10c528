//! A game with its tags.

use super::tree::Tree;
use crate::rules::chess::Game;

/// A game, its tags and its annotations.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Names and values, with no escapes.
    pub tags: Vec<(String, String)>,
    /// The moves, and the result.
    pub game: Game,
    /// Comments, marks and variations. Where its main line is not `game`'s, `game`'s is written.
    pub tree: Tree,
}

impl Record {
    /// With no tags or annotations.
    pub fn of(game: Game) -> Record {
        Record { tags: Vec::new(), game, tree: Tree::default() }
    }

    /// The value of a tag, whatever the case of its name.
    pub fn tag(&self, name: &str) -> Option<&str> {
        find_tag(&self.tags, name)
    }
}

pub fn find_tag<'a>(tags: &'a [(String, String)], name: &str) -> Option<&'a str> {
    tags.iter().find(|tag| tag.0.eq_ignore_ascii_case(name)).map(|tag| tag.1.as_str())
}

/// The tags that every exported game has, in order, then the one that sets up its start.
pub const USUAL_TAGS: [&str; 8] =
    ["Event", "Site", "Date", "Round", "White", "Black", "Result", "FEN"];

/// The Termination tag of a game that the clock ended.
pub const TIME_FORFEIT: &str = "time forfeit";

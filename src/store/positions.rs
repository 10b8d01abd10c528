//! Where Practice was left, for each of the last few links that it was opened by.

use nanoserde::SerJson;
use serde::Deserialize;
use serde_with::As;

use super::Store;
use super::document::{self, Document};
use super::json::{self, Whole};
use crate::platform::Storage;

/// The latest is first.
#[derive(Default)]
pub(super) struct Positions(Vec<Position>);

#[derive(Clone, Deserialize, SerJson)]
struct Position {
    /// The hash of the link that was opened.
    #[serde(with = "As::<Whole>")]
    id: u32,
    /// Where it was left.
    link: String,
}

#[derive(Deserialize, SerJson)]
struct Stored {
    #[serde(skip)]
    version: u32,
    positions: Vec<Position>,
}

const MOST: usize = 10;
/// Keeps a huge fumen from crowding the scores out of storage.
const MAX_LINK_BYTES: usize = 32 << 10;

impl Document for Positions {
    const NAME: &str = "positions";
    const VERSION: u32 = 1;

    fn from_json(text: &str) -> Result<Positions, String> {
        Ok(Positions(json::read::<Stored>(text)?.positions))
    }

    fn merge(&mut self, imported: &Self) {
        for position in &imported.0 {
            if self.0.len() < MOST && self.0.iter().all(|known| known.id != position.id) {
                self.0.push(position.clone());
            }
        }
    }

    fn to_json(&self) -> impl SerJson {
        Stored { version: Self::VERSION, positions: self.0.clone() }
    }
}

impl Store {
    /// A link to where the practice `id` was left.
    pub fn position(&mut self, id: u32) -> Option<String> {
        let Positions(positions) = self.positions().ok()?;
        positions.into_iter().find(|known| known.id == id).map(|known| known.link)
    }

    pub fn keep_position(&mut self, id: u32, link: String) -> Result<(), String> {
        if link.len() > MAX_LINK_BYTES {
            return Err("its fumen is over 32 KB".to_owned());
        }
        let mut positions = self.positions()?;
        positions.0.retain(|known| known.id != id);
        positions.0.insert(0, Position { id, link });
        positions.0.truncate(MOST);
        self.storage.write_quickly(Positions::NAME, &document::text(&positions))
    }

    pub(super) fn positions(&mut self) -> Result<Positions, String> {
        let stored = document::read_or_set_aside(&mut self.storage, &mut self.notices)?;
        Ok(stored.unwrap_or_default())
    }
}

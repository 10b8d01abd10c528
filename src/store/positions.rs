//! Where Practice was left, for each of the last few links that it was opened by.

use nanoserde::SerJson;

use super::Store;
use super::document::{self, Document};
use crate::formats::json::Json;
use crate::platform::Storage;

/// The hash of a link that was opened, and a link to where it was left. The latest is first.
#[derive(Default)]
pub(super) struct Positions(Vec<(u32, String)>);

const MOST: usize = 10;
/// Keeps a huge fumen from crowding the scores out of storage.
const MAX_LINK_BYTES: usize = 32 << 10;

impl Document for Positions {
    const NAME: &str = "positions";
    const VERSION: u32 = 1;

    fn from_json(json: Json) -> Result<Positions, String> {
        let mut positions = Vec::new();
        for json in json.get("positions").and_then(Json::items).ok_or("it has no list")? {
            let position = || Some((json.get("id")?.integer()?, json.get("link")?.read()?));
            positions.push(position().ok_or("a position is not valid")?);
        }
        Ok(Positions(positions))
    }

    fn merge(&mut self, imported: &Self) {
        for position in &imported.0 {
            if self.0.len() < MOST && self.0.iter().all(|(id, _)| *id != position.0) {
                self.0.push(position.clone());
            }
        }
    }

    fn json_members(&self) -> String {
        let mut text = "\"positions\":[".to_owned();
        for (index, (id, link)) in self.0.iter().enumerate() {
            let comma = if index == 0 { "" } else { "," };
            text += &format!("{comma}\n{{\"id\":{id},\"link\":{}}}", link.serialize_json());
        }
        text + "]"
    }
}

impl Store {
    /// A link to where the practice `id` was left.
    pub fn position(&mut self, id: u32) -> Option<String> {
        let Positions(positions) = self.positions().ok()?;
        positions.into_iter().find(|(known, _)| *known == id).map(|(_, link)| link)
    }

    pub fn keep_position(&mut self, id: u32, link: String) -> Result<(), String> {
        if link.len() > MAX_LINK_BYTES {
            return Err("its fumen is over 32 KB".to_owned());
        }
        let mut positions = self.positions()?;
        positions.0.retain(|(known, _)| *known != id);
        positions.0.insert(0, (id, link));
        positions.0.truncate(MOST);
        self.storage.write_quickly(Positions::NAME, &document::text(&positions))
    }

    pub(super) fn positions(&mut self) -> Result<Positions, String> {
        let stored = document::read_or_set_aside(&mut self.storage, &mut self.notices)?;
        Ok(stored.unwrap_or_default())
    }
}

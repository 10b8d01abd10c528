//! The tables that the page leafs through.

use std::collections::BTreeSet;

use super::latest;
use crate::shell::{Games, Records, game_of};
use crate::store::{Finished, Scores, Store};
use crate::text::text;

/// The name of the list of the last ten games, which no mode's table has.
pub const LATEST: &str = "latest";

pub struct Table {
    /// Its name in the store.
    pub name: String,
    pub title: String,
    /// `None` for the last ten games.
    pub records: Records,
}

impl Table {
    /// Without the headings.
    pub fn places(&self) -> usize {
        match self.records {
            Records::Tallies { levels } => levels.max(1) as usize,
            _ => Scores::PLACES,
        }
    }

    pub fn is_empty(&self, store: &Store) -> bool {
        store.scores().table(&self.name).is_empty()
            && self.replay_at(1, store).is_none()
            && !store.results().names().into_iter().any(|name| without_level(name) == self.name)
    }

    pub fn replay_at<'a>(&self, place: usize, store: &'a Store) -> Option<&'a Finished> {
        match self.records {
            Records::None => latest::game(store, place),
            _ => store.finished(
                &self.name,
                *store.scores().table(&self.name).get(place.checked_sub(1)?)?,
            ),
        }
    }
}

/// A tally's table, whose rows are the levels.
fn without_level(tally: &str) -> &str {
    tally.rsplit_once("level=").map_or(tally, |(table, _)| table.trim_end_matches(['?', '&']))
}

/// Every mode's table, each followed by those of its variants that have been played.
pub fn tables(games: Games, store: &Store) -> Vec<Table> {
    let tallies = store.results().names().into_iter().map(without_level);
    let played = BTreeSet::from_iter(store.scores().tables().map(|(name, _)| name).chain(tallies));
    let mut tables = Vec::new();
    for game in games.iter().map(|game| game.listing()) {
        for mode in game.modes().filter(|mode| mode.records != Records::None) {
            let (name, records) = (format!("{}/{}", game.name, mode.name), mode.records);
            let variant = |stored: &&str| {
                let (option, value) =
                    stored.strip_prefix(&name)?.strip_prefix('?')?.split_once('=')?;
                let (mode, own) = (text!(mode.title), text!(game.title));
                let title = match (option, game_of(games, value)) {
                    ("rival", Some(rival)) => {
                        text!("table-rival", game = own, rival = text!(rival.listing().title))
                    }
                    ("colours", _) => text!("table-colours", mode = mode, count = value),
                    ("level", _) => text!("table-level", mode = mode, level = value),
                    _ => format!("{mode}, {option} {value}"),
                };
                Some(Table { name: (*stored).to_owned(), title, records })
            };
            let variants: Vec<_> = played.iter().filter_map(variant).collect();
            tables.push(Table { name, title: game.mode_title(mode.name), records });
            tables.extend(variants);
        }
    }
    let title = text!("last-ten").to_owned();
    tables.push(Table { name: LATEST.to_owned(), title, records: Records::None });
    tables
}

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
    for game in games {
        let listing = game.listing();
        for mode in listing.modes().filter(|mode| mode.records != Records::None) {
            let (name, records) = (format!("{}/{}", listing.name, mode.name), mode.records);
            let variant = |stored: &&str| {
                let options = stored.strip_prefix(&name)?.strip_prefix('?')?;
                let mut parts =
                    vec![text!(mode.title).to_owned(), game.variant(stored, store.settings())];
                for (option, value) in options.split('&').filter_map(|it| it.split_once('=')) {
                    match (option, game_of(games, value)) {
                        ("rival", Some(rival)) => {
                            parts[0] = text!(
                                "table-rival",
                                game = text!(listing.title),
                                rival = text!(rival.listing().title)
                            )
                        }
                        ("colours", _) => parts.push(text!("table-colours", count = value)),
                        ("level", _) => parts.push(text!("table-level", level = value)),
                        _ => {}
                    }
                }
                parts.retain(|part| !part.is_empty());
                Some(Table {
                    name: (*stored).to_owned(),
                    title: parts.join(text!("comma")),
                    records,
                })
            };
            let variants: Vec<_> = played.iter().filter_map(variant).collect();
            tables.push(Table { name, title: listing.mode_title(mode.name), records });
            tables.extend(variants);
        }
    }
    let title = text!("last-ten").to_owned();
    tables.push(Table { name: LATEST.to_owned(), title, records: Records::None });
    tables
}

//! The tables that the page leafs through.

use super::{LATEST, latest};
use crate::screens::catalogue::{GAMES, Records};
use crate::store::{Finished, Scores, Store};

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
            && !store.results().tallies().iter().any(|(name, _)| name.starts_with(&self.name))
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

/// Every mode's table, each followed by those of its variants that have been played.
pub fn tables(scores: &Scores) -> Vec<Table> {
    let mut tables = Vec::new();
    for game in GAMES {
        for mode in game.modes.iter().filter(|mode| mode.records != Records::None) {
            let (name, records) = (format!("{}/{}", game.name, mode.name), mode.records);
            let variant = |(stored, _): (&str, _)| {
                let (option, value) =
                    stored.strip_prefix(&name)?.strip_prefix('?')?.split_once('=')?;
                Some(Table {
                    name: stored.to_owned(),
                    title: match option {
                        "colours" => format!("{}, {value} {option}", mode.title),
                        _ => format!("{}, {option} {value}", mode.title),
                    },
                    records,
                })
            };
            let variants: Vec<_> = scores.tables().filter_map(variant).collect();
            tables.push(Table { name, title: game.mode_title(mode.name), records });
            tables.extend(variants);
        }
    }
    tables.push(Table {
        name: LATEST.to_owned(),
        title: "Last ten games".to_owned(),
        records: Records::None,
    });
    tables
}

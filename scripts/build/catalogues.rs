//! Packs the languages' files. The ids are a third of each, so the game carries them only once.

use std::collections::BTreeMap;

/// What stands between two messages in a list.
const SEPARATOR: &str = "\0";

/// Those of the page are left to the site's builder.
fn messages(source: &str) -> Vec<(&str, String)> {
    let mut messages = super::messages::read(source);
    messages.retain(|(id, _)| !id.starts_with("site-"));
    messages
}

pub fn ids(english: &str) -> String {
    Vec::from_iter(messages(english).into_iter().map(|(id, _)| id)).join(SEPARATOR)
}

/// In the order of [`ids`]. English stands in for what is not yet translated.
pub fn words(source: &str, english: &str) -> String {
    let mut own = BTreeMap::from_iter(messages(source));
    let words = messages(english).into_iter().map(|(id, usual)| own.remove(id).unwrap_or(usual));
    Vec::from_iter(words).join(SEPARATOR)
}

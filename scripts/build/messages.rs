//! Splits a language's file into its messages, for the game's build and the site's.

use std::path::Path;

/// Each id, and all that follows its `=`.
pub fn read(source: &str) -> Vec<(&str, String)> {
    let mut messages: Vec<(&str, String)> = Vec::new();
    let lines = source.trim_start_matches('\u{feff}').lines();
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
        match (line.split_once('='), messages.last_mut()) {
            (Some((id, words)), _) if id.starts_with(|it: char| it.is_ascii_alphabetic()) => {
                messages.push((id.trim(), words.trim_start().to_owned()))
            }
            (_, Some((_, words))) => words.extend(["\n", line]),
            (_, None) => {}
        }
    }
    messages
}

/// That of the language whose file this is.
pub fn tag_of(path: &Path) -> Option<&str> {
    path.file_name()?.to_str()?.strip_suffix(".ftl")
}

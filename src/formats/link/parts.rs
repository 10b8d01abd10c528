//! What every game's link is made of: `GAME/MODE?option=value`.

use std::ops::RangeInclusive;

use super::error::{LinkError, Part};
use crate::formats::text::{percent_decoded, quoted};

/// The longest link that is read.
pub const MAX_LINK_BYTES: usize = 1 << 20;

/// A link taken apart, before any game has checked it.
pub struct Parts {
    /// In lower case. It is empty for an address with no fragment.
    pub game: String,
    mode: String,
    query: String,
}

impl Parts {
    /// From a link, or a whole address.
    pub fn of(text: &str) -> Result<Parts, LinkError> {
        if text.len() > MAX_LINK_BYTES {
            return Err(LinkError::TooLong);
        }
        let (path, query) = split_fragment(text);
        let path = path.trim_matches('/');
        let (game, mode) = path.split_once('/').unwrap_or((path, ""));
        let game = game.to_ascii_lowercase().replace("tic-tac-toe", "tictactoe");
        Ok(Parts { game, mode: mode.to_owned(), query })
    }

    /// What follows the game, as it was written.
    pub fn mode_name(&self) -> &str {
        &self.mode
    }

    /// Whether it opens a room or leads to one.
    pub fn is_live(&self) -> bool {
        self.game == "room" || self.game != "games" && self.mode.eq_ignore_ascii_case("online")
    }

    /// With no name, it is the game's first mode.
    pub fn mode<Mode: Copy>(
        &self,
        modes: &[Mode],
        name_of: fn(Mode) -> &'static str,
    ) -> Result<Mode, LinkError> {
        let names = Vec::from_iter(modes.iter().copied().map(name_of));
        let is_meant = |name: &&str| self.mode.is_empty() || name.eq_ignore_ascii_case(&self.mode);
        let found = names.iter().position(is_meant);
        found.map(|index| modes[index]).ok_or_else(|| unknown(Part::Mode, &self.mode, &names))
    }

    /// Each name, in lower case, with its value.
    pub fn options(&self) -> impl Iterator<Item = (String, String)> {
        self.query.split('&').filter(|pair| !pair.is_empty()).map(|pair| {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            (percent_decoded(name).to_ascii_lowercase(), percent_decoded(value))
        })
    }
}

/// The decoded path and the still encoded query, from a link or a whole address.
fn split_fragment(text: &str) -> (String, String) {
    let text = text.trim_ascii();
    let is_address = |text: &str| {
        let before_query = text.split('?').next().unwrap_or_default();
        before_query.contains(":/") || before_query.ends_with(".html")
    };
    let fragment = match text.split_once('#') {
        Some((before, after)) if is_address(before) || !before.contains('?') => after,
        None if is_address(text) => "",
        _ => text,
    };
    // Some programs encode the whole fragment, its `?` included.
    let fragment =
        if fragment.contains('?') { fragment.to_owned() } else { percent_decoded(fragment) };
    let (path, query) = fragment.split_once('?').unwrap_or((&fragment, ""));
    (percent_decoded(path), query.to_owned())
}

/// The value of `option`, if it is a number in `range`.
pub fn number(option: &str, text: &str, range: RangeInclusive<u32>) -> Result<u32, LinkError> {
    let number = text.trim_ascii().parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| LinkError::NotANumber(option.to_owned(), quoted(text), range))
}

/// The refusal of a name that is none of `known`.
pub fn unknown(part: Part, name: &str, known: &[&'static str]) -> LinkError {
    LinkError::Unknown(part, quoted(name), known.to_vec())
}

/// Writes a link. The values are encoded already, and an empty one is left out.
pub fn write<'a>(
    game: &str,
    mode: &str,
    options: impl IntoIterator<Item = (&'a str, String)>,
) -> String {
    let given = options.into_iter().filter(|(_, value)| !value.is_empty());
    let query = Vec::from_iter(given.map(|(name, value)| format!("{name}={value}"))).join("&");
    format!("{game}/{mode}{}{query}", if query.is_empty() { "" } else { "?" })
}

/// A value for [`write`]. The usual one is left out, so that one game has one link.
pub fn unless<T: PartialEq + ToString>(value: T, usual: T) -> String {
    if value == usual { String::new() } else { value.to_string() }
}

/// The name of the tally that `table` has for one of the computer's levels.
pub fn at_level(table: &str, level: u32) -> String {
    format!("{table}{}level={level}", if table.contains('?') { '&' } else { '?' })
}

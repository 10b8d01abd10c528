//! Text as links and names hold it, and as messages quote it.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::rules::play::Online;

/// A `%` that starts no escape stands for itself.
pub fn percent_decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// `text` as the value of a link's option.
pub fn percent_encoded(text: &str) -> String {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');
    // Games are stored under their links, which have lower-case escapes.
    let lowered =
        |part: &str| if part.starts_with('%') { part.to_lowercase() } else { part.into() };
    utf8_percent_encode(text, ESCAPED).map(lowered).collect()
}

/// All that follows the host, if `text` is one address at one of `hosts`.
pub fn after_host<'a>(text: &'a str, hosts: &[&str]) -> Option<&'a str> {
    let after = |text: &'a str, start: &str| {
        let (head, rest) = text.split_at_checked(start.len())?;
        head.eq_ignore_ascii_case(start).then_some(rest)
    };
    // Mail and chat programs put these around an address.
    let text = text.trim().trim_matches(['<', '>', '"']);
    let optional = ["https://", "http://", "www."];
    let text = optional.iter().fold(text, |text, start| after(text, start).unwrap_or(text));
    let is_path = |rest: &&str| rest.is_empty() || rest.starts_with(['/', '?']);
    hosts
        .iter()
        .find_map(|host| after(text, host).filter(is_path))
        .filter(|rest| !rest.contains('\n'))
}

/// `text` as a name: one short line, with nothing that is unseen or turns the text after it round.
pub fn player_name(text: &str) -> String {
    let is_unseen = |letter: char| {
        letter.is_control()
            || matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}')
    };
    let seen = String::from_iter(text.chars().filter(|&letter| !is_unseen(letter)));
    String::from_iter(seen.trim_start().chars().take(Online::NAME_LENGTH)).trim_end().to_owned()
}

/// A player's text in quotes, cut short and with no control characters, so a message stays one line.
pub fn quoted(text: &str) -> String {
    const MOST: usize = 32;
    let shown =
        text.chars().take(MOST).map(|letter| if letter.is_control() { ' ' } else { letter });
    let ellipsis = if text.chars().nth(MOST).is_some() { "…" } else { "" };
    format!("\"{}{ellipsis}\"", shown.collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_option_is_escaped_as_stored_links_have_it() {
        assert_eq!(percent_encoded("Ab-_.é /%"), "Ab-_%2e%c3%a9%20%2f%25");
        assert_eq!(percent_decoded("Ab-_%2e%C3%a9%20%2f%"), "Ab-_.é /%");
    }

    #[test]
    fn a_quotation_is_one_short_line() {
        assert_eq!(quoted("a\nb\x1b[2J"), "\"a b [2J\"");
        assert_eq!(quoted(&"é".repeat(99)), format!("\"{}…\"", "é".repeat(32)));
    }
}

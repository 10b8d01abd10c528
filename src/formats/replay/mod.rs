//! Replays as text, for links and files. `docs/reference/replays.md` describes the format.
//!
//! ```
//! use quadcade::formats::replay;
//! use quadcade::rules::play::{Mode, Recording, Setup};
//! use quadcade::rules::tetris;
//!
//! let game = Recording::new(Setup::new(Mode::Tetris(tetris::Mode::Sprint), "7"));
//! let link = replay::write(game.replay());
//! assert_eq!(replay::read(&format!("(see {link}).")).as_ref(), Ok(game.replay()));
//! ```

mod bits;
mod body;
mod envelope;

use std::fmt;

#[cfg(any(test, fuzzing))]
pub(crate) use envelope::seal;

use super::text::percent_decoded;
use crate::rules::TICKS_PER_SECOND;
use crate::rules::play::Replay;

/// The version of the rules and of the format. A change to either that would alter a recorded
/// game raises it.
pub const RULES_VERSION: u8 = 1;
/// The longest game that is read: a day.
pub const MAX_TICKS: u32 = 24 * 3600 * TICKS_PER_SECOND;
/// The longest text that is read.
pub const MAX_REPLAY_BYTES: usize = 4 << 20;

/// What a link asks to do with its replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Purpose {
    /// Watch it.
    Watch,
    /// Play the same pieces beside it.
    Race,
    /// Play on from its end.
    Continue,
}

impl Purpose {
    const ALL: [Purpose; 3] = [Purpose::Watch, Purpose::Race, Purpose::Continue];

    fn prefix(self) -> &'static str {
        ["replay/", "race/", "continue/"][self as usize]
    }
}

/// Why a replay can't be read. It displays as one line that names the cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReplayError {
    /// The text holds no replay link.
    Missing,
    /// This many characters are missing, at least. 0 if the words after it hide how many.
    CutShort(usize),
    /// It does not match its checksum.
    Altered,
    /// It has this version, later than [`RULES_VERSION`].
    Newer(u8),
    /// It is over [`MAX_TICKS`].
    TooLong,
    /// It is over [`MAX_REPLAY_BYTES`].
    TooLarge,
    /// It matches its checksum, but no game could have written it.
    Impossible,
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Missing => f.write_str("there is no replay/ link in it"),
            Self::CutShort(0) => f.write_str("the replay is cut short"),
            Self::CutShort(1) => f.write_str("the replay is cut short by a character"),
            Self::CutShort(count) => {
                write!(f, "the replay is cut short by {count} characters or more")
            }
            Self::Altered => f.write_str("the replay has been altered, and fails its checksum"),
            Self::Newer(version) => {
                write!(
                    f,
                    "the replay is from a newer version of Quadcade (rules version {version})"
                )
            }
            Self::TooLong => {
                f.write_str("the replay claims over a day of play, which is the limit")
            }
            Self::TooLarge => f.write_str("the replay is over 4 MB, which is the limit"),
            Self::Impossible => f.write_str("the replay has been altered into no possible game"),
        }
    }
}

impl std::error::Error for ReplayError {}

/// The link `replay/DATA`, which is also the content of a replay's file.
pub fn write(replay: &Replay) -> String {
    link(Purpose::Watch, replay)
}

/// The link that does `purpose` with `replay`.
pub fn link(purpose: Purpose, replay: &Replay) -> String {
    purpose.prefix().to_owned() + &envelope::seal(&body::write(replay))
}

/// Reads the replay in a link, an address or a file, as a chat program may have left it.
pub fn read(text: &str) -> Result<Replay, ReplayError> {
    read_link(text).map(|(_, replay)| replay)
}

/// Whether `text` is meant as a replay, sound or not, rather than as a game of chess, whose tags
/// may have an address with `replay/` in it.
pub fn is_meant(text: &str) -> bool {
    let start = tidied(&text[..(0..=4096).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0)]);
    let is_like_chess = || text.contains("\"]") || text.contains("1. ");
    find_link(&start).is_some_and(|(_, data)| envelope::has_head(data) || !is_like_chess())
}

/// Like [`read`], with what the link asks to do.
pub fn read_link(text: &str) -> Result<(Purpose, Replay), ReplayError> {
    if text.len() > MAX_REPLAY_BYTES {
        return Err(ReplayError::TooLarge);
    }
    let text = tidied(text);
    let (purpose, data) = find_link(&text).ok_or(ReplayError::Missing)?;
    Ok((purpose, body::read(envelope::open(data)?)?))
}

fn tidied(text: &str) -> String {
    // A link that was passed on inside another address is encoded twice.
    let mut text = percent_decoded(&percent_decoded(text));
    text.retain(|letter| !is_padding(letter));
    text
}

/// A link's purpose, and all that follows its prefix. The words and the address around a link may
/// hold a prefix too, so it is the first with a sound head, or else the last.
fn find_link(text: &str) -> Option<(Purpose, &[u8])> {
    let mut found = None;
    for (slash, _) in text.match_indices('/') {
        let (before, data) = text.split_at(slash + 1);
        if let Some(purpose) =
            Purpose::ALL.into_iter().find(|purpose| before.ends_with(purpose.prefix()))
        {
            found = Some((purpose, data.as_bytes()));
            if envelope::has_head(data.as_bytes()) {
                break;
            }
        }
    }
    found
}

/// What mail and chat programs put into a long word: breaks, quote marks and invisible joints.
fn is_padding(letter: char) -> bool {
    letter.is_ascii_whitespace()
        || matches!(
            letter,
            '>' | '\\' | '\u{a0}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}'
        )
}

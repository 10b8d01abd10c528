//! Replays as text, for links and files. `docs/replays.md` describes the format.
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
    /// This many characters are missing, at least.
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
    match read_link(text.get(..4096).unwrap_or(text)) {
        Ok(_) => true,
        Err(error) => {
            error != ReplayError::Missing && !text.contains("\"]") && !text.contains("1. ")
        }
    }
}

/// Like [`read`], with what the link asks to do.
pub fn read_link(text: &str) -> Result<(Purpose, Replay), ReplayError> {
    if text.len() > MAX_REPLAY_BYTES {
        return Err(ReplayError::TooLarge);
    }
    // A link that was passed on inside another address is encoded twice.
    let mut text = percent_decoded(&percent_decoded(text));
    text.retain(|letter| !is_padding(letter));
    // An address may have one of the prefixes in its path too.
    let fragment = text.split_once('#').and_then(|(_, fragment)| first_link(fragment));
    let (purpose, data) = fragment.or_else(|| first_link(&text)).ok_or(ReplayError::Missing)?;
    let body = envelope::open(data.as_bytes())?;
    Ok((purpose, body::read(body)?))
}

/// The link's purpose, and all that follows its prefix.
fn first_link(text: &str) -> Option<(Purpose, &str)> {
    let links = Purpose::ALL.map(|purpose| Some((purpose, text.split_once(purpose.prefix())?.1)));
    links.into_iter().flatten().max_by_key(|(_, data)| data.len())
}

/// What mail and chat programs put into a long word: breaks, quote marks and invisible joints.
fn is_padding(letter: char) -> bool {
    letter.is_ascii_whitespace()
        || matches!(
            letter,
            '>' | '\\' | '\u{a0}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}'
        )
}

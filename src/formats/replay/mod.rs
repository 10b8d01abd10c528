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
mod error;
mod steps;

#[cfg(any(test, fuzzing))]
pub(crate) use envelope::seal;
pub use error::{FORMAT_VERSION, MAX_REPLAY_BYTES, MAX_TICKS, ReplayError};

use super::text::percent_decoded;
use crate::rules::play::Replay;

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

/// The link `replay/DATA`, which is also the content of a replay's file.
pub fn write(replay: &Replay) -> String {
    link(Purpose::Watch, replay)
}

/// The link that does `purpose` with `replay`.
pub fn link(purpose: Purpose, replay: &Replay) -> String {
    let version = body::version_for(replay);
    purpose.prefix().to_owned() + &envelope::seal(version, &body::write(version, replay))
}

/// How far `replay` has come, for a later [`write_since`].
pub fn mark(replay: &Replay) -> (usize, u32) {
    (replay.steps.len(), replay.ticks)
}

/// What `replay` has gained since it had `mark`, as one word. Its cost is that of the gain alone.
pub fn write_since(replay: &Replay, (steps, ticks): (usize, u32)) -> String {
    let mut bits = bits::Writer::default();
    bits.number(replay.ticks);
    steps::StepCode::new(&replay.setup, false).write(&mut bits, &replay.steps[steps..], ticks);
    bits.finish()
}

/// Adds what [`write_since`] wrote.
pub fn append(replay: &mut Replay, word: &str) -> Result<(), ReplayError> {
    let mut bits = bits::Reader::new(word.as_bytes());
    let ticks = body::read_ticks(&mut bits)?;
    let steps = steps::StepCode::new(&replay.setup, false).read(&mut bits, replay.ticks, ticks);
    replay.steps.extend(steps.filter(|_| ticks >= replay.ticks).ok_or(ReplayError::Impossible)?);
    replay.ticks = ticks;
    Ok(())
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
    let (version, body) = envelope::open(data)?;
    Ok((purpose, body::read(version, body)?))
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

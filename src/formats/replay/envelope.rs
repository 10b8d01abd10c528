//! What stands around a replay's body, so that damage can be named: a version, a length and two
//! checks. Every version of the format keeps this envelope.

use super::bits::digit;
use super::{FORMAT_VERSION, ReplayError};
use crate::rules::random::Seed;

/// In hexadecimal digits: the version and the body's length, then their own check.
const HEAD: usize = 8;
const HEAD_CHECK: usize = 4;
/// Hexadecimal too, since a chat program would drop a last `-` or `_` from a link.
const CHECK: usize = 8;

/// The highest `digits` of the text's hash.
fn check(text: &[u8], digits: usize) -> u64 {
    Seed::from_bytes(text).branch(0).0 >> (64 - 4 * digits)
}

fn hexadecimal(digits: &[u8]) -> Option<u64> {
    let digit = |letter| b"0123456789abcdef".iter().position(|known| known == letter);
    digits.iter().try_fold(0, |sum, letter| Some(16 * sum + digit(letter)? as u64))
}

pub fn seal(version: u8, body: &str) -> String {
    let head = with_check(&format!("{version:02x}{:06x}", body.len()), HEAD_CHECK);
    with_check(&(head + body), CHECK)
}

pub fn with_check(text: &str, digits: usize) -> String {
    format!("{text}{:0digits$x}", check(text.as_bytes(), digits))
}

/// Whether `text` starts with a version and a length that match their check.
pub fn has_head(text: &[u8]) -> bool {
    text.get(..HEAD + HEAD_CHECK).is_some_and(|head| checked(head, HEAD_CHECK).is_ok())
}

/// The version and the body. Whatever follows the envelope is passed over.
pub fn open(text: &[u8]) -> Result<(u8, &[u8]), ReplayError> {
    let length = text.iter().take_while(|&&letter| digit(letter).is_some()).count();
    let whole = |wanted: usize| match wanted.saturating_sub(length) {
        0 => Ok(&text[..wanted]),
        // The rest is there, behind a character that was put in or swapped for one of its own.
        _ if text.len() >= wanted
            && text[length + 1..wanted].iter().all(|&it| digit(it).is_some())
            && length + 1 < wanted =>
        {
            Err(ReplayError::Altered)
        }
        missing => Err(ReplayError::CutShort(missing)),
    };
    let head = hexadecimal(&checked(whole(HEAD + HEAD_CHECK)?, HEAD_CHECK)?[..HEAD]);
    let head = head.ok_or(ReplayError::Altered)?;
    let version = match (head >> 24) as u8 {
        0 => return Err(ReplayError::Impossible),
        version if version > FORMAT_VERSION => return Err(ReplayError::Newer(version)),
        version => version,
    };
    let sealed = whole(HEAD + HEAD_CHECK + head as usize % (1 << 24) + CHECK)?;
    // What stands where the check should is some of the words that followed.
    if sealed[sealed.len() - CHECK..].iter().filter(|letter| !letter.is_ascii_hexdigit()).count()
        > 1
    {
        return Err(ReplayError::CutShort(0));
    }
    Ok((version, &checked(sealed, CHECK)?[HEAD + HEAD_CHECK..]))
}

/// `text` without its last `digits`, if they are its check.
pub fn checked(text: &[u8], digits: usize) -> Result<&[u8], ReplayError> {
    let (text, claimed) = text.split_at(text.len().saturating_sub(digits));
    let is_sound = claimed.len() == digits && hexadecimal(claimed) == Some(check(text, digits));
    is_sound.then_some(text).ok_or(ReplayError::Altered)
}

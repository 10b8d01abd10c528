//! Patterns of Tetris queues, as solution-finder writes them.
//!
//! ```
//! use quadcade::formats::pattern;
//!
//! let pattern = pattern::read("T,[SZO]p2")?;
//! assert_eq!((pattern.length(), pattern.queues(3)?.len()), (3, 6));
//! # Ok::<(), pattern::PatternError>(())
//! ```

use std::iter::Peekable;
use std::str::Chars;

use crate::rules::tetris::Kind;

/// The longest text that is read.
pub const MAX_PATTERN_BYTES: usize = 65_536;
/// The longest queue: three bags.
pub const MAX_PIECES: usize = 21;
/// The most queues that are listed. `*p7,*p4` has 4,233,600.
pub const MAX_QUEUES: usize = 5_000_000;

/// A bit for each kind.
type Kinds = u8;
const ALL: Kinds = 0x7f;

/// Why a pattern can't be used. It displays as one line that names the cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PatternError {
    /// It is over [`MAX_PATTERN_BYTES`].
    TooLong,
    /// It names no piece.
    Empty,
    /// This character has no meaning where it stands.
    Stray(char),
    /// A `[` has no `]`.
    Unclosed,
    /// A set in brackets names this piece twice.
    Repeated(Kind),
    /// A set in brackets has no piece in it.
    EmptySet,
    /// What follows a `p` is not a number from 1 to this, the size of its set.
    BadCount(u32),
    /// Two alternatives have these numbers of pieces.
    Uneven(usize, usize),
    /// Its queues are over [`MAX_PIECES`] long.
    TooManyPieces,
    /// It has over [`MAX_QUEUES`] queues.
    TooManyQueues,
}

impl std::error::Error for PatternError {}

/// One place in a queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Slot {
    kinds: Kinds,
    /// How many of the pieces just before it came from the same set, and so can't come again.
    drawn: u32,
}

/// One or more alternatives, all of one length.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern(Vec<Vec<Slot>>);

impl Pattern {
    /// The pieces in each of its queues.
    pub fn length(&self) -> usize {
        self.0[0].len()
    }

    /// Its queues, cut to at most `length` pieces. Those that are then alike come once.
    pub fn queues(
        &self,
        length: usize,
    ) -> Result<impl ExactSizeIterator<Item = Vec<Kind>> + use<>, PatternError> {
        let length = length.min(self.length());
        let count = |slots: &Vec<Slot>| {
            let choices = slots[..length].iter().map(|slot| slot.kinds.count_ones() - slot.drawn);
            choices.map(u128::from).product::<u128>()
        };
        if self.0.iter().map(count).sum::<u128>() > MAX_QUEUES as u128 {
            return Err(PatternError::TooManyQueues);
        }
        let mut queues = Vec::new();
        self.0.iter().for_each(|slots| expand(&slots[..length], 0, &mut queues));
        queues.sort_unstable();
        queues.dedup();
        let unpack = move |queue: u64| {
            (0..length).rev().map(|back| Kind::ALL[kind_at(queue, back as u32)]).collect()
        };
        Ok(queues.into_iter().map(unpack))
    }
}

/// A queue is packed three bits to a piece, with its last piece lowest.
fn kind_at(queue: u64, back: u32) -> usize {
    (queue >> (3 * back) & 7) as usize
}

fn expand(slots: &[Slot], start: u64, queues: &mut Vec<u64>) {
    let Some((slot, rest)) = slots.split_first() else { return queues.push(start) };
    let left = (0..slot.drawn).fold(slot.kinds, |left, back| left & !(1 << kind_at(start, back)));
    for kind in (0..7).filter(|kind| left >> kind & 1 != 0) {
        expand(rest, start << 3 | kind, queues);
    }
}

/// Reads alternatives with `;` between them. Letters may be of either case, commas and spaces
/// between the parts mean nothing, and `#` starts a comment.
pub fn read(text: &str) -> Result<Pattern, PatternError> {
    if text.len() > MAX_PATTERN_BYTES {
        return Err(PatternError::TooLong);
    }
    let mut alternatives: Vec<Vec<Slot>> = Vec::new();
    for part in text.split([';', '\n']) {
        // Windows' command prompt passes single quotes on.
        let slots = read_slots(part.trim().trim_matches('\''))?;
        match alternatives.first() {
            _ if slots.is_empty() => {}
            Some(first) if first.len() != slots.len() => {
                return Err(PatternError::Uneven(first.len(), slots.len()));
            }
            _ => alternatives.push(slots),
        }
    }
    if alternatives.is_empty() { Err(PatternError::Empty) } else { Ok(Pattern(alternatives)) }
}

fn read_slots(text: &str) -> Result<Vec<Slot>, PatternError> {
    let (mut letters, mut slots) = (text.chars().peekable(), Vec::new());
    while let Some(letter) = letters.next() {
        let (kinds, count) = match letter {
            '#' => break,
            ',' | ' ' | '\t' => continue,
            '*' => (ALL, read_count(&mut letters, ALL)?),
            '[' => {
                let kinds = read_set(&mut letters)?;
                (kinds, read_count(&mut letters, kinds)?)
            }
            _ => (1 << read_kind(letter)? as u8, 1),
        };
        slots.extend((0..count).map(|drawn| Slot { kinds, drawn }));
        if slots.len() > MAX_PIECES {
            return Err(PatternError::TooManyPieces);
        }
    }
    Ok(slots)
}

fn read_kind(letter: char) -> Result<Kind, PatternError> {
    Kind::from_letter(letter).ok_or(PatternError::Stray(letter))
}

/// What follows a `[`.
fn read_set(letters: &mut Peekable<Chars>) -> Result<Kinds, PatternError> {
    let mut letters = letters.filter(|&letter| letter != ' ').peekable();
    let (excluded, mut kinds) = (if letters.next_if_eq(&'^').is_some() { ALL } else { 0 }, 0);
    loop {
        let kind = match letters.next().ok_or(PatternError::Unclosed)? {
            ']' if kinds == excluded => return Err(PatternError::EmptySet),
            ']' => return Ok(kinds ^ excluded),
            letter => read_kind(letter)?,
        };
        if kinds >> kind as u8 & 1 != 0 {
            return Err(PatternError::Repeated(kind));
        }
        kinds |= 1 << kind as u8;
    }
}

/// How many pieces are drawn from the set that has just been read.
fn read_count(letters: &mut Peekable<Chars>, kinds: Kinds) -> Result<u32, PatternError> {
    let size = kinds.count_ones();
    match letters.next_if(|letter| matches!(letter, 'p' | 'P' | '!')) {
        None => Ok(1),
        Some('!') => Ok(size),
        Some(_) => {
            let count = letters.find(|&letter| letter != ' ').and_then(|digit| digit.to_digit(10));
            let is_whole = !letters.peek().is_some_and(char::is_ascii_digit);
            count
                .filter(|count| is_whole && (1..=size).contains(count))
                .ok_or(PatternError::BadCount(size))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn listed(text: &str, length: usize) -> String {
        let queues = read(text).unwrap().queues(length).unwrap();
        let word = |queue: Vec<Kind>| String::from_iter(queue.into_iter().map(Kind::letter));
        Vec::from_iter(queues.map(word)).join(" ")
    }

    #[test]
    fn a_set_deals_each_piece_once_and_the_next_set_starts_afresh() {
        assert_eq!(listed("T,[SZO]p2", 9), "TOS TOZ TSO TSZ TZO TZS");
        assert_eq!(listed("[io]![ I O ]", 9), "IOI IOO OII OIO");
        assert_eq!(listed("' [^TIOSZ] , t '", 9), "JT LT");
        assert_eq!(read("*!"), read("[^]P7 # a bag"));
    }

    #[test]
    fn queues_that_are_alike_count_once() {
        assert_eq!(listed("[IO],T; O,[TS];", 2), "IT OT OS");
        assert_eq!(listed("[IO],*p6", 1), "I O");
        let count = |text, length| read(text).unwrap().queues(length).map(|queues| queues.len());
        assert_eq!([count("*p4", 9), count("*!*!*!", 5)], [Ok(840), Ok(2520)]);
        assert_eq!(count("*!*!*!", 21), Err(PatternError::TooManyQueues));
    }

    #[test]
    fn each_fault_is_named() {
        for (text, cause) in [
            (" ; #T", "names no piece"),
            ("T,X", "\"X\" has no meaning"),
            ("Tp2", "\"p\" has no meaning"),
            ("[T,I]", "\",\" has no meaning"),
            ("[TI", "has no ]"),
            ("[TIt]", "has T twice"),
            ("[]", "no piece in it"),
            ("[^IOTSZJL]", "no piece in it"),
            ("*p0", "from 1 to 7"),
            ("*p11", "from 1 to 7"),
            ("*p", "from 1 to 7"),
            ("[SZ]p3", "from 1 to 2"),
            ("*p3;TI", "3 pieces and another has 2"),
            ("*!*!*!T", "more than 21 pieces"),
            (&"T;".repeat(MAX_PATTERN_BYTES), "longer than"),
        ] {
            let said = read(text).unwrap_err().to_string();
            assert!(said.contains(cause), "{said}");
        }
    }
}

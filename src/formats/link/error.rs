//! Why a link was refused.

use std::ops::RangeInclusive;

use crate::formats::error::NotationError;
use crate::formats::fumen::FumenError;
use crate::formats::puyo_sites::SiteError;
use crate::formats::replay::ReplayError;

/// Why a link can't be opened. It displays as one line that names the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LinkError {
    /// It is over [`MAX_LINK_BYTES`](super::MAX_LINK_BYTES).
    TooLong,
    /// A name, in quotes, is none of these.
    Unknown(Part, String, Vec<&'static str>),
    /// This option's value, in quotes, is no number in the range.
    NotANumber(String, String, RangeInclusive<u32>),
    /// This rule's value, in quotes, is neither in the range nor one of the names.
    NotAValue(&'static str, String, RangeInclusive<u32>, Vec<&'static str>),
    /// Both `lines` and `dig` are set.
    TwoGoals,
    /// Only Tetris Practice takes a fumen.
    MisplacedFumen,
    /// Only Puyo Practice takes a field.
    MisplacedField,
    /// Only a match has a rival.
    MisplacedRival,
    /// A room's code has a wrong character, or too few.
    MistypedCode,
    /// Moves of tic-tac-toe that can't be played, in quotes.
    NotCells(String),
    /// This text, in quotes, is no address of a broker.
    NotABroker(String),
    /// The drill is not in this device's deck.
    NoDrill,
    /// A fumen has no pieces that can be played.
    NothingToBuild,
    /// This text, in quotes, is not up to so many places of pieces.
    NotPlaces(String, usize),
    /// Its fumen is bad.
    Fumen(FumenError),
    /// Its field is bad.
    Field(SiteError),
    /// Its FEN or its moves are bad.
    Chess(NotationError),
    /// Its replay is bad.
    Replay(ReplayError),
}

impl std::error::Error for LinkError {}

/// What a name in a link stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Part {
    Game,
    Mode,
    Option,
    Rival,
    Side,
    Lesson,
    Opener,
}

//! Why chess notation was refused.

use crate::rules::chess::{SetupFault, Side};

/// Why a FEN, a move or a game can't be read. It displays as one line that names the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NotationError {
    /// A part of a FEN or a move, in quotes, and what is wrong with it.
    Word(String, WordFault),
    /// No game could reach the position, for a reason that lies with this side.
    Impossible(Side, SetupFault),
    /// The file's structure is wrong.
    Pgn(PgnFault),
    /// It is over [`MAX_FEN_BYTES`](super::fen::MAX_FEN_BYTES).
    LongFen,
    /// The name of the variant that the game is in, in quotes.
    Variant(String),
    /// The address of a game that only its site has.
    OnlyAnAddress,
    /// The starting position is wrong.
    InFen(Box<NotationError>),
    /// The game goes wrong at this side's move of this number.
    AtMove(Side, u32, Box<NotationError>),
}

impl std::error::Error for NotationError {}

/// What is wrong with a part of a FEN, or with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum WordFault {
    NotASide,
    AfterLastField,
    NotABoard,
    NotAPiece,
    NotARank,
    NotCastling,
    NotEnPassant,
    NotACount,

    NotAMove,
    Illegal,
    Ambiguous,
    NoPromotion,
    TagAmongMoves,
}

/// What is wrong with a PGN file, apart from its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum PgnFault {
    /// The text is not chess at all.
    NoGame,
    TooLarge,
    TooManyGames,
    TooManyTags,
    TooManyPlies,
    TooManyVariations,
    LongComments,
    TooDeep,
    UnclosedTag,
    UnclosedComment,
    UnclosedVariation,
    UnopenedComment,
    /// The letters of its pieces fit several languages, and make a different game in each.
    UnknownLanguage,
}

//! Why a fumen was refused.

/// Why a text is not a fumen. It displays as one line that names the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FumenError {
    /// It is over [`MAX_FUMEN_BYTES`](super::MAX_FUMEN_BYTES).
    TooLong,
    /// It has over [`MAX_PAGES`](super::MAX_PAGES).
    TooManyPages,
    /// It has no `v115@`.
    NoPrefix,
    /// It has this version instead.
    Version(String),
    /// The character at this place, from 1, is no digit.
    Stray(usize, char),
    /// This page, from 1, is damaged.
    Page(usize, Flaw),
}

impl std::error::Error for FumenError {}

/// What is wrong with a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Flaw {
    CutShort,
    Field,
    Piece,
    Comment,
}

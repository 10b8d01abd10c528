//! Fumen v115, the text in which Tetris players pass around fields, a page for each step.
//!
//! ```
//! use quadcade::formats::fumen;
//!
//! let pages = fumen::read("https://fumen.zui.jp/?v115@bhzhPeAgH")?;
//! assert_eq!(pages[0].field.to_rows(), ["IIII......"]);
//! assert_eq!(fumen::write(&pages), "v115@bhzhPeAgH");
//! # Ok::<(), fumen::FumenError>(())
//! ```

mod action;
mod cells;
mod comment;
mod digits;
mod quiz;
mod read;
mod write;

use std::fmt;

pub use quiz::Quiz;
pub use read::{is_meant, read};
pub use write::write;

use crate::rules::tetris::{Field, Piece, Row};

/// The longest text that is read.
pub const MAX_FUMEN_BYTES: usize = 1 << 20;

/// The most pages that are read.
pub const MAX_PAGES: usize = 5000;

/// The rows of a page's field. Blocks above them can't be written.
pub const ROWS: i32 = 23;

/// One step: a field, and what happens on it before the next.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Page {
    /// The blocks, without the piece.
    pub field: Field,
    /// The row that waits under the floor.
    pub garbage: Row,
    /// The piece that is shown. It may float, or overlap blocks.
    pub piece: Option<Piece>,
    /// As a viewer shows it: a comment stays until it is replaced, and a [`Quiz`] moves on.
    pub comment: String,
    /// Whether the piece stays and full rows clear. If not, nothing rises or is mirrored either.
    pub locks: bool,
    /// Whether the garbage row then rises into the field.
    pub rises: bool,
    /// Whether the field is then flipped left to right.
    pub mirrors: bool,
}

impl Page {
    /// A page that shows `field` and nothing else.
    pub fn new(field: Field) -> Page {
        Page {
            field,
            garbage: Row::default(),
            piece: None,
            comment: String::new(),
            locks: true,
            rises: false,
            mirrors: false,
        }
    }

    /// The next page's comment, unless it has its own.
    fn comment_after(&self) -> String {
        let Some(mut quiz) = Quiz::read(&self.comment) else { return self.comment.clone() };
        if let Some(piece) = self.piece.filter(|_| self.locks) {
            quiz.play(piece.kind());
        }
        quiz.comment()
    }
}

/// Why a text is not a fumen. It displays as one line that names the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FumenError(String);

impl fmt::Display for FumenError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for FumenError {}

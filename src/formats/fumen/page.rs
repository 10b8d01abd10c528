//! One page of a fumen, and the limits of the format.

use super::quiz::Quiz;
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
    pub(super) fn comment_after(&self) -> String {
        let Some(mut quiz) = Quiz::read(&self.comment) else { return self.comment.clone() };
        if let Some(piece) = self.piece.filter(|_| self.locks) {
            quiz.play(piece.kind());
        }
        quiz.comment()
    }
}

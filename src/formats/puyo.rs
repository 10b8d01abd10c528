//! Puyo fields as people share them: rows of letters, and the links of the simulators.
//!
//! ```
//! use quadcade::formats::puyo::{puyop_link, read_field};
//!
//! let field = read_field("BRG...\nBBRG..\nRRGG..").unwrap();
//! assert_eq!(puyop_link(&field), "https://www.puyop.com/s/pg0ra09i0");
//! assert_eq!(read_field("puyop.com/s/pg0ra09i0"), Ok(field));
//! ```

use super::link::{Link, LinkError, PuyoLink};
pub use super::puyo_sites::link as puyop_link;
use super::puyo_sites::{self, SiteError};
use super::text::quoted;
use crate::rules::puyo::{Field, FieldError, Puyo};

/// The longest text that is read as a field.
pub const MAX_FIELD_BYTES: usize = 1 << 16;

/// Why a text is not a field. It displays as one line that names the row and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum ReadError {
    TooLong,
    Empty,
    /// This text, in quotes, follows a link.
    AfterLink(String),
    /// The link is sound, but has no field.
    NoField,
    Rows(FieldError),
    Site(SiteError),
    Link(LinkError),
}

impl std::error::Error for ReadError {}

/// Reads rows as [`Field::from_rows`] does, a simulator's link, or a Quadcade link with `field=`.
///
/// Blank lines and the spaces around a line are passed over. Puyos stay where they are drawn.
pub fn read_field(text: &str) -> Result<Field, ReadError> {
    if text.len() > MAX_FIELD_BYTES {
        return Err(ReadError::TooLong);
    }
    let is_blank = |letter: char| letter.is_whitespace() || letter == '\u{feff}';
    let lines = text.split(['\n', '\r']).map(|line| line.trim_matches(is_blank));
    match Vec::from_iter(lines.filter(|line| !line.is_empty()))[..] {
        [] => Err(ReadError::Empty),
        [line] if is_link(line) => read_link(line),
        [line, more, ..] if is_link(line) => Err(ReadError::AfterLink(quoted(more))),
        ref rows => Field::from_rows(rows).map_err(ReadError::Rows),
    }
}

/// Whether `text` is meant as a link, sound or not, rather than a row or the name of a file.
pub(crate) fn is_link(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    let marks = ["://", "puyo/practice", "field=", "field%3d"];
    puyo_sites::is_link(&text) || marks.iter().any(|mark| text.contains(mark))
}

/// Whether `text` is meant as a field, sound or not, rather than for another game or as a link of
/// the arcade's own.
pub(crate) fn is_meant(text: &str) -> bool {
    let first =
        text.trim_start_matches('\u{feff}').trim().lines().next().unwrap_or_default().trim();
    let cells = first.chars().filter(|&it| it == '.' || Puyo::from_letter(it).is_some()).count();
    puyo_sites::is_link(first) || cells >= 4 && first.chars().count() <= cells + 1
}

fn read_link(text: &str) -> Result<Field, ReadError> {
    // Mail and chat programs put these around an address.
    let text = text.trim_matches(['<', '>', '"']);
    if puyo_sites::is_link(text) {
        return puyo_sites::read(text).map_err(ReadError::Site);
    }
    match text.parse().map_err(ReadError::Link)? {
        Link::Puyo(PuyoLink { field: Some(field), .. }) => Ok(field),
        _ => Err(ReadError::NoField),
    }
}

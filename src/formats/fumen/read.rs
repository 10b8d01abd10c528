//! Finds the data in whatever was pasted, and reads its pages.

use super::cells::{self, Cells};
use super::digits::{self, value_of};
use super::error::{Flaw, FumenError};
use super::{MAX_FUMEN_BYTES, MAX_PAGES, Page, action, comment};
use crate::formats::text::percent_decoded;

/// Whether `text` was meant as a fumen, be it sound or not.
pub fn is_meant(text: &str) -> bool {
    text.len() <= MAX_FUMEN_BYTES && split_version(&cleaned(text)).is_some()
}

/// Reads bare data, or any address that holds some. There is at least one page.
///
/// Percent-encoding is undone. Spaces, line breaks, `?`, whatever comes before the data and
/// punctuation after it are passed over.
pub fn read(text: &str) -> Result<Vec<Page>, FumenError> {
    if text.len() > MAX_FUMEN_BYTES {
        return Err(FumenError::TooLong);
    }
    let (count, digits) = digits_of(&cleaned(text))?;
    let mut reader = Reader { digits: &digits, count, cells: Cells::EMPTY, omitted_fields: 0 };
    let mut pages: Vec<Page> = Vec::new();
    while pages.is_empty() || !reader.digits.is_empty() || reader.omitted_fields > 0 {
        if pages.len() == MAX_PAGES {
            return Err(FumenError::TooManyPages);
        }
        let page = reader.page(pages.last());
        pages.push(page.map_err(|flaw| FumenError::Page(pages.len() + 1, flaw))?);
    }
    Ok(pages)
}

fn cleaned(text: &str) -> String {
    // An address that was passed on inside another is encoded twice.
    let mut text = percent_decoded(&percent_decoded(text));
    // Chat programs break long words with soft hyphens and spaces of no width.
    text.retain(|letter| {
        !matches!(letter, '\t'..='\r' | ' ' | '\u{a0}' | '\u{ad}' | '\u{200b}' | '\u{3000}')
    });
    text
}

/// The three figures of a prefix such as `v115@`, and all that follows it.
fn split_version(text: &str) -> Option<(&str, &str)> {
    let start = text.as_bytes().windows(5).position(|prefix| {
        matches!(prefix[0].to_ascii_lowercase(), b'v' | b'm' | b'd')
            && matches!(prefix[1..], [b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', b'@'])
    })?;
    Some((&text[start + 1..start + 4], &text[start + 5..]))
}

/// With the number of cells that its version gives a page.
fn digits_of(text: &str) -> Result<(usize, Vec<u8>), FumenError> {
    let (version, data) = split_version(text).ok_or(FumenError::NoPrefix)?;
    let count = match version {
        "115" => cells::COUNT,
        "110" => cells::COUNT_IN_V110,
        _ => return Err(FumenError::Version(version.to_owned())),
    };
    let (mut digits, mut stray) = (Vec::new(), None);
    for (place, letter) in ("v115@".len() + 1..).zip(data.chars()) {
        match (value_of(letter), stray) {
            (Some(digit), None) => digits.push(digit),
            // Only with digits after it is a stray character more than punctuation.
            (Some(_), Some((place, stray))) => return Err(FumenError::Stray(place, stray)),
            _ if letter == '&' || letter == '#' => break,
            (None, None) if letter != '?' => stray = Some((place, letter)),
            _ => {}
        }
    }
    Ok((count, digits))
}

struct Reader<'a> {
    digits: &'a [u8],
    count: usize,
    /// What the last page left.
    cells: Cells,
    /// Coming pages that change no cell, and so have no field written.
    omitted_fields: usize,
}

impl Reader<'_> {
    fn page(&mut self, previous: Option<&Page>) -> Result<Page, Flaw> {
        if self.omitted_fields > 0 {
            self.omitted_fields -= 1;
        } else if self.cells.read_changes(&mut self.digits, self.count)? {
            self.omitted_fields = digits::take(&mut self.digits, 1)?;
        }
        let mut page = self.cells.to_page();
        if action::unpack(digits::take(&mut self.digits, 3)?, self.count, &mut page)? {
            page.comment = comment::read(&mut self.digits)?;
        } else if let Some(previous) = previous {
            page.comment = previous.comment_after();
        }
        self.cells.play(&page);
        Ok(page)
    }
}

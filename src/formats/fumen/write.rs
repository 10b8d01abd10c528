//! Writes pages as fumen editors do, each as its change from the last.

use super::cells::Cells;
use super::digits::{self, DIGITS};
use super::{Page, action, comment};

/// Editors put a `?` after each line of this length, where a forum may break it.
const LINE: usize = 47;

/// The data for `pages`, from its `v115@`.
///
/// What fumen can't hold is left out: blocks above its [rows](super::ROWS), a piece outside them,
/// and a comment's end past 4,095 escaped characters.
pub fn write(pages: &[Page]) -> String {
    let mut digits = Vec::new();
    let (mut before, mut standing_comment) = (Cells::EMPTY, String::new());
    // Where the count of pages that omit their field is, while such pages last.
    let mut count_at: Option<usize> = None;
    for page in pages {
        let page = Page { piece: page.piece.filter(|&it| action::is_writable(it)), ..page.clone() };
        let (is_first, cells) = (digits.is_empty(), Cells::of(&page));
        let is_unchanged = cells == before;
        match count_at {
            Some(at) if is_unchanged && digits[at] < 63 => digits[at] += 1,
            _ => {
                cells.write_changes(&before, &mut digits);
                count_at = is_unchanged.then_some(digits.len());
                digits::push(&mut digits, 0, is_unchanged.into());
            }
        }
        let has_comment = page.comment != standing_comment;
        digits::push(&mut digits, action::pack(&page, is_first, has_comment), 3);
        if has_comment {
            comment::write(&page.comment, &mut digits);
        }
        (before, standing_comment) = (cells, page.comment_after());
        before.play(&page);
    }

    let mut text = "v115@".to_owned();
    for digit in digits {
        if text.len() % (LINE + 1) == LINE {
            text.push('?');
        }
        text.push(DIGITS[usize::from(digit)].into());
    }
    text
}

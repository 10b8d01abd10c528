//! `quadcade fumen`

use std::path::Path;

use nanoserde::SerJson;

use super::Fault;
use super::input::read_text;
use crate::formats::fumen::{self, MAX_FUMEN_BYTES, Page};

pub(super) fn run(source: &str) -> Result<String, Fault> {
    // Fumen's own tools write grey as X.
    let rows =
        |page: &Page| Vec::from_iter(page.field.to_rows().iter().map(|row| row.replace('#', "X")));
    Ok(Vec::from_iter(read(source)?.iter().map(rows)).serialize_json() + "\n")
}

/// The pages of `source`, or of the file that it names.
pub(super) fn read(source: &str) -> Result<Vec<Page>, Fault> {
    let is_file = source == "-" || Path::new(source).exists();
    let text = if is_file { &read_text(source, MAX_FUMEN_BYTES)? } else { source };
    fumen::read(text).map_err(|error| Fault::Failed(format!("bad fumen: {error}")))
}

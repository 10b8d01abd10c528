//! `quadcade chain`

use std::path::Path;

use nanoserde::SerJson;

use super::input::read_text;
use super::{Arguments, Fault};
use crate::formats::puyo::{MAX_FIELD_BYTES, is_link, read_field};

#[derive(SerJson)]
struct Report {
    chains: u32,
    score: u64,
    #[nserde(rename = "final")]
    rows: Vec<String>,
}

pub(super) fn run(mut arguments: Arguments) -> Result<String, Fault> {
    let source = arguments.word();
    arguments.finish()?;
    let source = source.ok_or_else(|| {
        Fault::WrongCall("chain needs a file, a puyop link, or - for standard input".to_owned())
    })?;
    let is_link = is_link(&source) && !Path::new(&source).exists();
    let text = if is_link { source } else { read_text(&source, MAX_FIELD_BYTES)? };
    let mut field =
        read_field(&text).map_err(|error| Fault::Failed(format!("bad field: {error}")))?;
    let chain = field.resolve();
    let report = Report { chains: chain.links, score: chain.score, rows: field.to_rows() };
    Ok(report.serialize_json() + "\n")
}

//! `quadcade chain`

use std::path::Path;

use nanoserde::SerJson;

use super::Fault;
use super::input::read_text;
use crate::formats::puyo::{MAX_FIELD_BYTES, is_link, read_field};

#[derive(SerJson)]
struct Report {
    chains: u32,
    score: u64,
    #[nserde(rename = "final")]
    rows: Vec<String>,
}

pub(super) fn run(source: String) -> Result<String, Fault> {
    let is_link = is_link(&source) && !Path::new(&source).exists();
    let text = if is_link { source } else { read_text(&source, MAX_FIELD_BYTES)? };
    let mut field =
        read_field(&text).map_err(|error| Fault::Failed(format!("bad field: {error}")))?;
    let chain = field.resolve();
    let report = Report { chains: chain.links, score: chain.score, rows: field.to_rows() };
    Ok(report.serialize_json() + "\n")
}

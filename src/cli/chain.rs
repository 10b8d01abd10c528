//! `quadcade chain`

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use nanoserde::SerJson;

use super::{Arguments, Fault};
use crate::formats::puyo::{MAX_FIELD_BYTES, is_link, read_field};
use crate::formats::text::decode;

pub(super) fn run(mut arguments: Arguments) -> Result<String, Fault> {
    let source = arguments.word();
    arguments.finish()?;
    let source = source.ok_or_else(|| {
        Fault::WrongCall("chain needs a file, a puyop link, or - for standard input".to_owned())
    })?;
    let text = match source.as_str() {
        "-" => read_text(io::stdin()),
        link if is_link(link) && !Path::new(link).exists() => Ok(link.to_owned()),
        path => File::open(path).and_then(read_text),
    };
    let text = text.map_err(|error| Fault::Failed(format!("can't read {source:?}: {error}")))?;
    let mut field =
        read_field(&text).map_err(|error| Fault::Failed(format!("bad field: {error}")))?;
    let chain = field.resolve();
    let (links, score, rows) = (chain.links, chain.score, field.to_rows().serialize_json());
    Ok(format!("{{\"chains\":{links},\"score\":{score},\"final\":{rows}}}\n"))
}

/// Stops at the limit, so that an endless stream is refused as quickly as a long file.
fn read_text(source: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    if source.take(MAX_FIELD_BYTES as u64 + 1).read_to_end(&mut bytes)? > MAX_FIELD_BYTES {
        return Err(io::Error::other(format!("it is longer than {MAX_FIELD_BYTES} bytes")));
    }
    Ok(decode(&bytes))
}

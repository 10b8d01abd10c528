//! The text that a command reads.

use std::fs::File;
use std::io::{self, Read};

use super::Fault;
use crate::platform::decode;

/// A file in any usual encoding, or standard input for `-`.
pub(super) fn read_text(source: &str, max_bytes: usize) -> Result<String, Fault> {
    let bytes = match source {
        "-" => read_bytes(io::stdin(), max_bytes),
        path => File::open(path).and_then(|file| read_bytes(file, max_bytes)),
    };
    let unreadable = |error| Fault::Failed(format!("can't read {source:?}: {error}"));
    bytes.map(|bytes| decode(&bytes)).map_err(unreadable)
}

/// Stops at the limit, so that an endless stream is refused as quickly as a long file.
fn read_bytes(source: impl Read, max_bytes: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if source.take(max_bytes as u64 + 1).read_to_end(&mut bytes)? > max_bytes {
        return Err(io::Error::other(format!("it is longer than {max_bytes} bytes")));
    }
    Ok(bytes)
}

//! The lines of a stream, read on a thread of their own so that nobody has to wait for them.

use std::io::{BufRead, BufReader, Read};
use std::sync::mpsc::{Receiver, sync_channel};
use std::thread;

use crate::formats::text::decode;

/// A `start`, the longest message, takes about 2,000.
const MAX_LINE_BYTES: u64 = 1 << 20;
const MOST_WAITING: usize = 16;

/// Each line that isn't blank, or why it was skipped. The channel closes with the stream.
pub fn read(stream: impl Read + Send + 'static) -> Receiver<Result<String, String>> {
    let (sender, lines) = sync_channel(MOST_WAITING);
    let mut stream = BufReader::new(stream);
    thread::spawn(move || -> Option<()> {
        loop {
            let mut line = Vec::new();
            match stream.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line).ok()? as u64 {
                0 => return None,
                MAX_LINE_BYTES if !line.ends_with(b"\n") => {
                    sender.send(Err(format!("a line is over {MAX_LINE_BYTES} bytes"))).ok()?;
                    stream.skip_until(b'\n').ok()?;
                }
                _ if line.trim_ascii().is_empty() => {}
                _ => sender.send(Ok(decode(line.trim_ascii()))).ok()?,
            }
        }
    });
    lines
}

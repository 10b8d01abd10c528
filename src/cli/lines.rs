//! The lines that another program sends.

use std::io::{BufRead, BufReader, Read};
use std::sync::mpsc::{Receiver, sync_channel};
use std::thread;

/// The longest possible game of chess takes a tenth of this.
const MAX_LINE_BYTES: u64 = 1 << 20;
const MOST_WAITING: usize = 16;

/// Each line that isn't blank, or why it was skipped.
pub fn of(mut stream: impl BufRead) -> impl Iterator<Item = Result<String, String>> {
    let mut is_cut = false;
    std::iter::from_fn(move || {
        // Only now, so that a line with no end is refused too.
        if std::mem::take(&mut is_cut) {
            stream.skip_until(b'\n').ok()?;
        }
        let mut line = Vec::new();
        match stream.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line).ok()? as u64 {
            0 => None,
            MAX_LINE_BYTES if !line.ends_with(b"\n") => {
                is_cut = true;
                Some(Err(format!("a line is over {MAX_LINE_BYTES} bytes")))
            }
            _ => {
                let text = String::from_utf8_lossy(&line);
                // PowerShell starts a pipe with a byte order mark.
                Some(Ok(text.trim_start_matches('\u{feff}').trim_ascii().to_owned()))
            }
        }
    })
    .filter(|line| line.as_deref() != Ok(""))
}

/// The same, on a thread of their own so that nobody has to wait for them. The channel closes with
/// the stream.
pub fn read(stream: impl Read + Send + 'static) -> Receiver<Result<String, String>> {
    let (sender, lines) = sync_channel(MOST_WAITING);
    thread::spawn(move || of(BufReader::new(stream)).try_for_each(|line| sender.send(line)));
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_utf8_with_no_byte_order_mark_or_spaces_around() {
        let lines = Vec::from_iter(of(&b"\xef\xbb\xbf uci\r\n\r\nn\xc3\xa9 \xe9"[..]));
        assert_eq!(lines, [Ok("uci".to_owned()), Ok("né \u{fffd}".to_owned())]);
    }
}

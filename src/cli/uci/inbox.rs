//! Standard input as requests, read on a thread of its own so that a search can be interrupted.

use std::collections::VecDeque;
use std::io::{BufRead, Read, stdin};
use std::sync::mpsc::{Receiver, channel};
use std::thread;

use super::request::Request;

/// The longest possible game takes a tenth of this.
const MAX_LINE_BYTES: u64 = 1 << 20;

pub struct Inbox {
    arriving: Receiver<Request>,
    /// What came during a search and must wait for its end.
    pub waiting: VecDeque<Request>,
}

impl Inbox {
    pub fn open() -> Inbox {
        let (sender, arriving) = channel();
        thread::spawn(move || {
            while let Some(request) = read_request(&mut stdin().lock()) {
                _ = sender.send(request);
            }
            _ = sender.send(Request::EndOfInput);
        });
        Inbox { arriving, waiting: VecDeque::new() }
    }

    pub fn next(&mut self) -> Request {
        self.waiting.pop_front().unwrap_or_else(|| self.wait_for_new())
    }

    pub fn wait_for_new(&self) -> Request {
        self.arriving.recv().unwrap_or(Request::EndOfInput)
    }

    pub fn poll_for_new(&self) -> Option<Request> {
        self.arriving.try_recv().ok()
    }
}

pub fn read_request(input: &mut impl BufRead) -> Option<Request> {
    loop {
        let mut line = Vec::new();
        match input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line).ok()? as u64 {
            0 => return None,
            MAX_LINE_BYTES if !line.ends_with(b"\n") => {
                input.skip_until(b'\n').ok()?;
                return Some(Request::Refused(format!("a line is over {MAX_LINE_BYTES} bytes")));
            }
            _ => {}
        }
        if let Some(request) = Request::read(&String::from_utf8_lossy(&line)) {
            return Some(request);
        }
    }
}

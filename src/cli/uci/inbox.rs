//! Standard input as requests, read on a thread of its own so that a search can be interrupted.

use std::collections::VecDeque;
use std::io::{BufRead, stdin};
use std::sync::mpsc::{Receiver, channel};
use std::thread;

use super::request::Request;
use crate::cli::lines;

pub struct Inbox {
    arriving: Receiver<Request>,
    /// What came during a search and must wait for its end.
    pub waiting: VecDeque<Request>,
}

impl Inbox {
    pub fn open() -> Inbox {
        let (sender, arriving) = channel();
        thread::spawn(move || {
            for request in requests(stdin().lock()) {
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

pub fn requests(input: impl BufRead) -> impl Iterator<Item = Request> {
    lines::of(input).filter_map(|line| match line {
        Ok(line) => Request::read(&line),
        Err(cause) => Some(Request::Refused(cause)),
    })
}

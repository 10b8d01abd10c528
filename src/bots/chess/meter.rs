//! What a search and its caller share, and how the search pauses.
//!
//! The search is an `async fn` that is polled by hand, so a pause keeps its whole stack.

use std::cell::{Cell, RefCell};
use std::task::Poll;

use crate::rules::chess::Move;

/// What a search has found so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    /// The deepest search that was finished.
    pub depth: u32,
    pub score: i32,
    /// The best move and the play expected after it.
    pub line: Vec<Move>,
}

#[derive(Default)]
pub struct Meter {
    pub nodes: Cell<u64>,
    pub pause_at: Cell<u64>,
    pub stop_at: Cell<u64>,
    pub report: RefCell<Report>,
}

impl Meter {
    pub fn count_node(&self) {
        self.nodes.set(self.nodes.get() + 1);
    }

    pub fn pause_if_due(&self) -> impl Future<Output = ()> {
        std::future::poll_fn(|_| {
            if self.nodes.get() < self.pause_at.get() { Poll::Ready(()) } else { Poll::Pending }
        })
    }

    /// The first ply is always finished, so that there is a move worth playing.
    pub fn is_spent(&self) -> bool {
        self.nodes.get() >= self.stop_at.get() && self.report.borrow().depth > 0
    }
}

//! A search that goes a ply deeper each time round, a slice at a time.

use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use super::limits::{Limits, MAX_DEPTH};
use super::memory::Memory;
use super::meter::{Meter, Report};
use super::node::Task;
use super::score::{INFINITE, MATE, is_mate, mated_at};
use super::tree::Tree;
use crate::rules::chess::{Move, Position};

pub struct Search {
    meter: Rc<Meter>,
    work: Pin<Box<dyn Future<Output = Memory>>>,
    /// Handed back when the work is done.
    memory: Option<Memory>,
}

impl Search {
    /// A search of the position after `played`, which it needs for seeing repetitions.
    pub fn new(start: &Position, played: &[Move], limits: Limits, memory: Memory) -> Search {
        let meter = Rc::new(Meter::default());
        meter.stop_at.set(limits.nodes);
        let (mut position, mut hashes) = (*start, Vec::new());
        for &chosen in played {
            hashes.push(position.hash());
            position = position.after(chosen);
        }
        let depth = limits.depth.clamp(1, MAX_DEPTH);
        let tree = Tree::new(memory, meter.clone(), hashes, limits);
        Search { meter, work: Box::pin(deepen(tree, position, depth)), memory: None }
    }

    /// Searches about `nodes` more, and says whether it is done. Slicing never alters the result.
    pub fn run(&mut self, nodes: u64) -> bool {
        if self.memory.is_none() {
            self.meter.pause_at.set(self.nodes().saturating_add(nodes));
            let mut context = Context::from_waker(Waker::noop());
            if let Poll::Ready(memory) = self.work.as_mut().poll(&mut context) {
                self.memory = Some(memory);
            }
        }
        self.memory.is_some()
    }

    pub fn nodes(&self) -> u64 {
        self.meter.nodes.get()
    }

    pub fn report(&self) -> Report {
        self.meter.report.borrow().clone()
    }

    /// Stops as soon as there is a move to play.
    pub fn finish(mut self) -> (Report, Memory) {
        self.meter.stop_at.set(0);
        loop {
            if let Some(memory) = self.memory.take() {
                return (self.report(), memory);
            }
            self.run(u64::MAX);
        }
    }
}

async fn deepen(mut tree: Tree, position: Position, last_depth: u32) -> Memory {
    if position.legal_moves().is_empty() {
        tree.meter.report.borrow_mut().score = if position.is_check() { mated_at(0) } else { 0 };
        return tree.memory;
    }
    let mut score = 0;
    for depth in 1..=last_depth {
        // A narrow window around the last score is quicker, and is widened if it misses.
        let mut margin = if depth < 4 { 2 * INFINITE } else { 14 };
        let (alpha, beta) = ((score - margin).max(-INFINITE), (score + margin).min(INFINITE));
        let mut task = Task { alpha, beta, depth: depth as i32, ply: 0, expects_cut: false };
        tree.horizon = depth as usize;
        loop {
            let Some(found) = tree.search(&position, task).await else {
                return tree.memory;
            };
            (score, margin) = (found, margin + margin / 2);
            if score <= task.alpha {
                task.beta = (task.alpha + task.beta) / 2 + 1;
                (task.alpha, task.depth) = ((score - margin).max(-INFINITE), depth as i32);
            } else if score >= task.beta {
                // A move that is better than expected needs less proof.
                task.beta = (score + margin).min(INFINITE);
                task.depth = (task.depth - 1).max(depth as i32 - 2);
            } else {
                break;
            }
        }
        tree.meter.report.borrow_mut().depth = depth;
        // Reductions can hide a quicker mate, so the search goes well past one before it stops.
        if is_mate(score) && depth as i32 > 2 * (MATE - score.abs()) + 2 {
            break;
        }
    }
    tree.memory
}

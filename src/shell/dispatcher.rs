//! Carries the bots' jobs to the worker and back, or does them between frames if there is none.

use crate::bots::jobs::Jobs;
use crate::bots::worker::Worker;
use crate::platform::{self, Input};

/// A few milliseconds' worth.
const SLICES_A_FRAME: u32 = 12;

#[derive(Default)]
pub struct Dispatcher {
    stand_in: Option<Worker>,
    /// Whether it worked in the last frame. The screens see its last answer only in the next.
    has_worked: bool,
}

impl Dispatcher {
    /// Says whether the input was the worker's.
    pub fn hear(&mut self, input: &Input, jobs: &Jobs) -> bool {
        match input {
            Input::WorkerReplied(reply) => jobs.receive(reply),
            Input::WorkerFailed => {
                self.stand_in = Some(Worker::default());
                jobs.ask_again();
            }
            _ => return false,
        }
        true
    }

    /// Returns what is to be sent to the worker.
    pub fn end_frame(&mut self, jobs: &Jobs) -> Option<Vec<u8>> {
        let orders = jobs.take_orders();
        let Some(worker) = &mut self.stand_in else { return orders };
        orders.into_iter().for_each(|orders| worker.obey(&orders));
        self.has_worked = worker.is_busy();
        (0..SLICES_A_FRAME).filter_map(|_| worker.work()).for_each(|reply| jobs.receive(&reply));
        None
    }

    pub fn needs_frames(&self) -> bool {
        self.has_worked
    }
}

/// What a thread or a Web Worker runs.
pub fn new_worker() -> Box<dyn platform::Service> {
    Box::new(Worker::default())
}

impl platform::Service for Worker {
    fn receive(&mut self, message: &[u8]) {
        self.obey(message);
    }

    fn step(&mut self, reply: &mut dyn FnMut(Vec<u8>)) -> bool {
        self.work().into_iter().for_each(reply);
        self.is_busy()
    }
}

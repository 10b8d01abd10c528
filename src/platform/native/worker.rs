//! The thread that runs a [`Service`](crate::platform::Service).

use std::sync::mpsc::{self, Receiver, Sender};
use std::{panic, thread};

use super::system::Waker;
use crate::platform::service::NewService;
use crate::platform::{Input, NewBand};

pub struct Worker {
    /// From the first message on.
    messages: Option<Sender<Vec<u8>>>,
    inputs: Sender<Input>,
    waker: Waker,
}

impl Worker {
    pub(super) fn new(inputs: Sender<Input>, waker: Waker) -> Worker {
        Worker { messages: None, inputs, waker }
    }

    /// The first message starts it.
    pub fn send(&mut self, message: Vec<u8>, new: NewService) {
        let (inputs, waker) = (self.inputs.clone(), self.waker.clone());
        let tell = move |input| {
            _ = inputs.send(input);
            waker.wake();
        };
        let messages = self.messages.get_or_insert_with(|| {
            let ((sender, receiver), tell_too) = (mpsc::channel(), tell.clone());
            let run = move || {
                if panic::catch_unwind(panic::AssertUnwindSafe(|| serve(new, &receiver, &tell_too)))
                    .is_err()
                {
                    tell_too(Input::WorkerFailed);
                }
            };
            if thread::Builder::new().name("worker".into()).spawn(run).is_err() {
                tell(Input::WorkerFailed);
            }
            sender
        });
        _ = messages.send(message);
    }
}

fn serve(new: NewService, messages: &Receiver<Vec<u8>>, tell: &dyn Fn(Input)) {
    let mut service = new();
    for first in messages {
        service.receive(&first);
        while service.step(&mut |reply| tell(Input::WorkerReplied(reply))) {
            messages.try_iter().for_each(|message| service.receive(&message));
        }
    }
}

/// A thread needs no program of its own.
pub fn serve_if_worker(_new: NewService, _new_band: NewBand) -> bool {
    false
}

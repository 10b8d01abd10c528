//! The game's side of the bots: questions go out, and answers come back whenever they are ready.

use std::cell::{Cell, OnceCell, RefCell};
use std::marker::PhantomData;
use std::rc::{Rc, Weak};

use serde::{Deserialize, Serialize};

use super::thinking::{Thinking, Topic, decide, from_bytes, to_bytes};

/// Each is about the job of that number.
#[derive(Deserialize, Serialize)]
pub(super) enum Order {
    Begin(u32, Topic, Vec<u8>),
    Hurry(u32),
    Cancel(u32),
}

#[derive(Deserialize, Serialize)]
pub(super) struct Reply {
    pub number: u32,
    pub answer: Vec<u8>,
}

/// One question, until it is answered. Dropping it cancels the thinking.
pub struct Job<T>(Rc<Slot>, PhantomData<T>);

#[derive(Default)]
struct Slot {
    answer: OnceCell<Vec<u8>>,
    is_hurried: Cell<bool>,
}

impl<T: Thinking> Job<T> {
    pub fn answer(&self) -> Option<T::Answer> {
        self.0.answer.get().map(|bytes| from_bytes(bytes))
    }

    /// Asks for the best that has been found so far.
    pub fn hurry(&self) {
        self.0.is_hurried.set(true);
    }
}

struct Open {
    number: u32,
    topic: Topic,
    question: Vec<u8>,
    slot: Weak<Slot>,
    is_sent: bool,
}

/// The questions that wait for an answer. A clone shares them.
#[derive(Clone, Default)]
pub struct Jobs {
    open: Rc<RefCell<Vec<Open>>>,
    asked: Rc<Cell<u32>>,
    answers_at_once: bool,
}

impl Jobs {
    /// For commands, which have no frame to keep up and want the same game on every run.
    pub fn answered_at_once() -> Jobs {
        Jobs { answers_at_once: true, ..Jobs::default() }
    }

    pub fn ask<T: Thinking>(&self, question: T::Question) -> Job<T> {
        let slot = Rc::new(Slot::default());
        if self.answers_at_once {
            _ = slot.answer.set(to_bytes(&decide::<T>(question)));
        } else {
            let number = self.asked.replace(self.asked.get().wrapping_add(1));
            let (question, slot) = (to_bytes(&question), Rc::downgrade(&slot));
            self.open.borrow_mut().push(Open {
                number,
                topic: T::TOPIC,
                question,
                slot,
                is_sent: false,
            });
        }
        Job(slot, PhantomData)
    }

    /// What the worker has yet to be told, if anything.
    pub fn take_orders(&self) -> Option<Vec<u8>> {
        let mut orders = Vec::new();
        self.open.borrow_mut().retain_mut(|open| {
            let Some(slot) = open.slot.upgrade() else {
                orders.extend(open.is_sent.then_some(Order::Cancel(open.number)));
                return false;
            };
            if !std::mem::replace(&mut open.is_sent, true) {
                orders.push(Order::Begin(open.number, open.topic, open.question.clone()));
            }
            orders.extend(slot.is_hurried.take().then_some(Order::Hurry(open.number)));
            true
        });
        (!orders.is_empty()).then(|| to_bytes(&orders))
    }

    pub fn receive(&self, reply: &[u8]) {
        let Reply { number, answer } = from_bytes(reply);
        let mut open = self.open.borrow_mut();
        if let Some(slot) = open
            .extract_if(.., |open| open.number == number)
            .next()
            .and_then(|open| open.slot.upgrade())
        {
            _ = slot.answer.set(answer);
        }
    }

    /// For a new worker, in place of one that has failed.
    pub fn ask_again(&self) {
        self.open.borrow_mut().iter_mut().for_each(|open| open.is_sent = false);
    }
}

//! The bots' side of the jobs. It is the same in a thread, in a Web Worker, and between frames.

use std::collections::VecDeque;

use super::jobs::{Order, Reply};
use super::thinking::{Thinking, Topic, from_bytes, to_bytes};
use super::{chess, puyo, puzzles, tetris, tictactoe};

/// Any [`Thinking`], with its answer as bytes.
trait Thought {
    fn go_on(&mut self) -> bool;
    fn conclude(self: Box<Self>) -> Vec<u8>;
}

impl<T: Thinking> Thought for T {
    fn go_on(&mut self) -> bool {
        self.think()
    }

    fn conclude(self: Box<Self>) -> Vec<u8> {
        to_bytes(&self.answer())
    }
}

fn begin(topic: Topic, question: &[u8]) -> Box<dyn Thought> {
    match topic {
        Topic::TetrisPlacement => Box::new(tetris::Choice::begin(from_bytes(question))),
        Topic::TetrisVerdict => Box::new(tetris::Judge::begin(from_bytes(question))),
        Topic::TetrisChance => Box::new(tetris::perfect::Odds::begin(from_bytes(question))),
        Topic::TetrisSolutions => Box::new(tetris::perfect::Survey::begin(from_bytes(question))),
        Topic::PuyoPlacement => Box::new(puyo::Choice::begin(from_bytes(question))),
        Topic::PuyoVerdict => Box::new(puyo::Judge::begin(from_bytes(question))),
        Topic::ChessVerdict => Box::new(chess::Annotator::begin(from_bytes(question))),
        Topic::ChessMove => Box::new(chess::Search::begin(from_bytes(question))),
        Topic::ChessLines => Box::new(chess::Lines::begin(from_bytes(question))),
        Topic::TicTacToeMove => Box::new(tictactoe::Choice::begin(from_bytes(question))),
        Topic::Puzzle => Box::new(puzzles::Setter::begin(from_bytes(question))),
    }
}

struct Task {
    number: u32,
    topic: Topic,
    question: Vec<u8>,
    /// From its first slice on.
    thought: Option<Box<dyn Thought>>,
    is_hurried: bool,
}

/// It gives each job a slice in turn, so that a long one holds up no other.
#[derive(Default)]
pub struct Worker(VecDeque<Task>);

impl Worker {
    /// Takes what [`Jobs::take_orders`](super::jobs::Jobs::take_orders) gave.
    pub fn obey(&mut self, orders: &[u8]) {
        for order in from_bytes::<Vec<Order>>(orders) {
            match order {
                Order::Begin(number, topic, question) => self.0.push_back(Task {
                    number,
                    topic,
                    question,
                    thought: None,
                    is_hurried: false,
                }),
                Order::Hurry(number) => {
                    self.0.iter_mut().for_each(|task| task.is_hurried |= task.number == number)
                }
                Order::Cancel(number) => self.0.retain(|task| task.number != number),
            }
        }
    }

    pub fn is_busy(&self) -> bool {
        !self.0.is_empty()
    }

    /// Does one slice, and returns the reply if that ended a job.
    pub fn work(&mut self) -> Option<Vec<u8>> {
        let mut task = self.0.pop_front()?;
        let mut thought = task.thought.take().unwrap_or_else(|| begin(task.topic, &task.question));
        if thought.go_on() || task.is_hurried {
            return Some(to_bytes(&Reply { number: task.number, answer: thought.conclude() }));
        }
        self.0.push_back(Task { thought: Some(thought), ..task });
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bots::jobs::{Job, Jobs};
    use crate::bots::thinking::decide;
    use crate::rules::chess::{Game, Position};
    use crate::rules::random::Seed;

    fn question(level: u32) -> chess::Question {
        let position: Position =
            crate::formats::fen::read("r3k2r/5ppp/2n5/3pP3/8/2N5/5PP1/R3K2R w - - 0 30").unwrap();
        chess::Question::new(&Game::new(position), level, Seed(1))
    }

    /// Passes the messages, and returns the slices that the worker did, up to `most`.
    fn run(jobs: &Jobs, worker: &mut Worker, most: usize) -> usize {
        jobs.take_orders().into_iter().for_each(|orders| worker.obey(&orders));
        let slice = |_: &usize| {
            worker.is_busy().then(|| worker.work().map(|reply| jobs.receive(&reply))).is_some()
        };
        (0..most).take_while(slice).count()
    }

    #[test]
    fn a_short_job_overtakes_a_long_one_and_each_gets_its_own_answer() {
        let (jobs, mut worker) = (Jobs::default(), Worker::default());
        let [long, short]: [Job<chess::Search>; 2] = [7, 1].map(|level| jobs.ask(question(level)));
        run(&jobs, &mut worker, 8);
        assert_eq!(
            (long.answer(), short.answer()),
            (None, Some(decide::<chess::Search>(question(1))))
        );
        run(&jobs, &mut worker, usize::MAX);
        assert_eq!(long.answer(), Some(decide::<chess::Search>(question(7))));
    }

    #[test]
    fn a_dropped_job_stops_and_a_hurried_one_answers_in_one_slice() {
        let (jobs, mut worker) = (Jobs::default(), Worker::default());
        let [dropped, hurried]: [Job<chess::Search>; 2] =
            [8, 8].map(|level| jobs.ask(question(level)));
        assert_eq!(run(&jobs, &mut worker, 10), 10);
        drop(dropped);
        hurried.hurry();
        assert_eq!(run(&jobs, &mut worker, 10), 1);
        assert!(hurried.answer().flatten().is_some());
    }

    #[test]
    fn a_new_worker_takes_over_what_a_failed_one_left() {
        let jobs = Jobs::default();
        let job = jobs.ask::<chess::Search>(question(7));
        run(&jobs, &mut Worker::default(), 2);
        jobs.ask_again();
        run(&jobs, &mut Worker::default(), usize::MAX);
        assert_eq!(job.answer(), Some(decide::<chess::Search>(question(7))));
    }
}

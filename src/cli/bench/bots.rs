//! `quadcade bench bots`: how long each bot takes over fixed questions. The browser's benchmark
//! gives its worker the same orders.

use std::time::Instant;

use data_encoding::BASE64;
use nanoserde::SerJson;

use super::{Fault, hundredths};
use crate::bots::jobs::{Job, Jobs};
use crate::bots::thinking::{Thinking, decide};
use crate::bots::worker::Worker;
use crate::bots::{chess, puyo, tetris};
use crate::rules::random::Seed;
use crate::rules::{self, Button};

const QUESTIONS: usize = 12;

#[derive(SerJson)]
struct Record {
    bot: String,
    ms: f64,
    /// For each question, in base 64.
    orders: Vec<String>,
    replies: Vec<String>,
}

pub(super) fn run() -> Result<String, Fault> {
    let records = [
        time::<tetris::Choice>("Tetris", tetris_questions()),
        time::<puyo::Choice>("Puyo", puyo_questions()),
        time::<chess::Search>("Chess", chess_questions()),
    ];
    Ok(records.map(|record| record.serialize_json() + "\n").concat())
}

fn time<T: Thinking>(bot: &str, questions: Vec<T::Question>) -> Record {
    let (jobs, mut worker, began) = (Jobs::default(), Worker::default(), Instant::now());
    let (mut orders, mut replies) = (Vec::new(), Vec::new());
    for question in questions {
        let job: Job<T> = jobs.ask(question);
        let sent = jobs.take_orders().unwrap_or_default();
        worker.obey(&sent);
        orders.push(BASE64.encode(&sent));
        while job.answer().is_none() {
            let Some(reply) = worker.work() else { continue };
            jobs.receive(&reply);
            replies.push(BASE64.encode(&reply));
        }
    }
    Record {
        bot: bot.to_owned(),
        ms: hundredths(1000.0 * began.elapsed().as_secs_f64()),
        orders,
        replies,
    }
}

/// Each game's questions come from a stretch of the bot's own play, past the opening.
fn tetris_questions() -> Vec<tetris::Question> {
    let mut game =
        rules::tetris::Game::new(rules::tetris::Setup::new(rules::tetris::Mode::Dig, Seed(1)));
    let next = |_| {
        let question = tetris::Question {
            situation: tetris::Situation::of(&game),
            aim: tetris::Aim::Attack,
            nodes: 200_000,
        };
        let ranked = decide::<tetris::Choice>(tetris::Question { nodes: 1000, ..question.clone() });
        ranked.into_iter().any(|best| tetris::place(&mut game, best));
        question
    };
    (0..QUESTIONS).map(next).collect()
}

fn puyo_questions() -> Vec<puyo::Question> {
    let mut game =
        rules::puyo::Game::new(rules::puyo::Setup::new(rules::puyo::Mode::Practice, Seed(1)));
    let next = |_| {
        let (question, mut glance) =
            puyo::Question::hint(&game).zip(puyo::Question::hint(&game))?;
        glance.nodes = 2000;
        let (_, taps) = puyo::first_in_reach(&decide::<puyo::Choice>(glance), &game, 0)?;
        taps.iter()
            .chain(&[Button::HardDrop])
            .flat_map(|button| button.tap())
            .for_each(|change| game.apply(change));
        while game.piece().is_none() && !game.is_lost() {
            game.tick();
        }
        Some(question)
    };
    (0..2 * QUESTIONS).filter_map(next).skip(QUESTIONS).collect()
}

fn chess_questions() -> Vec<chess::Question> {
    let mut game = rules::chess::Game::new(rules::chess::Position::start());
    let next = |_| {
        game.play(decide::<chess::Search>(chess::Question::new(&game, 6, Seed(1)))?);
        Some(chess::Question::new(&game, *chess::LEVELS.end(), Seed(1)))
    };
    (0..3 * QUESTIONS).filter_map(next).skip(2 * QUESTIONS).collect()
}

//! What every bot has in common: an observation in, slices of thought, and a decision out.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Tells a worker which bot a question is for.
#[derive(Clone, Copy, Deserialize, Serialize)]
pub enum Topic {
    TetrisPlacement,
    TetrisVerdict,
    TetrisSolutions,
    TetrisChance,
    PuyoPlacement,
    PuyoVerdict,
    ChessVerdict,
    ChessMove,
    ChessLines,
    TicTacToeMove,
    Puzzle,
}

pub trait Thinking: 'static {
    const TOPIC: Topic;
    /// All that it is told. It travels as bytes, so a bot can't look at the game itself.
    type Question: Serialize + DeserializeOwned;
    type Answer: Serialize + DeserializeOwned;

    fn begin(question: Self::Question) -> Self;

    /// Thinks for a fixed number of nodes, which take a small part of a frame. Says whether it is
    /// done.
    fn think(&mut self) -> bool;

    /// The best that it has found, done or not.
    fn answer(self) -> Self::Answer;
}

/// The answer, worked out here and now.
pub fn decide<T: Thinking>(question: T::Question) -> T::Answer {
    let mut thinking = T::begin(question);
    while !thinking.think() {}
    thinking.answer()
}

pub(super) fn to_bytes(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("a message is plain data")
}

/// Both ends are the same build, so no message comes from outside.
pub(super) fn from_bytes<T: DeserializeOwned>(bytes: &[u8]) -> T {
    postcard::from_bytes(bytes).expect("this build wrote it")
}

//! The game that the bot has been told of, and its thoughts about it.

use super::messages::{FromBot, MoveInfo, to_json};
use super::moves;
use super::request::{MAX_QUEUE, Start};
use super::terms::Terms;
use crate::bots::tetris::{Choice, Hold, Placement, Question, Situation};
use crate::bots::thinking::Thinking;
use crate::rules::tetris::Kind;

/// A `suggest` that comes right after a change still gets this much thought.
const LEAST_NODES: u32 = 3000;
/// For a frontend whose rules don't allow the best move.
const MOST_MOVES: usize = 8;

/// The reason and the detail of an `error` message.
pub type Refusal = (&'static str, String);

pub struct Table {
    question: Question,
    has_bags: bool,
    /// Begun at the first thought, since a move and its new pieces come as several messages.
    choice: Option<Choice>,
}

impl Table {
    pub fn new(Start { situation, has_bags }: Start, Terms { aim, conditions }: Terms) -> Table {
        let hold = if conditions.rules.has_hold() { Hold::Now } else { Hold::Never };
        let question = Question {
            situation: Situation { conditions, hold, ..situation },
            aim,
            nodes: u32::MAX,
        };
        Table { question, has_bags, choice: None }
    }

    fn choice(&mut self) -> &mut Choice {
        self.choice.get_or_insert_with(|| Choice::begin(self.question.clone()))
    }

    /// Says whether there is more to think about.
    pub fn think(&mut self) -> bool {
        !self.choice().think()
    }

    pub fn suggestion(&mut self) -> String {
        while self.choice().nodes() < LEAST_NODES && self.think() {}
        let moves = self.choice().ranked().into_iter().take(MOST_MOVES).map(moves::write);
        let move_info = MoveInfo { nodes: self.choice().nodes() };
        to_json(&FromBot::Suggestion { moves: moves.collect(), move_info })
    }

    pub fn play(&mut self, placement: Placement) -> Result<(), Refusal> {
        self.question
            .situation
            .play(placement)
            .map_err(|cause| ("illegal_move", cause.to_owned()))?;
        self.choice = None;
        Ok(())
    }

    pub fn add(&mut self, kind: Kind) -> Result<(), Refusal> {
        let Situation { queue, bag, .. } = &mut self.question.situation;
        if queue.len() >= MAX_QUEUE {
            return Err(("out_of_order", format!("the queue already has {MAX_QUEUE} pieces")));
        }
        queue.push(kind);
        if self.has_bags && bag.is_empty() {
            bag.extend(Kind::ALL);
        }
        bag.retain(|&left| left != kind);
        self.choice = None;
        Ok(())
    }
}

//! Where to put one piece: a turn of the computer's, or a hint.

use serde::{Deserialize, Serialize};

use super::aims::Aim;
use super::openers;
use super::search::Search;
use super::situation::Situation;
use super::spot::Placement;
use crate::bots::thinking::{Thinking, Topic};

pub(super) const NODES_A_SLICE: u32 = 1000;
/// A player with a smaller budget knows no openers.
const NODES_FOR_OPENERS: u32 = 2000;

#[derive(Clone, Deserialize, Serialize)]
pub struct Question {
    pub situation: Situation,
    pub aim: Aim,
    pub nodes: u32,
}

pub struct Choice {
    question: Question,
    opening: Option<Placement>,
    search: Search,
}

impl Choice {
    /// The placements that it has judged.
    pub fn nodes(&self) -> u32 {
        self.search.nodes()
    }

    /// The best placement so far, and then the others as they look at a glance. They are for when
    /// the best can't be reached.
    pub fn ranked(&self) -> Vec<Placement> {
        let best = self.opening.or_else(|| self.search.best());
        let others = Search::glance(&self.question.situation, self.question.aim.values());
        best.into_iter().chain(others.into_iter().filter(|&other| Some(other) != best)).collect()
    }
}

impl Thinking for Choice {
    const TOPIC: Topic = Topic::TetrisPlacement;
    type Question = Question;
    type Answer = Vec<Placement>;

    fn begin(question: Question) -> Choice {
        let Question { situation, aim, nodes } = &question;
        let knows_openers = *nodes >= NODES_FOR_OPENERS && *aim == Aim::Attack;
        let opening = knows_openers.then(|| openers::next(situation)).flatten();
        Choice { opening, search: Search::new(situation, aim.values()), question }
    }

    fn think(&mut self) -> bool {
        let left = self.question.nodes.saturating_sub(self.nodes());
        self.opening.is_some()
            || !self.search.think(left.min(NODES_A_SLICE))
            || left <= NODES_A_SLICE
    }

    fn answer(self) -> Vec<Placement> {
        self.ranked()
    }
}

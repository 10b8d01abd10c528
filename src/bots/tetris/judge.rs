//! How a placement that was played compares with the best one.

use serde::{Deserialize, Serialize};

use super::aims::Aim;
use super::choice::NODES_A_SLICE;
use super::search::Search;
use super::situation::Situation;
use super::spot::Placement;
use crate::bots::thinking::{Thinking, Topic};

/// The placements that each of a judge's two searches looks at.
const NODES_A_SEARCH: u32 = 10_000;

/// What a judge finds. Worths are in the units of an [`Aim`].
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub struct Verdict {
    /// What the position was worth with the best play.
    pub worth: i32,
    /// The best placement, which is the one played if that lost nothing.
    pub best: Placement,
    /// How much of the worth the played one gave up.
    pub loss: i32,
}

/// Searches for the best placement and, if that is another, as hard again after the one played.
pub struct Judge {
    question: (Situation, Aim, Placement),
    search: Search,
    /// The first search's choice and its worth, once that has ended.
    rival: Option<(Placement, i32)>,
}

impl Thinking for Judge {
    const TOPIC: Topic = Topic::TetrisVerdict;
    /// The situation at the piece's entry, before any hold, and the placement that was played.
    type Question = (Situation, Aim, Placement);
    type Answer = Verdict;

    fn begin(question: Self::Question) -> Judge {
        Judge { search: Search::new(&question.0, question.1.values()), question, rival: None }
    }

    fn think(&mut self) -> bool {
        if self.search.think(NODES_A_SLICE) && self.search.nodes() < NODES_A_SEARCH {
            return false;
        }
        let (situation, aim, played) = &self.question;
        let Some(best) = self.search.best().filter(|best| self.rival.is_none() && best != played)
        else {
            return true;
        };
        self.rival = Some((best, self.search.worth()));
        self.search = Search::after(situation, aim.values(), *played);
        false
    }

    fn answer(self) -> Verdict {
        let worth = self.search.worth();
        match self.rival {
            Some((best, more)) if more > worth => Verdict { worth: more, best, loss: more - worth },
            _ => Verdict { worth, best: self.question.2, loss: 0 },
        }
    }
}

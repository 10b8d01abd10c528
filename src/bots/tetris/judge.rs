//! How a placement that was played compares with the best one.

use serde::{Deserialize, Serialize};

use super::aims::Aim;
use super::choice::NODES_A_SLICE;
use super::levels::Level;
use super::openers;
use super::search::Search;
use super::situation::Situation;
use super::spot::Placement;
use crate::bots::thinking::{Thinking, Topic};

/// The placements that each search looks at: for every move, and for one that seems to lose.
const GLANCE_NODES: u32 = 2500;
const CLOSER_NODES: u32 = 15_000;

/// What a judge finds. Worths are in the units of an [`Aim`].
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Verdict {
    /// What the position was worth with the best play.
    pub worth: i32,
    /// That play, which starts with the placement that was made if that lost nothing.
    pub line: Vec<Placement>,
    /// How much of the worth the played one gave up.
    pub loss: i32,
    /// Whether it is a sound move for points, in a mode that only asks to survive.
    pub builds_for_score: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    Glance,
    Closer,
    ForScore,
}

/// Each look searches for the best placement and, if that is another, again after the one
/// played. Only a loss gets the next look.
pub struct Judge {
    question: (Situation, Aim, Placement),
    look: Look,
    search: Search,
    /// This look's first search, once that has ended.
    rival: Option<Verdict>,
    verdict: Verdict,
}

impl Judge {
    fn aim(&self) -> Aim {
        if self.look == Look::ForScore { Aim::Score } else { self.question.1 }
    }

    /// Takes in what a look has found, and says whether another is called for.
    fn next_look(&mut self, found: Verdict) -> Option<Look> {
        let (situation, aim, played) = &self.question;
        let is_a_loss = found.loss >= self.aim().margin_of_error();
        if self.look == Look::ForScore {
            self.verdict.builds_for_score = !is_a_loss;
            return None;
        }
        self.verdict = found;
        match self.look {
            _ if !is_a_loss => None,
            // An opener leaves gaps that pay only beyond the previews.
            Look::Glance if *aim != Aim::Speed && openers::next(situation) == Some(*played) => {
                self.verdict.loss = 0;
                None
            }
            Look::Glance => Some(Look::Closer),
            _ => (*aim == Aim::Survival).then_some(Look::ForScore),
        }
    }
}

impl Thinking for Judge {
    const TOPIC: Topic = Topic::TetrisVerdict;
    /// The situation at the piece's entry, before any hold, and the placement that was played.
    type Question = (Situation, Aim, Placement);
    type Answer = Verdict;

    fn begin(question: Self::Question) -> Judge {
        let search = Search::new(&question.0, question.1.values());
        Judge { question, look: Look::Glance, search, rival: None, verdict: Verdict::default() }
    }

    fn think(&mut self) -> bool {
        let nodes = match (self.look, self.aim(), &self.rival) {
            // What the top level would play is no fault.
            (Look::Closer, Aim::Attack, None) => Level::numbered(Level::HIGHEST).nodes,
            (Look::Closer, ..) => CLOSER_NODES,
            _ => GLANCE_NODES,
        };
        if self.search.think(NODES_A_SLICE.min(nodes - self.search.nodes().min(nodes)))
            && self.search.nodes() < nodes
        {
            return false;
        }
        let (line, worth, played) = (self.search.line(), self.search.worth(), self.question.2);
        let found = match self.rival.take() {
            None if line.first().is_some_and(|&best| best != played) => {
                self.rival = Some(Verdict { worth, line, ..Verdict::default() });
                self.search = Search::after(&self.question.0, self.aim().values(), played);
                return false;
            }
            Some(rival) if rival.worth > worth => Verdict { loss: rival.worth - worth, ..rival },
            _ => Verdict { worth, line, ..Verdict::default() },
        };
        let Some(look) = self.next_look(found) else { return true };
        self.look = look;
        self.search = Search::new(&self.question.0, self.aim().values());
        false
    }

    fn answer(self) -> Verdict {
        self.verdict
    }
}

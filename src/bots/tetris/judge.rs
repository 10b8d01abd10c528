//! How a placement that was played compares with the best one.

use super::aims::Aim;
use super::search::Search;
use super::situation::Situation;
use super::spot::Placement;

/// The placements that each of a judge's two searches looks at.
const NODES_A_SEARCH: u32 = 10_000;

/// What a judge finds. Worths are in the units of an [`Aim`].
#[derive(Clone, Copy, Debug, PartialEq)]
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
    search: Search,
    played: Placement,
    nodes_left: u32,
    /// The first search's choice and its worth, once that has ended.
    rival: Option<(Placement, i32)>,
}

impl Judge {
    /// `situation` is that of the piece's entry, before any hold.
    pub fn new(situation: &Situation, aim: Aim, played: Placement) -> Judge {
        let search = Search::new(situation, aim.values());
        Judge { search, played, nodes_left: NODES_A_SEARCH, rival: None }
    }

    /// Looks at about `nodes` more placements. The verdict doesn't depend on the size of the slices.
    pub fn think(&mut self, nodes: u32) -> Option<Verdict> {
        let slice = nodes.min(self.nodes_left);
        let done = self.search.think(slice);
        self.nodes_left = if done < slice { 0 } else { self.nodes_left.saturating_sub(done) };
        if self.nodes_left > 0 {
            return None;
        }
        let worth = self.search.worth();
        match (self.rival, self.search.best()) {
            (None, Some(best)) if best != self.played => {
                (self.rival, self.nodes_left) = (Some((best, worth)), NODES_A_SEARCH);
                self.search.restrict(&[self.played]);
                None
            }
            (Some((best, more)), _) if more > worth => {
                Some(Verdict { worth: more, best, loss: more - worth })
            }
            _ => Some(Verdict { worth, best: self.played, loss: 0 }),
        }
    }
}

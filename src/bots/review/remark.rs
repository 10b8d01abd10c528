//! What a review says of one move, in terms that all games share.

use super::reason::Reason;

/// Where a move stands in its game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub seat: usize,
    /// As a player counts it: the piece, the pair, or the move of chess.
    pub number: u32,
    /// The seat's further moves in this round.
    pub left: u32,
    /// Whether the seat lost this round.
    pub is_lost: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Mark {
    pub fn of(loss: f32) -> Mark {
        match loss {
            ..5.0 => Mark::Good,
            ..10.0 => Mark::Inaccuracy,
            ..15.0 => Mark::Mistake,
            _ => Mark::Blunder,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Remark {
    pub place: Place,
    /// How well its player stood before it, from 0 to 100. In chess it is the winning chance.
    pub standing: f32,
    /// How many of those points it gave up.
    pub loss: f32,
    /// How fine a moment it was, or 0 for an ordinary one.
    pub merit: u32,
    /// Every fault and every fine moment has one.
    pub reason: Option<Reason>,
    /// Whether it came so near a top-out that the game was lost before it.
    pub is_too_late: bool,
}

impl Remark {
    pub fn mark(&self) -> Mark {
        Mark::of(self.loss)
    }

    pub fn is_fault(&self) -> bool {
        self.mark() > Mark::Good && self.reason.is_some()
    }
}

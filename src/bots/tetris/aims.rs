//! What the bot plays for.

use super::spot::Spot;
use super::state::{State, Yield};
use super::terms::Weights;
use super::weights::TUNED;

/// What a lost game costs. Nothing that a search can gain comes near it.
pub const LOST: i32 = 20_000;

/// What a game is played for. In each, 100 is about the worth of a line sent or of a small slip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Garbage sent, with room left for what comes back.
    Attack,
    /// A low stack with no holes.
    Survival,
    /// Lines soon, by plain drops: a sprint or a dig.
    Speed,
    /// Points.
    Score,
}

/// What one lock earns, and what the stack that it leaves costs. These say what is wanted; the
/// [`Weights`] are fitted to foretell them.
#[derive(Clone, Copy, Debug)]
pub struct Rewards {
    pub attack: i32,
    pub fifty_points: i32,
    /// The cost of a placement that needs a soft drop.
    pub tuck: i32,
    /// The cost of each row of the stack's height.
    pub row: i32,
    /// The cost of each row with a hole.
    pub holed_row: i32,
    /// Rows above this height cost their square, times `peril` quarters.
    pub safe_height: i32,
    pub peril: i32,
}

/// All that a search judges by.
#[derive(Clone, Debug)]
pub struct Values {
    pub rewards: Rewards,
    pub weights: Weights,
}

#[rustfmt::skip]
const REWARDS: [Rewards; 4] = [
    Rewards { attack: 100, fifty_points: 0, tuck: 0, row: 0, holed_row: 0, safe_height: 6, peril: 4 },
    Rewards { attack: 0, fifty_points: 0, tuck: 5, row: 3, holed_row: 15, safe_height: 5, peril: 4 },
    Rewards { attack: 0, fifty_points: 0, tuck: 50, row: 4, holed_row: 12, safe_height: 10, peril: 4 },
    Rewards { attack: 0, fifty_points: 14, tuck: 0, row: 0, holed_row: 0, safe_height: 10, peril: 6 },
];

impl Aim {
    pub fn values(self) -> Values {
        Values { rewards: REWARDS[self as usize], weights: TUNED[self as usize] }
    }
}

impl Rewards {
    /// For the lock of `spot`, which made `after` out of `before`.
    #[inline]
    pub fn of(&self, before: &State, spot: Spot, made: Yield, after: &State) -> i32 {
        // Only the middle can block a new piece, so the sides may stand a little higher.
        let height = after.board.middle_height().max(after.board.height() - 2) + after.threat();
        let too_high = (height - self.safe_height).max(0);
        let mut reward = self.attack * i32::from(made.attack)
            + self.fifty_points * i32::from(made.fifties)
            - self.row * height
            - self.peril * too_high * too_high / 4;
        if self.tuck != 0 && before.board.has_roof_over(spot) {
            reward -= self.tuck;
        }
        if self.holed_row != 0 {
            reward -= self.holed_row * after.board.holed_rows().count_ones() as i32;
        }
        if after.is_lost_by(spot) { reward - LOST } else { reward }
    }
}

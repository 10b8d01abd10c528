//! What the bot plays for.

use fearless_simd::Simd;
use serde::{Deserialize, Serialize};

use super::board::Outline;
use super::rival::Rival;
use super::spot::Spot;
use super::state::{State, Yield};
use crate::rules::tetris::{Mode, Rules};

/// What a lost game costs. Nothing that a search can gain comes near it.
pub const LOST: i32 = 20_000;
/// A row sent counts for more once the rival would have less room than this.
const TIGHT_ROOM: i32 = 6;

/// What a game is played for. In each, 100 is about the worth of a line sent or of a small slip.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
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
/// network is fitted to foretell them.
#[derive(Clone, Copy, Debug)]
pub struct Rewards {
    attack: i32,
    fifty_points: i32,
    /// The cost of a placement that needs a soft drop.
    tuck: i32,
    /// The cost of each row of the stack's height.
    row: i32,
    /// The cost of each row with a hole.
    holed_row: i32,
    /// Rows above this height cost their square, times `peril` quarters.
    safe_height: i32,
    peril: i32,
    /// The rows that can be sent before the rival is short of room.
    rivals_ease: i32,
}

const NOTHING: Rewards = Rewards {
    attack: 0,
    fifty_points: 0,
    tuck: 0,
    row: 0,
    holed_row: 0,
    safe_height: 10,
    peril: 4,
    rivals_ease: 255,
};

impl Aim {
    /// What a game is played for.
    pub fn of(mode: Mode, rules: &Rules) -> Aim {
        match mode {
            Mode::Computer | Mode::TwoPlayers => Aim::Attack,
            _ if rules.is_timed() => Aim::Speed,
            Mode::Ultra | Mode::Daily | Mode::Practice => Aim::Score,
            _ if rules.time_limit().is_some() => Aim::Score,
            _ => Aim::Survival,
        }
    }

    /// In stored drills.
    pub fn name(self) -> &'static str {
        ["attack", "survival", "speed", "score"][self as usize]
    }

    pub fn named(name: &str) -> Option<Aim> {
        [Aim::Attack, Aim::Survival, Aim::Speed, Aim::Score]
            .into_iter()
            .find(|aim| aim.name() == name)
    }

    /// How far two searches of one position often differ.
    pub fn margin_of_error(self) -> i32 {
        match self {
            Aim::Attack | Aim::Score => 60,
            Aim::Survival | Aim::Speed => 25,
        }
    }

    /// A rival in trouble is worth hitting now, and one with an attack in hand calls for room.
    pub(super) fn rewards(self, rival: Option<Rival>) -> Rewards {
        let usual = match self {
            Aim::Attack => Rewards { attack: 100, safe_height: 7, ..NOTHING },
            Aim::Survival => Rewards { tuck: 5, row: 3, holed_row: 15, safe_height: 5, ..NOTHING },
            Aim::Speed => Rewards { tuck: 50, row: 4, holed_row: 12, ..NOTHING },
            Aim::Score => Rewards { fifty_points: 14, peril: 6, ..NOTHING },
        };
        rival.map_or(usual, |Rival { room, menace }| Rewards {
            rivals_ease: room - TIGHT_ROOM,
            safe_height: usual.safe_height - menace / 2,
            ..usual
        })
    }
}

impl Rewards {
    /// For the lock of `spot`, which made `after` out of `before`.
    #[inline(always)]
    pub fn of<S: Simd>(
        &self,
        before: &State,
        spot: Spot,
        made: Yield,
        after: &State,
        outline: &Outline<S>,
    ) -> i32 {
        // Only the middle can block a new piece, so the sides may stand a little higher.
        let height = outline.middle_height.max(outline.height - 2) + after.threat();
        let too_high = (height - self.safe_height).max(0);
        let pressing = (i32::from(after.sent) - self.rivals_ease.max(before.sent.into())).max(0);
        let mut reward = self.attack * (made.attack + pressing)
            + self.fifty_points * made.points / 50
            - self.row * height
            - self.peril * too_high * too_high / 4;
        if self.tuck != 0 && before.board.has_roof_over(spot) {
            reward -= self.tuck;
        }
        if self.holed_row != 0 {
            reward -= self.holed_row * outline.holed_rows().count_ones() as i32;
        }
        reward
    }
}

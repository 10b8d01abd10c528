//! What a game counts besides its score.

use super::{Clear, Spin};

/// How a game has been played so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Figures {
    /// Pieces locked.
    pub pieces: u32,
    /// The tick on which the last of them locked.
    pub last_lock_at: u32,
    /// Presses, except a turn or a hold that was refused.
    pub presses: u32,
    /// Pieces that took more moves and turns than they needed.
    pub faults: u32,
    /// Clears of one, two, three and four lines, other than by a spin.
    pub clears: [u32; 4],
    /// Spins that cleared lines, minis included.
    pub spins: u32,
    /// Clears that left the field empty.
    pub perfect_clears: u32,
    /// The highest [`Clear::combo`].
    pub best_combo: u32,
    /// The sum of [`Clear::attack`].
    pub attack: u32,
    /// Rows of garbage cleared.
    pub garbage: u32,
    /// The tick of the last clear.
    pub last_clear_at: u32,
    /// The ticks in a timed mode, or else the score, at each of the first fifteen marks: see
    /// [`Rules::split_every`](super::Rules::split_every).
    pub splits: Vec<u64>,
}

impl Figures {
    pub(super) const MOST_SPLITS: u32 = 15;

    pub(super) fn count(&mut self, clear: &Clear) {
        match (clear.rows.len(), clear.spin) {
            (0, _) => return,
            (lines, Spin::None) => self.clears[lines.min(4) - 1] += 1,
            _ => self.spins += 1,
        }
        self.perfect_clears += u32::from(clear.perfect);
        self.best_combo = self.best_combo.max(clear.combo);
        self.attack += clear.attack;
        self.garbage += clear.garbage_rows();
        self.last_clear_at = self.last_lock_at;
    }
}

/// The counts that add up over rounds and games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Totals {
    pub ticks: u32,
    pub pieces: u32,
    pub lines: u32,
    pub presses: u32,
    pub faults: u32,
    pub attack: u32,
    pub garbage: u32,
}

impl Totals {
    /// Its fields in order.
    pub fn counts(self) -> [u32; 7] {
        [self.ticks, self.pieces, self.lines, self.presses, self.faults, self.attack, self.garbage]
    }

    /// From [`Totals::counts`].
    pub fn of([ticks, pieces, lines, presses, faults, attack, garbage]: [u32; 7]) -> Totals {
        Totals { ticks, pieces, lines, presses, faults, attack, garbage }
    }

    /// Each count joined with that of `other`, as by `u32::saturating_add`.
    #[must_use]
    pub fn joined(self, other: Totals, join: fn(u32, u32) -> u32) -> Totals {
        Totals::of(std::array::from_fn(|index| join(self.counts()[index], other.counts()[index])))
    }
}

//! The rows of garbage that a clear sends.

use super::{Feat, Rule, Rules, Spin};

/// In the league, the combos from which a clear sends at least 1, 2, 3 ... rows: ln(1 + 1.25 combo).
const LEAST_FROM_COMBO: [u32; 5] = [2, 6, 16, 43, 118];
/// The back-to-back bonuses in a row from which breaking the run sends a surge.
const SURGE_FROM: u32 = 4;

fn added(rows: u32, combo: u32, perfect: bool) -> u32 {
    if perfect { 10 } else { rows + [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5][combo.min(11) as usize] }
}

impl Rules {
    /// The rows that a clear of `lines` sends, before a surge, a perfect clear or the league's
    /// bonus for garbage.
    pub fn attack(&self, lines: usize, spin: Spin, back_to_back: bool, combo: u32) -> u32 {
        let rule = match (lines, spin) {
            (0, _) => return 0,
            (_, Spin::Full) => {
                [Rule::SpinSingle, Rule::SpinDouble, Rule::SpinTriple][lines.min(3) - 1]
            }
            _ => [Rule::Single, Rule::Double, Rule::Triple, Rule::Quad][lines.min(4) - 1],
        };
        let (rows, combo) = (self[rule] + u32::from(back_to_back), combo * self[Rule::Combos]);
        match self[Rule::Attack] {
            Rules::LEAGUE => (rows * (4 + combo) / 4)
                .max(LEAST_FROM_COMBO.partition_point(|&from| from <= combo) as u32),
            _ => added(rows, combo, false),
        }
    }

    /// Whether a clear begins or continues back to back.
    pub(crate) fn is_difficult(&self, lines: usize, spin: Spin, perfect: bool) -> bool {
        lines >= 4 || spin != Spin::None || perfect && self[Rule::Attack] == Rules::LEAGUE
    }

    /// Each has a hole of its own, and some are of no rows. `broken_run` is the back-to-back
    /// bonuses that this clear has ended.
    pub(crate) fn attacks(&self, feat: Feat, broken_run: u32) -> [u32; 5] {
        let rows = self.attack(feat.lines, feat.spin, feat.back_to_back, feat.combo);
        if self[Rule::Attack] != Rules::LEAGUE {
            return [added(rows, 0, feat.perfect), 0, 0, 0, 0];
        }
        let surge = if broken_run >= SURGE_FROM { broken_run } else { 0 };
        let third = (surge + 1) / 3;
        let bonus = u32::from(feat.has_garbage && self.is_difficult(feat.lines, feat.spin, false));
        [third, third, surge - 2 * third, rows + bonus, 5 * u32::from(feat.perfect)]
    }
}

//! The rows of garbage that a clear sends.

use super::{Clear, Rule, Rules, Spin};

/// In the league, the combos from which a clear sends at least 1, 2, 3 ... rows: ln(1 + 1.25 combo).
const LEAST_FROM_COMBO: [u32; 5] = [2, 6, 16, 43, 118];
/// The back-to-back bonuses in a row from which breaking the run sends a surge.
const SURGE_FROM: u32 = 4;

/// By the Guideline's own table, for the bots. `combo` is 0 for the first clear of a run.
pub(crate) fn guideline(
    lines: u32,
    spin: Spin,
    back_to_back: bool,
    combo: u32,
    perfect: bool,
) -> u32 {
    let rows = match (lines, spin) {
        (0, _) => return 0,
        (_, Spin::Full) => 2 * lines,
        (4.., _) => 4,
        _ => lines - 1,
    };
    added(rows + u32::from(back_to_back), combo, perfect)
}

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

    /// Each has a hole of its own. `broken_run` is the back-to-back bonuses that this clear has ended.
    pub(super) fn attacks(&self, clear: &Clear, broken_run: u32) -> Vec<u32> {
        let rows = self.attack(clear.rows.len(), clear.spin, clear.back_to_back, clear.combo);
        if self[Rule::Attack] != Rules::LEAGUE {
            return vec![added(rows, 0, clear.perfect)];
        }
        let surge = if broken_run >= SURGE_FROM { broken_run } else { 0 };
        let (third, is_hard) = ((surge + 1) / 3, clear.rows.len() >= 4 || clear.spin != Spin::None);
        let bonus = u32::from(is_hard && clear.garbage_rows() > 0);
        vec![third, third, surge - 2 * third, rows + bonus, 5 * u32::from(clear.perfect)]
    }
}

//! Points, lines and levels, by the Guideline or by Sega's rules.

use super::{Clear, Feat, Mode, Row, Rule, Rules, Setup, Spin};

const LINES_PER_LEVEL: u32 = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Scoring {
    mode: Mode,
    start_level: u32,
    has_levels: bool,
    /// Back-to-back bonuses in a row.
    pub run: u32,
    pub points: u64,
    pub lines: u32,
    /// Locks in a row that cleared something.
    pub streak: u32,
    pub last_clear_was_difficult: bool,
}

impl Scoring {
    pub fn new(&Setup { mode, level, rules, .. }: &Setup) -> Scoring {
        // Against the computer, the chosen level is its skill.
        let start_level = if mode == Mode::Computer { 1 } else { level };
        Scoring {
            mode,
            start_level,
            points: 0,
            has_levels: rules.has_levels() || mode == Mode::Zen,

            run: 0,
            lines: rules[Rule::Carried],
            streak: 0,
            last_clear_was_difficult: false,
        }
    }

    pub fn level(&self) -> u32 {
        self.start_level + if self.has_levels { self.lines / LINES_PER_LEVEL } else { 0 }
    }

    pub fn soft_drop(&mut self, rows: u32) {
        self.add_drop(rows, 1);
    }

    pub fn hard_drop(&mut self, rows: u32) {
        self.add_drop(rows, 2);
    }

    fn add_drop(&mut self, rows: u32, guideline_rate: u64) {
        let rate = if self.mode == Mode::Classic { self.sega_multiplier() } else { guideline_rate };
        self.points += rate * u64::from(rows);
    }

    /// Scores a lock. Returns what it achieved, if anything.
    pub fn lock(
        &mut self,
        rows: Vec<(i32, Row)>,
        spin: Spin,
        perfect: bool,
        rules: &Rules,
    ) -> Option<Clear> {
        let mut clear = Clear { rows, perfect, ..Clear::default() };
        if self.mode == Mode::Classic {
            clear.points = sega_points((&clear).into()) * self.sega_multiplier();
        } else {
            clear.spin = spin;
            self.extend_runs(&mut clear, rules);
            clear.points = guideline_points((&clear).into()) * u64::from(self.level());
        }
        self.points += clear.points;
        self.lines += clear.rows.len() as u32;
        (clear.points > 0).then_some(clear)
    }

    fn extend_runs(&mut self, clear: &mut Clear, rules: &Rules) {
        if clear.rows.is_empty() {
            self.streak = 0;
            return;
        }
        clear.combo = self.streak;
        self.streak += 1;
        let difficult = rules.is_difficult(clear.rows.len(), clear.spin, clear.perfect);
        clear.back_to_back = difficult && self.last_clear_was_difficult;
        self.last_clear_was_difficult = difficult;
        self.run = if clear.back_to_back { self.run + 1 } else { 0 };
    }

    fn sega_multiplier(&self) -> u64 {
        u64::from(self.level() / 2 + 1).min(5)
    }
}

/// A field set up with full rows can lose more than a table lists; they score as its last entry.
fn for_lines(table: &[u64], clear: Feat) -> u64 {
    table[clear.lines.min(table.len() - 1)]
}

/// At level 1.
pub(crate) fn guideline_points(clear: Feat) -> u64 {
    let base = match clear.spin {
        Spin::None => for_lines(&[0, 100, 300, 500, 800], clear),
        Spin::Mini => for_lines(&[100, 200, 400, 800, 1600], clear),
        Spin::Full => for_lines(&[400, 800, 1200, 1600], clear),
    };
    let perfect = match (clear.perfect, clear.back_to_back) {
        (false, _) => 0,
        (true, false) => for_lines(&[0, 800, 1200, 1800, 2000], clear),
        (true, true) => for_lines(&[0, 800, 1200, 1800, 3200], clear),
    };
    let base = if clear.back_to_back { base * 3 / 2 } else { base };
    base + perfect + 50 * u64::from(clear.combo)
}

/// At level 0.
pub(crate) fn sega_points(clear: Feat) -> u64 {
    for_lines(&[0, 100, 400, 900, 2000], clear) * if clear.perfect { 10 } else { 1 }
}

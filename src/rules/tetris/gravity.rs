//! How fast pieces fall, in whole numbers.

use super::{Mode, Rule, Rules, Setup};
use crate::rules::TICKS_PER_SECOND;

/// One tick, in the millionths that falls are timed in.
const TICK: u32 = 1_000_000;

/// The time a row takes at levels 1 to 19: (0.8 - 0.007 (n - 1))^(n - 1) seconds.
const GUIDELINE_ROW_TIME: [u32; 19] = [
    60_000_000, 47_580_000, 37_067_760, 28_363_748, 21_311_816, 15_720_213, 11_380_635, 8_084_084,
    5_632_935, 3_849_095, 2_578_575, 1_693_061, 1_089_200, 686_361, 423_517, 255_813, 151_205,
    87_428, 49_434,
];

/// The league's soft drop multiplies no less than this, a row in 20 ticks.
const LEAGUE_SOFT_ROW_TIME: u32 = 20 * TICK;

/// With no gravity, a soft drop multiplies that of level 1.
fn row_time(Setup { mode, rules, .. }: &Setup, level: u32, is_soft: bool) -> u32 {
    let time = match (mode, rules[Rule::Gravity]) {
        (Mode::Classic, _) => (48 - 4 * level.min(10)) * TICK,
        (_, 0) => GUIDELINE_ROW_TIME[0],
        (_, Rules::BY_LEVEL | Rules::RISING) => GUIDELINE_ROW_TIME[level.clamp(1, 19) as usize - 1],
        (_, rows) => TICKS_PER_SECOND * TICK / rows,
    };
    if is_soft && rules.are_league() { time.min(LEAGUE_SOFT_ROW_TIME) } else { time }
}

/// The falling piece's progress toward the next row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Gravity {
    elapsed: u32,
}

impl Gravity {
    /// The rows to fall on this tick. A soft drop is so many times the level's speed.
    pub fn tick(&mut self, setup: &Setup, level: u32, soft_drop: Option<u8>) -> u32 {
        let row_time = row_time(setup, level, soft_drop.is_some());
        self.elapsed +=
            TICK * u32::from(soft_drop.unwrap_or((setup.rules[Rule::Gravity] > 0).into()));
        let rows = self.elapsed / row_time;
        self.elapsed %= row_time;
        rows
    }
}

//! How fast pieces fall, in whole numbers.

use super::Mode;

/// One tick, in the millionths that falls are timed in.
const TICK: u32 = 1_000_000;

/// The time a row takes at levels 1 to 19: (0.8 - 0.007 (n - 1))^(n - 1) seconds.
const GUIDELINE_ROW_TIME: [u32; 19] = [
    60_000_000, 47_580_000, 37_067_760, 28_363_748, 21_311_816, 15_720_213, 11_380_635, 8_084_084,
    5_632_935, 3_849_095, 2_578_575, 1_693_061, 1_089_200, 686_361, 423_517, 255_813, 151_205,
    87_428, 49_434,
];

fn row_time(mode: Mode, level: u32) -> u32 {
    match mode {
        Mode::Classic => (48 - 4 * level.min(10)) * TICK,
        _ => GUIDELINE_ROW_TIME[level.clamp(1, 19) as usize - 1],
    }
}

/// The falling piece's progress toward the next row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Gravity {
    elapsed: u32,
}

impl Gravity {
    /// The rows to fall on this tick, at `factor` times the level's speed.
    pub fn tick(&mut self, mode: Mode, level: u32, factor: u8) -> u32 {
        let row_time = row_time(mode, level);
        self.elapsed += TICK * u32::from(factor);
        let rows = self.elapsed / row_time;
        self.elapsed %= row_time;
        rows
    }
}

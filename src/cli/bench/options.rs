//! The options that several benchmarks share.

use std::ops::RangeInclusive;

use clap::builder::RangedI64ValueParser;

use crate::rules::random::Seed;

/// The longest file of positions that is read.
pub const MAX_FILE_BYTES: usize = 256 << 20;

/// Reads a number that counts something.
pub fn count() -> RangedI64ValueParser<u32> {
    within(1..=100_000_000)
}

pub fn within(range: RangeInclusive<u32>) -> RangedI64ValueParser<u32> {
    RangedI64ValueParser::new().range(i64::from(*range.start())..=i64::from(*range.end()))
}

#[derive(clap::Args)]
pub struct SeedText {
    /// Any text; the same text deals the same games
    #[arg(long = "seed", value_name = "S", default_value = "1")]
    pub text: String,
}

impl SeedText {
    pub fn value(&self) -> Seed {
        Seed::from_text(&self.text)
    }
}

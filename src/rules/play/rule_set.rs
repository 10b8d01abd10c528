//! The versions of the rules. A recorded game is always played by its own.

/// One version of the rules. Any change that would alter a recorded game makes a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleSet {
    version: u8,
    /// Ticks that a round's result stays before the next round.
    pub(crate) break_ticks: u32,
    /// The rocks of Puyo that 1, 2, 3 ... rows of Tetris are worth, read both ways.
    pub(super) exchange: &'static [u32],
    /// See [`tetris::Setup::limits_lifts`](crate::rules::tetris::Setup::limits_lifts).
    pub(super) limits_lifts: bool,
}

impl RuleSet {
    /// The first release's.
    pub const V1: RuleSet =
        RuleSet { version: 1, break_ticks: 150, exchange: &FOUR_FOR_FIVE, limits_lifts: false };
    /// No piece can be kept in the air for ever.
    pub const V2: RuleSet = RuleSet { version: 2, limits_lifts: true, ..RuleSet::V1 };
    /// What a new game is played by.
    pub const LATEST: RuleSet = RuleSet::V2;

    /// The rules that have this number, if this release knows them.
    pub fn from_version(version: u8) -> Option<RuleSet> {
        [RuleSet::V1, RuleSet::V2].into_iter().find(|rules| rules.version == version)
    }

    /// Its number, from 1.
    pub const fn version(self) -> u8 {
        self.version
    }
}

/// Rounded down. `quadcade bench mixed` measures it.
const FOUR_FOR_FIVE: [u32; 60] = {
    let (mut table, mut rows) = ([0; 60], 1);
    while rows <= table.len() {
        table[rows - 1] = rows as u32 * 4 / 5;
        rows += 1;
    }
    table
};

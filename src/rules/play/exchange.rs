//! Tetris against Puyo: what an attack of one game is worth in the other.

use super::Game;
use crate::rules::versus::{Blow, Contender};

/// The rocks that 1, 2, 3 ... rows are worth, read both ways: four for five, rounded down.
/// `quadcade bench mixed` measures it.
const ROCKS: [u32; 60] = {
    let (mut table, mut rows) = ([0; 60], 1);
    while rows <= table.len() {
        table[rows - 1] = rows as u32 * 4 / 5;
        rows += 1;
    }
    table
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Exchange {
    table: &'static [u32],
    /// The rocks that the chain now popping has sent. A chain is converted as one attack.
    chain: u32,
}

impl Exchange {
    pub const USUAL: Exchange = Exchange::by(&ROCKS);

    /// `table` rises, and an attack beyond its end counts as its last entry.
    pub const fn by(table: &'static [u32]) -> Exchange {
        Exchange { table, chain: 0 }
    }

    pub(super) fn afresh(self) -> Exchange {
        Exchange::by(self.table)
    }

    pub(super) fn convert(&mut self, blows: &mut [Blow; 2], seats: &[Game; 2]) {
        for (blow, game) in blows.iter_mut().zip(seats) {
            blow.sent = match game {
                Game::Tetris(_) => {
                    self.table.iter().take(blow.sent as usize).next_back().copied().unwrap_or(0)
                }
                Game::Puyo(game) => {
                    let rows = |rocks| self.table.partition_point(|&price| price <= rocks) as u32;
                    let (before, after) = (self.chain, self.chain.saturating_add(blow.sent));
                    self.chain = if game.is_attacking() { after } else { 0 };
                    rows(after) - rows(before)
                }
            };
        }
    }
}

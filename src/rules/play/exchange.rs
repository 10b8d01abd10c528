//! Tetris against Puyo: what an attack of one game is worth in the other.

use super::Game;
use crate::rules::versus::{Contender, MAX_SEATS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Exchange {
    /// The rocks that 1, 2, 3 ... rows are worth, read both ways.
    table: &'static [u32],
    /// The rocks that each seat's popping chain has sent. A chain is converted as one attack.
    chains: [u32; MAX_SEATS],
}

impl Exchange {
    /// `table` rises, and an attack beyond its end counts as its last entry.
    pub const fn by(table: &'static [u32]) -> Exchange {
        Exchange { table, chains: [0; MAX_SEATS] }
    }

    pub(super) fn afresh(self) -> Exchange {
        Exchange::by(self.table)
    }

    /// What arrives of the attack that `seat` sent on this tick, if it goes to the other game.
    pub(super) fn convert(
        &mut self,
        seat: usize,
        from: &Game,
        is_to_puyo: bool,
        sent: u32,
    ) -> Option<u32> {
        let before = std::mem::take(&mut self.chains[seat]);
        match (from, is_to_puyo) {
            (Game::Tetris(_), true) => {
                Some(self.table.iter().take(sent as usize).next_back().copied().unwrap_or(0))
            }
            (Game::Puyo(game), false) => {
                let rows = |rocks| self.table.partition_point(|&price| price <= rocks) as u32;
                let after = before.saturating_add(sent);
                self.chains[seat] = if game.is_attacking() { after } else { 0 };
                Some(rows(after) - rows(before))
            }
            _ => None,
        }
    }
}

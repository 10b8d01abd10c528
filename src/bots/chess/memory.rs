//! What outlives one search.

use super::history::History;
use super::judge::Judge;
use super::table::Table;

/// What one search learns that is of use to the next.
pub struct Memory {
    pub(super) table: Table,
    pub(super) history: History,
    pub(super) judge: Judge,
}

impl Memory {
    pub fn new(table_kilobytes: usize) -> Memory {
        Memory { table: Table::new(table_kilobytes), history: History::new(), judge: Judge::new() }
    }
}

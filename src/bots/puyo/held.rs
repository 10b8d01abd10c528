//! The chain that a field holds, for Practice to show.

use super::board::Board;
use super::triggers;
use crate::rules::puyo::{Colour, Field};

/// Puyos of one colour, to be dropped in one column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Addition {
    pub x: i32,
    pub colour: Colour,
    pub count: i32,
}

/// The fewest puyos that set off the longest chain, on a field at rest. Almost any puyo is three
/// short of a single link, so that counts only if it lacks just one.
pub fn best_trigger(field: &Field) -> Option<Addition> {
    let (board, mut best, mut bar) = (Board::new(field), None, (1, -2));
    triggers::for_each(&board, triggers::span(&board.heights(), 11), |mut trigger| {
        let added = trigger.board.occupied() ^ board.occupied();
        let colour =
            Colour::ALL.into_iter().find(|&it| (trigger.board.of_colour(it) & added).any());
        let rank = (trigger.board.resolve(), -trigger.puyos);
        if rank > bar {
            let x = added.position().0 as i32;
            (bar, best) = (rank, colour.map(|colour| Addition { x, colour, count: trigger.puyos }));
        }
    });
    best
}

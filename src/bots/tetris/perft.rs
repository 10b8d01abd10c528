//! Counting placements, to compare the generator with other programs and to time it.

use super::board::Board;
use super::conditions::Conditions;
use super::placements::Placements;
use crate::rules::tetris::{Field, Kind, Rule};

/// Two plies make some hundreds of steps, which is enough for a smooth progress bar.
const PROGRESS_PLIES: usize = 2;

/// The ways to place all of `queue` in order, with no hold; lines clear.
///
/// With `spins`, a T's none, mini and full count apart. `progress` is told the steps done and
/// their total after each step.
pub fn perft(
    field: &Field,
    queue: &[Kind],
    spins: bool,
    progress: &mut dyn FnMut(u32, u32),
) -> u64 {
    let (opening, rest) = queue.split_at(queue.len().min(PROGRESS_PLIES));
    let mut boards = vec![Board::from(field)];
    let mut conditions = Conditions { starts_below_spawn: true, ..Conditions::default() };
    conditions.rules = conditions.rules.with(Rule::Spins, spins.into());
    let mut plies = Vec::from_iter(queue.iter().map(|_| Placements::new(conditions)));
    for &kind in opening {
        for board in std::mem::take(&mut boards) {
            plies[0].find(&board, kind).for_each(|spot| boards.push(board.after(spot)));
        }
    }

    let mut total = 0;
    for (done, board) in (1..).zip(&boards) {
        total += count(board, rest, &mut plies);
        progress(done, boards.len() as u32);
    }
    total
}

fn count(board: &Board, queue: &[Kind], plies: &mut [Placements]) -> u64 {
    let ([kind, rest @ ..], [placements, deeper @ ..]) = (queue, plies) else { return 1 };
    let placements = placements.find(board, *kind);
    if rest.is_empty() {
        return placements.count().into();
    }
    let mut total = 0;
    placements.for_each(|spot| total += count(&board.after(spot), rest, deeper));
    total
}

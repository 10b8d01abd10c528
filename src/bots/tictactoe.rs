//! The computer at tic-tac-toe.

use super::thinking::{Thinking, Topic};
use crate::rules::random::{Random, Seed};
use crate::rules::tictactoe::Board;

/// It is over in one slice.
pub struct Choice(Option<usize>);

impl Thinking for Choice {
    const TOPIC: Topic = Topic::TicTacToeMove;
    /// With the level.
    type Question = (Board, u32, Seed);
    type Answer = Option<usize>;

    fn begin((board, level, seed): Self::Question) -> Choice {
        Choice(choose(&board, level, &mut Random::new(seed)))
    }

    fn think(&mut self) -> bool {
        true
    }

    fn answer(self) -> Option<usize> {
        self.0
    }
}

/// A cell for the side to move, picked at random from those that `level` likes best.
///
/// Level 1 sees only its own wins, level 2 blocks too, and level 3 never loses.
fn choose(board: &Board, level: u32, random: &mut Random) -> Option<usize> {
    if board.outcome().is_some() {
        return None;
    }
    let mark = board.to_move();
    // Every opening draws, so the longest search is needless.
    let searches = level >= 3 && free_cells(board).count() < 9;
    let merit = |cell| match cell {
        _ if board.completes_line(mark, cell) => 3,
        _ if level >= 2 && board.completes_line(mark.other(), cell) => 2,
        _ if searches => value_of(*board, cell),
        _ => 0,
    };
    let mut cells = Vec::from_iter(free_cells(board));
    random.shuffle(&mut cells);
    cells.into_iter().max_by_key(|&cell| merit(cell))
}

fn free_cells(board: &Board) -> impl Iterator<Item = usize> {
    (0..9).filter(|&cell| board.cell(cell).is_none())
}

/// 1, 0 or -1, as a move that makes no line wins, draws or loses with best play.
fn value_of(mut board: Board, cell: usize) -> i8 {
    board.play(cell);
    let completing = |mark| free_cells(&board).find(|&cell| board.completes_line(mark, cell));
    if completing(board.to_move()).is_some() {
        return -1;
    }
    -match completing(board.to_move().other()) {
        Some(block) => value_of(board, block),
        None => free_cells(&board).map(|reply| value_of(board, reply)).max().unwrap_or(0),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::rules::tictactoe::{Mark, Outcome};

    fn after(cells: &[usize]) -> Board {
        let mut board = Board::new(Mark::X);
        assert!(cells.iter().all(|&cell| board.play(cell)));
        board
    }

    fn choices(board: &Board, level: u32) -> Vec<usize> {
        let mut random = Random::new(Seed(1));
        Vec::from_iter(BTreeSet::from_iter((0..80).flat_map(|_| choose(board, level, &mut random))))
    }

    /// The games that the top level loses as `mark`, over its choices and every reply.
    fn losses(board: Board, mark: Mark) -> usize {
        let cells = match board.outcome() {
            Some(Outcome::Win { mark: winner, .. }) => return usize::from(winner != mark),
            _ if board.to_move() == mark => choices(&board, 3),
            _ => free_cells(&board).collect(),
        };
        let losses_after = |cell| {
            let mut next = board;
            assert!(next.play(cell));
            losses(next, mark)
        };
        cells.into_iter().map(losses_after).sum()
    }

    #[test]
    fn the_top_level_loses_no_game_as_either_side() {
        assert_eq!([Mark::X, Mark::O].map(|mark| losses(after(&[]), mark)), [0, 0]);
    }

    #[test]
    fn the_top_level_varies_among_the_best_moves() {
        assert_eq!(choices(&after(&[]), 3).len(), 9);
        assert_eq!(choices(&after(&[4]), 3), [0, 2, 6, 8]);
        assert_eq!(choices(&after(&[0, 1]), 3), [3, 4, 6], "the three that force a win");
    }

    #[test]
    fn each_level_sees_more_than_the_one_below() {
        let (win, threat, fork) = (after(&[0, 3, 1, 4]), after(&[0, 4, 1]), after(&[0, 4, 8]));
        assert_eq!([1, 2, 3].map(|level| choices(&win, level)), [[2]; 3]);
        assert_eq!([1, 2, 3].map(|level| choices(&threat, level).len()), [6, 1, 1]);
        assert_eq!([1, 2, 3].map(|level| choices(&fork, level).len()), [6, 6, 4]);
    }

    #[test]
    fn a_finished_round_has_no_move() {
        assert!(choices(&after(&[0, 3, 1, 4, 2]), 3).is_empty());
    }
}

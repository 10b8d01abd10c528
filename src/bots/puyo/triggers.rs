//! The chains that up to three more puyos of one colour, in one column, would set off.

use super::board::{Board, ENTRY, WIDTH};
use super::cells::Cells;
use crate::rules::puyo::Colour;

/// One way to start a chain.
pub struct Trigger {
    /// The board with the puyos added, before anything pops.
    pub board: Board,
    pub puyos: i32,
    /// The row of the lowest of them.
    pub y: i32,
}

/// The first and last columns that a pair gets to, if it clears columns as high as `ceiling`.
#[inline(always)]
pub fn span(heights: &[i32; WIDTH], ceiling: i32) -> (usize, usize) {
    let ceiling = ceiling.max(heights[ENTRY]);
    let (mut first, mut last) = (ENTRY, ENTRY);
    while first > 0 && heights[first - 1] <= ceiling {
        first -= 1;
    }
    while last + 1 < WIDTH && heights[last + 1] <= ceiling {
        last += 1;
    }
    (first, last)
}

/// Visits the shortest trigger of each colour in each column of `span`, on a board at rest.
#[inline(always)]
pub fn for_each(board: &Board, (first, last): (usize, usize), mut visit: impl FnMut(Trigger)) {
    let joins = board.joins();
    let [in_twos, middles, _] = joins.degrees();
    let in_threes = middles | joins.to(middles);
    let tops = board.occupied().tops() & Cells::VISIBLE;
    let seconds = tops.up() & Cells::VISIBLE;
    let thirds = seconds.up() & Cells::VISIBLE;
    for colour in Colour::ALL {
        let like = board.of_colour(colour) & Cells::VISIBLE;
        if !like.any() {
            continue;
        }
        let (below, left, right) = (like.up(), like.right(), like.left());
        let touches = below | left | right;
        let touches_twice = below & (left | right) | left & right;
        let touches_two = (like & in_twos).beside();
        // Each is marked at the top of its column.
        let by_one =
            (like & in_threes).beside() | touches_twice & touches_two | below & left & right;
        let strong = touches_two | touches_twice;
        let by_two = strong & seconds.down() | (seconds & (strong | touches & touches.up())).down();
        let by_three = (thirds & (touches | touches.up() | touches.up().up())).down().down();
        let mut starts = tops & (by_one | by_two | by_three);
        while starts.any() {
            let start = starts.first();
            starts = starts ^ start;
            let (x, y) = start.position();
            if x < first || x > last {
                continue;
            }
            let puyos = 3
                - i32::from((start & (by_one | by_two)).any())
                - i32::from((start & by_one).any());
            let mut board = *board;
            board.fill(Cells::in_column(x, ((1 << puyos) - 1) << y), colour);
            visit(Trigger { board, puyos, y });
        }
    }
}

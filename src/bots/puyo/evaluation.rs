//! How promising a board is.

use super::board::{Board, WIDTH};
use super::triggers::{self, Trigger};
use super::weights::Weights;

/// The worth of a board at rest: its best trigger, and its shape.
pub fn evaluate(board: &Board, ceiling: i32, weights: &Weights) -> i32 {
    let heights = board.heights();
    let (mut best, mut longest) = (0, 0);
    triggers::for_each(board, triggers::span(&heights, ceiling), |mut trigger| {
        let links = trigger.board.resolve();
        if links >= longest.max(2) {
            longest = links;
            best = best.max(judge_trigger(&trigger, links as i32, &heights, weights));
        }
    });
    best + judge_groups(board, weights) + judge_surface(&heights, weights)
}

/// `trigger.board` is what its chain leaves.
fn judge_trigger(trigger: &Trigger, links: i32, heights: &[i32; WIDTH], weights: &Weights) -> i32 {
    let &Trigger { board: rest, puyos, y } = trigger;
    let [joined, middles, _] = rest.joins().degrees();
    let spent = heights.iter().sum::<i32>() + puyos - rest.occupied().count();
    weights.link * links
        + weights.missing_puyo * puyos
        + weights.trigger_row * y
        + weights.surplus_puyo * (spent - 4 * links)
        + weights.leftover_joined * joined.count()
        + weights.leftover_three * middles.count()
}

fn judge_groups(board: &Board, weights: &Weights) -> i32 {
    let joins = board.joins();
    let [_, middles, _] = joins.degrees();
    weights.upright_join * joins.upward.count()
        + weights.flat_join * joins.rightward.count()
        + weights.three * middles.count()
        + weights.near_miss * board.near_misses()
        + weights.rock * board.rocks().count()
}

fn judge_surface(heights: &[i32; WIDTH], weights: &Weights) -> i32 {
    let [a, b, c, d, e, f] = *heights;
    let mut worth = weights.outer_height * (a + f - c - d)
        + weights.inner_height * (b + e - c - d)
        + weights.left_height * (a + b - e - f);
    for x in 0..WIDTH {
        // A wall counts as the column on the other side.
        let left = heights[if x == 0 { 1 } else { x - 1 }];
        let right = heights[if x == WIDTH - 1 { x - 1 } else { x + 1 }];
        let step = heights[x] - left;
        worth += weights.well * (left.min(right) - heights[x]).max(0)
            + weights.spike * (heights[x] - left.max(right)).max(0)
            + if x == 0 { 0 } else { weights.squared_step * step * step };
    }
    worth
}

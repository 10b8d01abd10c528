//! What a position promises: a sum of weights, picked by its features.

use super::board::Board;
use super::cells::WIDTH;
use super::slots;
use super::state::State;
use super::terms::*;
use crate::rules::tetris::Kind;

/// What is known of the pieces to come.
#[derive(Clone, Copy)]
pub struct Outlook {
    pub has_spins: bool,
    /// Pieces before the next T, known or expected.
    pub t_wait: usize,
}

impl Outlook {
    /// `bag` is what is left of the bag after `queue`.
    pub fn new(queue: &[Kind], bag: &[Kind], has_spins: bool) -> Outlook {
        let after_queue = if bag.contains(&Kind::T) { bag.len() / 2 } else { bag.len() + 3 };
        let known = queue.iter().position(|&kind| kind == Kind::T);
        Outlook { has_spins, t_wait: known.unwrap_or(queue.len() + after_queue) }
    }
}

#[inline]
pub fn evaluate(state: &State, outlook: Outlook, weights: &Weights) -> i32 {
    let mut sum = 0;
    features(state, outlook, &mut |index, count| sum += i32::from(weights[index]) * count);
    sum
}

/// Tells `add` the index of each weight that applies, and how many times it does.
#[inline]
pub fn features(state: &State, outlook: Outlook, add: &mut impl FnMut(usize, i32)) {
    let mut board = state.board;
    if outlook.has_spins {
        let readiness = fill_slots(&mut board, add);
        let wait = if state.spare == Some(Kind::T) { 0 } else { 1 + (outlook.t_wait / 2).min(3) };
        add(T_WAIT.at(5 * readiness + wait as i32), 1);
    }
    let threat = state.threat();
    add(HEIGHT.at(board.height() + threat), 1);
    let area: i32 = (0..WIDTH).map(|x| board.height_of(x)).sum();
    add(MEAN_HEIGHT.at(area / WIDTH as i32 + threat), 1);
    add(AREA.start, area);
    add(THREAT.start, threat);
    surface(&board, add);
    well(&board, add);
    holes(&board, add);
    add(BACK_TO_BACK.start, state.back_to_back.into());
    add(STREAK.at(state.streak.into()), 1);
    if let Some(spare) = state.spare {
        add(SPARE.at(spare as i32), 1);
    }
}

/// Puts a T in up to two slots, so that the rest judges what the spins would leave and doesn't
/// take a slot for a hole. Returns 0 for no slot, 1 for an unfinished one and 2 for a ready one.
#[inline]
fn fill_slots(board: &mut Board, add: &mut impl FnMut(usize, i32)) -> i32 {
    let mut readiness = 0;
    for number in 0..2 {
        let Some(spot) = slots::find(board) else { break };
        let is_upright = i32::from(spot.facing % 2);
        let rows = 2 + is_upright;
        let gaps = rows * WIDTH as i32 - 4 - board.blocks_in_rows(spot.y.into(), rows);
        let lines = i32::from(board.lock(spot));
        add(SLOT.at(8 * number + 4 * is_upright + lines), 1);
        add(SLOT_GAPS.at(gaps), 1);
        readiness = readiness.max(1 + i32::from(lines >= 2));
    }
    readiness
}

#[inline]
fn surface(board: &Board, add: &mut impl FnMut(usize, i32)) {
    let mut steps = [0; WIDTH - 1];
    let (mut all_rows, mut near_rows) = (0, 0);
    for (x, step) in steps.iter_mut().enumerate() {
        let rise = board.height_of(x + 1) - board.height_of(x);
        *step = rise.clamp(-4, 4);
        all_rows += rise.abs();
        near_rows += step.abs();
    }
    add(STEPS.start, all_rows);
    add(CLIFFS.start, all_rows - near_rows);
    // The right half is read as in a mirror.
    for x in 0..4 {
        let level = (SURFACE.start + 81 * x + 40) as i32;
        add((level + 9 * steps[x] + steps[x + 1]) as usize, 1);
        add((level - 9 * steps[8 - x] - steps[7 - x]) as usize, 1);
    }
}

#[inline]
fn well(board: &Board, add: &mut impl FnMut(usize, i32)) {
    let mut lowest = i32::MAX;
    for x in 0..WIDTH {
        lowest = lowest.min(16 * board.height_of(x) + x as i32);
    }
    let (floor, x) = (lowest / 16, lowest as usize % 16);
    let mut others = u64::MAX;
    for (other, column) in board.columns().iter().enumerate() {
        others &= if other == x { u64::MAX } else { *column };
    }
    let ready = (others >> floor).trailing_ones() as i32;
    let from_wall = x.min(WIDTH - 1 - x) as i32;
    add(WELL.at(5 * from_wall + ready.min(4)), 1);
    add(DEEP_WELL.start, (ready - 4).max(0));
    if from_wall > 0 {
        add(WELL_RIMS.at((board.height_of(x - 1) - board.height_of(x + 1)).abs()), 1);
    }
}

#[inline]
fn holes(board: &Board, add: &mut impl FnMut(usize, i32)) {
    let columns = board.columns();
    let (mut rows, mut highest) = (0, 0);
    for (x, &column) in columns.iter().enumerate() {
        if column & (column + 1) == 0 {
            continue;
        }
        let holes = board.holes_of(x);
        let height_at = |x: usize| if x < WIDTH { board.height_of(x) } else { 63 };
        let lower_side = height_at(x.wrapping_sub(1)).min(height_at(x + 1));
        let top = holes.ilog2() as i32;
        let cover = board.height_of(x) - top - 2;
        add(HOLES.start, holes.count_ones() as i32);
        add(OVERHANGS.start, (holes >> lower_side).count_ones() as i32);
        add(ROOFS.start, (holes & column >> 1).count_ones() as i32);
        add(COVER.at(cover), 1);
        highest = highest.max(64 * top + cover);
        rows |= holes;
    }
    if rows != 0 {
        let mut changes = (!columns[0] & rows).count_ones() + (!columns[9] & rows).count_ones();
        for x in 1..WIDTH {
            changes += ((columns[x - 1] ^ columns[x]) & rows).count_ones();
        }
        add(HOLED_ROWS.at(rows.count_ones() as i32 - 1), 1);
        add(RAGGEDNESS.start, changes as i32 - 2 * rows.count_ones() as i32);
        add(TOP_COVER.at(highest % 64), 1);
    }
}

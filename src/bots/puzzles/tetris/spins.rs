//! T-spins: a stack is drawn about a slot, and then its overhang and its rows are carved away.

use super::carving::{carve, is_block, stack, task};
use super::painting::BLANK;
use crate::bots::tetris::{Board, Placements};
use crate::rules::exercise::tetris::{Goal, Task};
use crate::rules::random::Random;
use crate::rules::tetris::{Field, Kind, Piece, Spin, Turn};

/// By level, the pieces before the T, and whether the T comes first and has to be held.
#[rustfmt::skip]
const LEVELS: [(u32, bool); 8] =
    [(0, false), (1, false), (2, false), (2, true), (3, false), (3, true), (4, true), (5, true)];
const FIRST_LEVEL_OF_TRIPLES: u32 = 4;

/// How many rows the spin is to clear.
pub fn rows(level: u32, random: &mut Random) -> i32 {
    match random.below(3) {
        0 if level >= FIRST_LEVEL_OF_TRIPLES => 3,
        0 => 1,
        _ => 2,
    }
}

/// A stack that is ready for the spin, the T in its slot, and the cell that hangs over it.
///
/// ```text
///  flat     upright
///           ##..
///  ##..     #...
///  #ttt#    #t##
///  ##t##    #tt#
///           #t##
/// ```
fn ready_stack(rows: i32, random: &mut Random) -> (Field, Piece, (i32, i32)) {
    // `x` is the T's middle, `side` leads from there to the overhang's foot, and `y` is the T's
    // lowest row. Under it a well goes on.
    let (side, y) = (2 * random.below(2) as i32 - 1, random.below(3) as i32);
    let x = 2 + random.below(6) as i32;
    let (mut heights, mut extra) = ([0; Field::WIDTH as usize], 0);
    for (column, height) in (0..).zip(&mut heights) {
        extra = if random.below(2) == 0 { extra } else { random.below(3) as i32 };
        *height = y + match (rows, (column - x) * side) {
            (3, -2..=0) | (1 | 2, 2) => 3,
            (3, 1) => 5,
            (3, 2..) => 4 + extra.min(1),
            (3, _) => 3 + extra / 2,
            (_, -1..=1) => 1,
            (_, 3..) => 2 + extra,
            _ => 2 + extra / 2,
        };
    }
    if rows == 1 {
        heights[if x < 5 { 9 } else { 0 }] = y + 1;
    }
    let (turn, roof) = match (rows, side) {
        (3, 1) => (Turn::Anticlockwise, (x, y + 4)),
        (3, _) => (Turn::Clockwise, (x, y + 4)),
        _ => (Turn::Half, (x + side, y + 2)),
    };
    let (mut field, t) = (stack(&heights), Piece::spawn(Kind::T).turned(turn));
    let t = t.moved(x - 1 - t.x, y - t.y);
    t.cells().into_iter().for_each(|(x, y)| field.set(x, y, None));
    field.set(roof.0, roof.1, BLANK);
    // An upright T would fall down a well, so it has one beside it.
    let well = if rows == 3 { x - side } else { x };
    (0..y).for_each(|y| field.set(well, y, None));
    (field, t, roof)
}

pub fn draw(
    level: u32,
    rows: i32,
    placements: &mut Placements,
    random: &mut Random,
) -> Option<Task> {
    let (count, holds) = LEVELS[level as usize - 1];
    let (mut field, t, roof) = ready_stack(rows, random);
    let (mut pieces, cleared) = (vec![t], t.bottom()..t.bottom() + rows);
    let is_needed = |piece: Piece| {
        piece.cells().iter().any(|cell| cleared.contains(&cell.1)) && piece.bottom() >= t.bottom()
    };
    for _ in 0..count {
        match field.is_free(roof.0, roof.1) {
            true => carve(&mut field, &mut pieces, &is_needed, random)?,
            false => carve(&mut field, &mut pieces, &|it| it.cells().contains(&roof), random)?,
        }
    }
    let stands = |x, y| is_block(&field, x, y) && (y == 0 || is_block(&field, x, y - 1));
    let floats = |x, y| is_block(&field, x, y) && !(x - 1..=x + 1).any(|x| stands(x, y));
    let mut is_spoilt = (0..field.height()).any(|y| (0..Field::WIDTH).any(|x| floats(x, y)));
    let board = Board::from(&field);
    placements.find(&board, Kind::T).for_each(|spot| {
        let clears = { board }.lock(spot).count_ones() as i32;
        is_spoilt |= count > 0 && spot.spin == Spin::Full && clears == rows;
    });
    let mut task = task(field, &pieces, Goal::Spin(rows as u32)).filter(|_| !is_spoilt)?;
    task.queue.rotate_right(holds.into());
    Some(task)
}

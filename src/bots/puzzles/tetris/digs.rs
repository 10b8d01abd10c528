//! Digs: a piece for each row of garbage, so that every one has to clear a row and spare the next.

use super::carving::stack;
use crate::bots::tetris::{Board, Placement, Placements, Spot};
use crate::rules::exercise::tetris::{Goal, Task};
use crate::rules::random::Random;
use crate::rules::tetris::{Field, Kind, Spin};

/// By level, the rows, the most solutions, and whether all of those need the hold.
#[rustfmt::skip]
const LEVELS: [(u32, u32, bool); 8] = [
    (2, 12, false), (3, 12, false), (3, 4, true), (4, 8, false),
    (4, 3, true), (5, 6, false), (5, 3, true), (6, 3, true),
];
/// Of random play on one field.
const TRIES: u32 = 8;

pub fn draw(level: u32, placements: &mut Placements, random: &mut Random) -> Option<Task> {
    let (rows, most, needs_hold) = LEVELS[level as usize - 1];
    let field = covered_garbage(rows, random);
    let board = Board::from(&field);
    let spots = (0..TRIES).find_map(|_| play(board, rows, placements, random))?;
    let mut queue = Vec::from_iter(spots.iter().map(|spot| spot.kind));
    if needs_hold {
        let late = 1 + random.below(rows - 1);
        queue[random.below(late) as usize..=late as usize].rotate_right(1);
        (ways(board, &queue, false, placements) == 0).then_some(())?;
    }
    (ways(board, &queue, true, placements) <= most).then_some(())?;
    let solution = spots.into_iter().map(|spot| Placement::from(spot).piece).collect();
    Some(Task::new(field, queue, Goal::Dig, solution))
}

/// No hole lies under the one before, and the blocks on top leave every hole's column open.
fn covered_garbage(rows: u32, random: &mut Random) -> Field {
    let (mut heights, mut height) = ([0; Field::WIDTH as usize], 0);
    for column in &mut heights {
        height = if random.below(2) == 0 { height } else { random.below(3) as i32 };
        *column = height;
    }
    let (mut holes, mut hole) = (Vec::new(), random.below(10));
    for _ in 0..rows {
        hole = (hole + 1 + random.below(9)) % 10;
        heights[hole as usize] = 0;
        holes.push(hole);
    }
    let mut field = stack(&heights);
    holes.into_iter().for_each(|hole| _ = field.raise(hole as i32));
    field
}

/// The placements that clear one of the lowest `rows`, which are the garbage.
fn clearing(board: Board, rows: u32, kind: Kind, placements: &mut Placements) -> Vec<Spot> {
    let mut spots = Vec::new();
    placements.find(&board, kind).for_each(|spot| {
        // No other piece reaches the garbage. A spin to the same cells is the same way.
        let spot = Spot { spin: Spin::None, ..spot };
        if spot.bottom() < rows as i32 && !spots.contains(&spot) {
            spots.push(spot);
        }
    });
    spots
}

/// Digs at random, with any pieces that two bags could deal, but one I: it fits every hole.
fn play(
    mut board: Board,
    rows: u32,
    placements: &mut Placements,
    random: &mut Random,
) -> Option<Vec<Spot>> {
    let (mut bags, mut played) = ([&Kind::ALL[..], &Kind::ALL[1..]].concat(), Vec::new());
    for rows in (1..=rows).rev() {
        random.shuffle(&mut bags);
        let (index, spot) = bags.iter().enumerate().find_map(|(index, &kind)| {
            let spots = clearing(board, rows, kind, placements);
            Some((index, *spots.get(random.below(spots.len() as u32) as usize)?))
        })?;
        bags.remove(index);
        board.lock(spot);
        played.push(spot);
    }
    Some(played)
}

/// The solutions. With the hold, either of the first two pieces of `queue` can be played.
fn ways(board: Board, queue: &[Kind], holds: bool, placements: &mut Placements) -> u32 {
    let mut found = u32::from(queue.is_empty());
    for (index, &kind) in queue.iter().enumerate().take(1 + usize::from(holds)) {
        if index == 1 && kind == queue[0] {
            break;
        }
        let mut rest = queue.to_vec();
        rest.remove(index);
        for spot in clearing(board, queue.len() as u32, kind, placements) {
            found += ways(board.after(spot), &rest, holds, placements);
        }
    }
    found
}

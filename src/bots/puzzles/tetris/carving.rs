//! Takes pieces out of a finished stack, the last to be played first.

use super::painting::{BLANK, shapes};
use crate::rules::exercise::tetris::{Goal, Task};
use crate::rules::random::Random;
use crate::rules::tetris::{Field, Piece};

/// Columns of these heights.
pub fn stack(heights: &[i32; Field::WIDTH as usize]) -> Field {
    let mut field = Field::default();
    for (x, &height) in (0..).zip(heights) {
        (0..height).for_each(|y| field.set(x, y, BLANK));
    }
    field
}

pub fn is_block(field: &Field, x: i32, y: i32) -> bool {
    (0..Field::WIDTH).contains(&x) && y >= 0 && !field.is_free(x, y)
}

/// Takes out a piece that `is_wanted` and could have been dropped there, and puts it before the
/// other `pieces`. As in a bag, no kind comes twice.
pub fn carve(
    field: &mut Field,
    pieces: &mut Vec<Piece>,
    is_wanted: &dyn Fn(Piece) -> bool,
    random: &mut Random,
) -> Option<()> {
    let (top, mut choices) = (field.height(), Vec::new());
    for shape in shapes(random) {
        if pieces.iter().any(|it| it.kind() == shape.kind()) {
            continue;
        }
        let (last_x, last_y) = shape.cells()[3];
        for x in 0..Field::WIDTH {
            // A piece with nothing over it has its last cell at the top of a column.
            let Some(y) = (0..top).rfind(|&y| is_block(field, x, y)) else { continue };
            let piece = shape.moved(x - last_x, y - last_y);
            let cells = piece.cells();
            let is_other = |x, y| is_block(field, x, y) && !cells.contains(&(x, y));
            let is_bare = |&(x, y): &(i32, i32)| {
                is_block(field, x, y) && !(y + 1..top).any(|y| is_other(x, y))
            };
            let rests = |&(x, y): &(i32, i32)| y == 0 || is_other(x, y - 1);
            if cells.iter().all(is_bare) && cells.iter().any(rests) && is_wanted(piece) {
                choices.push(piece);
            }
        }
    }
    let piece = *choices.get(random.below(choices.len() as u32) as usize)?;
    piece.cells().into_iter().for_each(|(x, y)| field.set(x, y, None));
    pieces.insert(0, piece);
    Some(())
}

/// Whether `piece` touches one of `others`. Gaps that lie apart would each show their piece.
pub fn touches(piece: Piece, others: &[Piece]) -> bool {
    let is_beside = |(x, y): (i32, i32)| {
        piece.cells().iter().any(|cell| (cell.0 - x).abs() + (cell.1 - y).abs() == 1)
    };
    others.iter().any(|other| other.cells().into_iter().any(is_beside))
}

/// The task of putting `pieces` back in their order, unless the field has a full row.
pub fn task(field: Field, pieces: &[Piece], goal: Goal) -> Option<Task> {
    let full_rows = |field: &Field, under: i32| {
        field.rows()[..under as usize].iter().filter(|row| !row.contains(&None)).count() as i32
    };
    (full_rows(&field, field.height()) == 0).then_some(())?;
    let (mut filled, mut solution) = (field.clone(), Vec::new());
    for &piece in pieces {
        solution.push(piece.moved(0, -full_rows(&filled, piece.bottom())));
        filled.place(piece);
    }
    Some(Task::new(field, pieces.iter().map(|it| it.kind()).collect(), goal, solution))
}

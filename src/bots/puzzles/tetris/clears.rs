//! Perfect clears.

use super::carving::{carve, stack, task, touches};
use crate::rules::exercise::tetris::{Goal, Task};
use crate::rules::random::Random;
use crate::rules::tetris::Field;

/// By level, the pieces, and whether one of them comes too soon and is to be held.
#[rustfmt::skip]
const LEVELS: [(u32, bool); 8] =
    [(2, false), (3, false), (3, true), (4, false), (4, true), (5, false), (5, true), (6, true)];

pub fn draw(level: u32, random: &mut Random) -> Option<Task> {
    let (count, holds) = LEVELS[level as usize - 1];
    let rows = (count + random.below(2)).min(4) as i32;
    let (mut field, mut pieces) = (stack(&[rows; Field::WIDTH as usize]), Vec::new());
    for _ in 0..count {
        let later = pieces.clone();
        carve(&mut field, &mut pieces, &|it| later.is_empty() || touches(it, &later), random)?;
    }
    let mut task = task(field, &pieces, Goal::PerfectClear)?;
    if holds {
        // A piece that lies on another can't go to its place before that one.
        let late = 1 + random.below(count - 1) as usize;
        let on = pieces[..late].iter().rposition(|under| {
            pieces[late].moved(0, -1).cells().iter().any(|cell| under.cells().contains(cell))
        })?;
        task.queue[random.below(on as u32 + 1) as usize..=late].rotate_right(1);
    }
    Some(task)
}

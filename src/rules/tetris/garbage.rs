//! Garbage: what a clear sends, and what waits under a field.

use super::{Field, Spin};
use crate::rules::random::{Random, Seed};

/// Ticks that an attack waits before it may rise.
const DELAY: u32 = 30;
pub(crate) const MOST_IN_A_TURN: u32 = 8;

/// The rows that a clear of `lines` sends. `combo` is 0 for the first clear of a run.
pub(crate) fn attack(lines: u32, spin: Spin, back_to_back: bool, combo: u32, perfect: bool) -> u32 {
    let rows = match (lines, spin) {
        (0, _) => return 0,
        _ if perfect => return 10,
        (_, Spin::Full) => 2 * lines,
        (4.., _) => 4,
        _ => lines - 1,
    };
    rows + u32::from(back_to_back) + [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5][combo.min(11) as usize]
}

/// Holes have a stream of their own, so that they never change the pieces.
fn holes(seed: Seed, index: u64) -> Random {
    Random::new(seed.branch(u64::MAX).branch(index))
}

/// Raises `rows` under `field`, each with its hole in another column than the row above.
pub(super) fn bury(field: &mut Field, rows: u32, seed: Seed) {
    let (mut random, width) = (holes(seed, 0), Field::WIDTH as u32);
    let mut hole = random.below(width);
    for _ in 0..rows {
        field.raise(hole as i32);
        hole = (hole + 1 + random.below(width - 1)) % width;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Attack {
    rows: u32,
    hole: i32,
    due_at: u32,
}

/// The attacks that wait, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Incoming {
    attacks: Vec<Attack>,
    received: u64,
}

impl Incoming {
    pub fn receive(&mut self, rows: u32, now: u32, seed: Seed) {
        if rows > 0 {
            self.received += 1;
            let hole = holes(seed, self.received).below(Field::WIDTH as u32) as i32;
            self.attacks.push(Attack { rows, hole, due_at: now + DELAY });
        }
    }

    /// The rows that may rise by tick `now`.
    pub fn due_by(&self, now: u32) -> u32 {
        let due = self.attacks.iter().filter(|attack| attack.due_at <= now);
        due.fold(0, |rows, attack| rows.saturating_add(attack.rows))
    }

    /// Cancels up to `rows`, oldest first, and returns how many that was.
    pub fn cancel(&mut self, rows: u32) -> u32 {
        (0..rows).map_while(|_| self.take_row(u32::MAX)).count() as u32
    }

    /// The holes of the rows that rise after a lock at tick `now`.
    pub fn take_due(&mut self, now: u32) -> Vec<i32> {
        (0..MOST_IN_A_TURN).map_while(|_| self.take_row(now)).collect()
    }

    fn take_row(&mut self, now: u32) -> Option<i32> {
        let oldest = self.attacks.first_mut().filter(|attack| attack.due_at <= now)?;
        oldest.rows -= 1;
        Some(if oldest.rows == 0 { self.attacks.remove(0).hole } else { oldest.hole })
    }
}

//! Garbage: what is to be dug, and what waits under a field.

use super::{Field, Rule, Rules};
use crate::rules::random::{Random, Seed};

/// Ticks that an attack waits before it may rise, by the Guideline and in the league.
const DELAYS: [u32; 2] = [30, 20];
/// The most rows to dig that are on the field at once.
pub(super) const MOST_BURIED: u32 = 10;
pub(crate) const MOST_IN_A_TURN: u32 = 8;

/// Holes have a stream of their own, so that they never change the pieces.
fn holes(seed: Seed, index: u64) -> Random {
    Random::new(seed.branch(u64::MAX).branch(index))
}

fn another_hole(hole: u32, random: &mut Random) -> u32 {
    (hole + 1 + random.below(Field::WIDTH as u32 - 1)) % Field::WIDTH as u32
}

/// Rows that each have their hole in another column than the row above.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Ragged {
    pub raised: u32,
    next_hole: u32,
}

impl Ragged {
    /// With its first `rows` under `field`.
    pub fn under(field: &mut Field, rows: u32, seed: Seed) -> Ragged {
        let mut random = holes(seed, 0);
        let mut next_hole = random.below(Field::WIDTH as u32);
        for _ in 0..rows {
            field.raise(next_hole as i32);
            next_hole = another_hole(next_hole, &mut random);
        }
        Ragged { raised: rows, next_hole }
    }

    pub fn next_hole(&mut self, seed: Seed) -> i32 {
        self.raised += 1;
        let after =
            another_hole(self.next_hole, &mut holes(seed, u64::MAX - u64::from(self.raised)));
        std::mem::replace(&mut self.next_hole, after) as i32
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Attack {
    rows: u32,
    hole: u32,
    due_at: u32,
}

/// The attacks that wait, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Incoming {
    attacks: Vec<Attack>,
    received: u64,
    risen: u64,
}

impl Incoming {
    pub fn receive(&mut self, rows: u32, now: u32, seed: Seed, rules: &Rules) {
        if rows > 0 {
            self.received += 1;
            let hole = holes(seed, self.received).below(Field::WIDTH as u32);
            self.attacks.push(Attack {
                rows,
                hole,
                due_at: now + DELAYS[usize::from(rules.are_league())],
            });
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
    pub fn take_due(&mut self, now: u32, seed: Seed, rules: &Rules) -> Vec<i32> {
        let next = |_| {
            let is_last = self.attacks.first()?.rows == 1;
            let hole = self.take_row(now)?;
            self.risen += 1;
            let mut random = holes(seed.branch(1), self.risen);
            if !is_last && random.below(100) < rules[Rule::Messiness] {
                self.attacks[0].hole = another_hole(hole, &mut random);
            }
            Some(hole as i32)
        };
        (0..MOST_IN_A_TURN).map_while(next).collect()
    }

    fn take_row(&mut self, now: u32) -> Option<u32> {
        let oldest = self.attacks.first_mut().filter(|attack| attack.due_at <= now)?;
        oldest.rows -= 1;
        Some(if oldest.rows == 0 { self.attacks.remove(0).hole } else { oldest.hole })
    }
}

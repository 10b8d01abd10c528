//! Which quiet moves have been good lately: in general, and after each of the last two moves.

use super::exchange::mover;
use crate::rules::chess::{Move, Position};

const LIMIT: i32 = 8192;
const ARRIVALS: usize = 6 * 64;
const FROM_TO: usize = 2 * 64 * 64;

/// A move as its role and its target.
#[derive(Clone, Copy, Default)]
pub struct Arrival(usize);

impl Arrival {
    pub fn of(position: &Position, chosen: Move) -> Arrival {
        Arrival(64 * mover(position, chosen) as usize + chosen.to().index())
    }
}

pub struct History(Vec<i16>);

impl History {
    pub fn new() -> History {
        History(vec![0; FROM_TO + 4 * ARRIVALS * ARRIVALS])
    }

    #[inline]
    fn slots(position: &Position, chosen: Move, before: [Arrival; 2]) -> [usize; 3] {
        let (side, arrival) = (position.side_to_move() as usize, Arrival::of(position, chosen).0);
        let after = |ago: usize| {
            FROM_TO + ((2 * side + ago) * ARRIVALS + before[ago].0) * ARRIVALS + arrival
        };
        [(64 * side + chosen.from().index()) * 64 + chosen.to().index(), after(0), after(1)]
    }

    #[inline]
    pub fn merit(&self, position: &Position, chosen: Move, before: [Arrival; 2]) -> i32 {
        History::slots(position, chosen, before).iter().map(|&slot| i32::from(self.0[slot])).sum()
    }

    pub fn reward(&mut self, position: &Position, chosen: Move, before: [Arrival; 2], bonus: i32) {
        for slot in History::slots(position, chosen, before) {
            // Old merit fades as new arrives, which also keeps it within the limit.
            self.0[slot] += (bonus - i32::from(self.0[slot]) * bonus.abs() / LIMIT) as i16;
        }
    }
}

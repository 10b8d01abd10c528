//! Which moves have been good lately: in general, and after each of the last few moves.

use super::exchange::mover;
use crate::rules::chess::{Move, Position};

const LIMIT: i32 = 8192;
const ARRIVALS: usize = 2 * 6 * 64;
/// By side, by whether each of the two squares is attacked, and by the squares.
const QUIETS: usize = 2 * 4 * 64 * 64;
const CAPTURES: usize = 6 * ARRIVALS;

/// A move as its piece and its target. The default stands for no move.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Arrival(u16);

/// The moves of one, two and four plies ago.
pub type Arrivals = [Arrival; 3];

impl Arrival {
    #[inline]
    pub fn of(position: &Position, chosen: Move) -> Arrival {
        let piece = 6 * position.side_to_move() as usize + mover(position, chosen) as usize;
        Arrival((64 * piece + chosen.to().index()) as u16)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// What the history of a position's quiet moves is looked up by.
#[derive(Clone, Copy, Default)]
pub struct Setting {
    pub before: Arrivals,
    /// What the other side attacks.
    pub danger: u64,
}

/// Where a quiet move's history is kept: by itself, then after each of the earlier moves.
#[derive(Clone, Copy)]
pub struct QuietSlots([usize; 4]);

impl QuietSlots {
    #[inline]
    pub fn of(position: &Position, chosen: Move, setting: &Setting) -> QuietSlots {
        let (from, to) = (chosen.from().index(), chosen.to().index());
        let attacked = (2 * (setting.danger >> from & 1) + (setting.danger >> to & 1)) as usize;
        let own = ((4 * position.side_to_move() as usize + attacked) * 64 + from) * 64 + to;
        let arrival = QUIETS + CAPTURES + Arrival::of(position, chosen).index();
        let after = |ago: usize| arrival + ARRIVALS * setting.before[ago].index();
        QuietSlots([own, after(0), after(1), after(2)])
    }
}

pub struct History(Vec<i16>);

impl History {
    pub fn new() -> History {
        History(vec![0; QUIETS + CAPTURES + ARRIVALS * ARRIVALS])
    }

    #[inline]
    pub fn of_quiet(&self, QuietSlots([own, first, second, fourth]): QuietSlots) -> i32 {
        let merit = |slot: usize| i32::from(self.0[slot]);
        merit(own) + merit(first) + merit(second) + merit(fourth) / 2
    }

    #[inline]
    pub fn of_capture(&self, position: &Position, chosen: Move) -> i32 {
        self.0[capture_slot(position, chosen)].into()
    }

    pub fn reward_quiet(&mut self, slots: QuietSlots, by: i32) {
        for slot in slots.0 {
            nudge(&mut self.0[slot], by);
        }
    }

    /// Learns a little from how a quiet move changed the evaluation.
    pub fn note_gain(&mut self, slots: QuietSlots, gain: i32) {
        nudge(&mut self.0[slots.0[0]], (4 * gain).clamp(-400, 400));
    }

    pub fn reward_capture(&mut self, position: &Position, chosen: Move, by: i32) {
        nudge(&mut self.0[capture_slot(position, chosen)], by);
    }
}

/// Old lessons fade as new ones arrive, which also keeps their sum within the limit.
#[inline]
pub fn nudge(kept: &mut i16, by: i32) {
    *kept += (by - i32::from(*kept) * by.abs() / LIMIT) as i16;
}

#[inline]
fn capture_slot(position: &Position, chosen: Move) -> usize {
    let victim = position.captured_by(chosen).map_or(5, |role| role as usize);
    QUIETS + 6 * Arrival::of(position, chosen).index() + victim
}

//! The pair while it obeys the player: falling, turning and coming to rest.

use super::{Field, Pair, Piece};
use crate::rules::Turn;

/// One row, in the units that a fall is measured in.
pub(super) const ROW: u32 = 1 << 16;
const REST_TICKS: u32 = 16;
const QUICK_TURN_TICKS: u32 = 20;
const LAST_TOUCHDOWN: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Control {
    pub piece: Piece,
    /// A pair belongs to the row that it is sinking into. This is how far it has still to sink.
    pub above: u32,
    resting_since: Option<u32>,
    touchdowns: u32,
    /// When a turn last found no room on either side.
    blocked_at: Option<u32>,
}

impl Control {
    pub fn new(pair: Pair, has_gravity: bool) -> Control {
        let above = if has_gravity { ROW } else { 0 };
        Control {
            piece: Piece::spawn(pair),
            above,
            resting_since: None,
            touchdowns: 0,
            blocked_at: None,
        }
    }

    pub fn is_resting(&self, field: &Field) -> bool {
        self.above == 0 && !field.fits(self.piece.moved(0, -1))
    }

    /// Moves up to `most` steps, and returns how many fitted.
    pub fn step(&mut self, field: &Field, dx: i32, dy: i32, most: u32) -> u32 {
        let mut steps = 0;
        while steps < most && field.fits(self.piece.moved(dx, dy)) {
            self.piece = self.piece.moved(dx, dy);
            steps += 1;
        }
        steps
    }

    /// Says whether it turned.
    pub fn turn(&mut self, field: &Field, turn: Turn, now: u32) -> bool {
        let is_second_try =
            self.blocked_at.take().is_some_and(|then| now - then <= QUICK_TURN_TICKS);
        let Some(turned) = field
            .turn(self.piece, turn)
            .or_else(|| field.swap(self.piece).filter(|_| is_second_try))
        else {
            self.blocked_at = Some(now);
            return false;
        };
        if turned.y > self.piece.y {
            // Lifted off the ground, it touches down anew.
            self.resting_since = None;
            if self.piece.facing.step().1 == 0 {
                // A kick stands it on the ground, or kicks just before landing would never end.
                self.above = 0;
            }
        }
        self.piece = turned;
        true
    }

    /// Sinks for a tick at `row_ticks` a row, and returns the rows that it entered.
    pub fn sink(&mut self, field: &Field, row_ticks: u32) -> u32 {
        let entered = if self.above == 0 { self.step(field, 0, -1, 1) } else { 0 };
        self.above = (self.above + entered * ROW).saturating_sub(ROW.div_ceil(row_ticks));
        entered
    }

    /// Notes whether it rests at tick `now`, and says whether it has rested long or often enough.
    pub fn must_lock(&mut self, field: &Field, now: u32) -> bool {
        if !self.is_resting(field) {
            self.resting_since = None;
            return false;
        }
        self.touchdowns += u32::from(self.resting_since.is_none());
        now - *self.resting_since.get_or_insert(now) >= REST_TICKS
            || self.touchdowns >= LAST_TOUCHDOWN
    }
}

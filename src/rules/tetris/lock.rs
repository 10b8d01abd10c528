//! Lock delay: the time that a grounded piece may still be moved.

const RESTARTS: u32 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct LockDelay {
    lowest_row: i32,
    /// Moves count from the first touchdown on the lowest row, also when a kick lifts the piece.
    restarts_used: Option<u32>,
    grounded_since: Option<u32>,
    lifts: u32,
}

impl LockDelay {
    pub fn new() -> LockDelay {
        LockDelay { lowest_row: i32::MAX, restarts_used: None, grounded_since: None, lifts: 0 }
    }

    /// Notes a move or turn that succeeded.
    pub fn restart(&mut self) {
        self.grounded_since = None;
        if let Some(used) = &mut self.restarts_used {
            *used += 1;
        }
    }

    /// Notes a kick upward, and says whether one was left. A piece that never lands has no other limit.
    pub fn take_lift(&mut self) -> bool {
        self.lifts = self.lifts.saturating_add(1);
        self.lifts <= RESTARTS
    }

    /// Notes where the piece is at tick `now`, and says whether it must lock.
    pub fn expires(&mut self, now: u32, bottom_row: i32, grounded: bool, delay: u32) -> bool {
        if bottom_row < self.lowest_row {
            *self = LockDelay { lowest_row: bottom_row, ..LockDelay::new() };
        }
        if !grounded {
            self.grounded_since = None;
            return false;
        }
        let since = *self.grounded_since.get_or_insert(now);
        *self.restarts_used.get_or_insert(0) >= RESTARTS || now - since >= delay
    }

    /// The share of the delay that has run, in hundredths.
    pub fn percent_spent(&self, now: u32, delay: u32) -> u32 {
        self.grounded_since.map_or(0, |since| (now - since) * 100 / delay)
    }
}

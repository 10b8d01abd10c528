//! Key repeat for the two sideways buttons.

/// Which way a piece is pushed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Left,
    Right,
}

impl Side {
    pub fn dx(self) -> i32 {
        match self {
            Side::Left => -1,
            Side::Right => 1,
        }
    }
}

/// The held directions. The later one wins, and releasing it returns to the other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct AutoShift {
    active: Option<Side>,
    overridden: Option<Side>,
    held_ticks: u32,
}

impl AutoShift {
    pub fn press(&mut self, side: Side) {
        if self.active != Some(side) {
            self.overridden = self.active;
        }
        self.active = Some(side);
        self.held_ticks = 0;
    }

    pub fn release(&mut self, side: Side) {
        if self.active == Some(side) {
            self.active = self.overridden.take();
            // The delay starts afresh, or a tap away from the wall would be undone unseen.
            self.held_ticks = 0;
        } else if self.overridden == Some(side) {
            self.overridden = None;
        }
    }

    /// The side to repeat on this tick: first after `delay` ticks, then every `interval`.
    pub fn tick(&mut self, delay: u32, interval: u32) -> Option<Side> {
        let side = self.active?;
        self.held_ticks = self.held_ticks.saturating_add(1);
        let repeating_for = self.held_ticks.checked_sub(delay)?;
        repeating_for.is_multiple_of(interval.max(1)).then_some(side)
    }
}

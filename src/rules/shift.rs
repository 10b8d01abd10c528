//! Key repeat for the two sideways buttons. Times are in moments.

use super::MOMENTS_PER_TICK;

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

/// The held directions, each with how long it has charged. The later one wins, and releasing it
/// returns to the other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct AutoShift {
    active: Option<(Side, u32)>,
    overridden: Option<(Side, u32)>,
    /// How much of the coming tick has passed.
    moment: u16,
}

impl AutoShift {
    pub fn side(&self) -> Option<Side> {
        self.active.map(|(side, _)| side)
    }

    pub fn press(&mut self, side: Side) {
        if self.side() != Some(side) {
            self.overridden = self.active;
        }
        self.active = Some((side, 0));
    }

    /// Unless the other direction `keeps_charge` its delay starts afresh, so that a tap away from
    /// the wall is not undone unseen.
    pub fn release(&mut self, side: Side, keeps_charge: bool) {
        if self.side() == Some(side) {
            self.active = self
                .overridden
                .take()
                .map(|(other, charge)| (other, if keeps_charge { charge } else { 0 }));
        }
        self.overridden.take_if(|(other, _)| *other == side);
    }

    /// Takes back any charge beyond `most`.
    pub fn limit(&mut self, most: u16) {
        for (_, charge) in self.active.iter_mut().chain(&mut self.overridden) {
            *charge = (*charge).min(most.into());
        }
    }

    /// Lets time pass up to `moment` of the coming tick, and returns the repeats that fell due.
    pub fn run_to(&mut self, moment: u16, das: u16, arr: u16) -> Option<(Side, u32)> {
        let passed = moment.min(MOMENTS_PER_TICK).checked_sub(self.moment).filter(|&it| it > 0)?;
        self.moment += passed;
        let (side, charge) = self.active.as_mut()?;
        let before = std::mem::replace(charge, charge.saturating_add(passed.into()));
        let repeats = |charge: u32| {
            charge.checked_sub(das.into()).map_or(0, |since| 1 + since / u32::from(arr.max(1)))
        };
        let cells = if arr == 0 && repeats(*charge) > 0 {
            u32::MAX
        } else {
            repeats(*charge) - repeats(before)
        };
        (cells > 0).then_some((*side, cells))
    }

    /// [`AutoShift::run_to`] the end of the tick.
    pub fn tick(&mut self, das: u16, arr: u16) -> Option<(Side, u32)> {
        let repeats = self.run_to(MOMENTS_PER_TICK, das, arr);
        self.moment = 0;
        repeats
    }
}

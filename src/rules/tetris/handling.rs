//! How a player's held buttons act.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// When a turn or a hold acts on a piece as it enters: IRS and IHS.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Buffering {
    /// Never.
    Off,
    /// If its button is down then.
    Held,
    /// If it was pressed in the delay before.
    Tapped,
}

impl Buffering {
    /// All three.
    pub const ALL: [Buffering; 3] = [Buffering::Off, Buffering::Held, Buffering::Tapped];
}

/// Times are in fiftieths of a tick, so that a millisecond and a tenth of a frame are both whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Handling {
    /// Before a held direction repeats.
    pub das: u16,
    /// Between repeats; 0 goes to the wall.
    pub arr: u16,
    /// How far a charged DAS is set back when a piece enters, or turns against a wall.
    pub dcd: u16,
    /// Soft drop as a multiple of gravity; 0 goes to the floor.
    pub soft_drop: u8,
    /// Whether a direction keeps its charge while the other is held.
    pub keeps_charge: bool,
    /// Whether a hard drop is ignored just after a piece has locked by itself.
    pub guards_hard_drop: bool,
    /// For turns.
    pub irs: Buffering,
    /// For the hold.
    pub ihs: Buffering,
}

impl Handling {
    /// One tick, in its unit of time.
    pub const TICK: u16 = crate::rules::MOMENTS_PER_TICK;
    /// One millisecond.
    pub const MILLISECOND: u16 = 3;
    /// What a player can choose.
    pub const DAS: RangeInclusive<u16> = Handling::TICK..=20 * Handling::TICK;
    /// What a player can choose.
    pub const ARR: RangeInclusive<u16> = 0..=6 * Handling::TICK;
    /// What a player can choose.
    pub const DCD: RangeInclusive<u16> = 0..=20 * Handling::TICK;
    /// What a player can choose.
    pub const SOFT_DROP: RangeInclusive<u8> = 0..=60;
    /// What a new player has.
    pub const USUAL: Handling = Handling {
        guards_hard_drop: true,
        irs: Buffering::Tapped,
        ihs: Buffering::Tapped,
        ..Handling::in_ticks(10, 2, 20)
    };

    /// With whole ticks, and none of the aids.
    pub const fn in_ticks(das: u8, arr: u8, soft_drop: u8) -> Handling {
        Handling {
            das: das as u16 * Handling::TICK,
            arr: arr as u16 * Handling::TICK,
            dcd: 0,
            soft_drop,
            keeps_charge: false,
            guards_hard_drop: false,
            irs: Buffering::Off,
            ihs: Buffering::Off,
        }
    }

    /// What [`Handling::in_ticks`] would make it from, if anything.
    pub(crate) fn as_ticks(self) -> Option<[u8; 3]> {
        let [das, arr] = [self.das, self.arr].map(|time| (time / Handling::TICK) as u8);
        (self == Handling::in_ticks(das, arr, self.soft_drop)).then_some([das, arr, self.soft_drop])
    }

    /// Its fields in order, for storing.
    pub(crate) fn numbers(self) -> [u32; 8] {
        let Handling { das, arr, dcd, soft_drop, keeps_charge, guards_hard_drop, irs, ihs } = self;
        [
            das.into(),
            arr.into(),
            dcd.into(),
            soft_drop.into(),
            keeps_charge.into(),
            guards_hard_drop.into(),
            irs as u32,
            ihs as u32,
        ]
    }

    pub(crate) fn from_numbers(numbers: &[u32]) -> Option<Handling> {
        let &[das, arr, dcd, soft_drop, keeps @ 0..=1, guards @ 0..=1, irs @ 0..=2, ihs @ 0..=2] =
            numbers
        else {
            return None;
        };
        Some(Handling {
            das: das.try_into().ok()?,
            arr: arr.try_into().ok()?,
            dcd: dcd.try_into().ok()?,
            soft_drop: soft_drop.try_into().ok()?,
            keeps_charge: keeps == 1,
            guards_hard_drop: guards == 1,
            irs: Buffering::ALL[irs as usize],
            ihs: Buffering::ALL[ihs as usize],
        })
    }
}

/// The computer's. Recorded games depend on it.
impl Default for Handling {
    fn default() -> Handling {
        Handling::in_ticks(10, 2, 20)
    }
}

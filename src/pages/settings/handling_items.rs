//! Each setting of the handling: how it reads, and how it steps.

use std::ops::RangeInclusive;

use crate::formats::frames;
use crate::rules::tetris::{Buffering, Handling};
use crate::store::Choice;
use crate::text::text;
use crate::ui::words::switch;

/// What one press changes a time by: a frame, a tenth of one, or a millisecond.
pub const STEPS: [u16; 3] = [Handling::TICK, Handling::TICK / 10, Handling::MILLISECOND];

/// Each has a name, and sets the speeds and nothing else.
pub const PRESETS: [(&str, Handling); 4] = [
    ("preset-gentle", Handling::in_ticks(14, 4, 10)),
    ("preset-usual", Handling::USUAL),
    ("preset-quick", Handling::in_ticks(8, 1, 40)),
    ("preset-expert", Handling::in_ticks(6, 0, 0)),
];

pub fn with_speeds(
    handling: Handling,
    Handling { das, arr, dcd, soft_drop, .. }: Handling,
) -> Handling {
    Handling { das, arr, dcd, soft_drop, ..handling }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Das,
    Arr,
    SoftDrop,
    Dcd,
    Charge,
    Guard,
    Irs,
    Ihs,
}

pub fn in_frames(time: u16) -> String {
    text!("frames", count = frames::of_time(time).to_string().replace('.', text!("decimal-mark")))
}

pub fn in_milliseconds(time: u16) -> String {
    text!("milliseconds", count = (time + 1) / Handling::MILLISECOND)
}

/// To the next multiple of `size` that way.
fn stepped(time: u16, step: i32, size: u16, range: RangeInclusive<u16>) -> u16 {
    let multiple = if step > 0 { time / size + 1 } else { time.div_ceil(size).saturating_sub(1) };
    (multiple * size).clamp(*range.start(), *range.end())
}

impl Setting {
    /// Its label, and a few words that explain it.
    pub fn words(self) -> [&'static str; 2] {
        let ids = match self {
            Setting::Das => ["handling-das", "handling-das-help"],
            Setting::Arr => ["handling-arr", "handling-arr-help"],
            Setting::SoftDrop => ["key-soft-drop", "handling-soft-help"],
            Setting::Dcd => ["handling-dcd", "handling-dcd-help"],
            Setting::Charge => ["handling-charge", "handling-charge-help"],
            Setting::Guard => ["handling-guard", "handling-guard-help"],
            Setting::Irs => ["handling-irs", "handling-irs-help"],
            Setting::Ihs => ["handling-ihs", "handling-ihs-help"],
        };
        ids.map(|id| text!(id))
    }

    pub fn time(self, handling: Handling) -> Option<u16> {
        match self {
            Setting::Das => Some(handling.das),
            Setting::Arr => Some(handling.arr),
            Setting::Dcd => Some(handling.dcd),
            _ => None,
        }
    }

    pub fn value(self, handling: Handling) -> String {
        let buffering = |how: Buffering| {
            text!(["off", "buffer-held", "buffer-tapped"][how as usize]).to_owned()
        };
        match self {
            Setting::SoftDrop if handling.soft_drop == 0 => text!("value-instant").to_owned(),
            Setting::SoftDrop => text!("times", count = handling.soft_drop),
            Setting::Charge => switch(handling.keeps_charge),
            Setting::Guard => switch(handling.guards_hard_drop),
            Setting::Irs => buffering(handling.irs),
            Setting::Ihs => buffering(handling.ihs),
            _ => self.time(handling).map(in_milliseconds).unwrap_or_default(),
        }
    }

    /// `size` is one of [`STEPS`].
    pub fn step(self, handling: &mut Handling, step: i32, size: u16) {
        match self {
            Setting::Das => handling.das = stepped(handling.das, step, size, Handling::DAS),
            Setting::Arr => handling.arr = stepped(handling.arr, step, size, Handling::ARR),
            Setting::Dcd => handling.dcd = stepped(handling.dcd, step, size, Handling::DCD),
            Setting::SoftDrop => {
                // Instant comes after the fastest.
                let instant = u16::from(*Handling::SOFT_DROP.end()) + 1;
                let factor =
                    Some(handling.soft_drop.into()).filter(|&it| it > 0).unwrap_or(instant);
                let size = if size == Handling::TICK { 5 } else { 1 };
                handling.soft_drop = (stepped(factor, step, size, 1..=instant) % instant) as u8;
            }
            Setting::Charge => handling.keeps_charge ^= true,
            Setting::Guard => handling.guards_hard_drop ^= true,
            Setting::Irs => handling.irs = handling.irs.stepped(step),
            Setting::Ihs => handling.ihs = handling.ihs.stepped(step),
        }
    }
}

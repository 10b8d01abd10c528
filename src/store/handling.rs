//! A player's handling as it is stored. Its times are in frames, which may have a fraction.

use std::ops::RangeInclusive;

use nanoserde::{SerJson, SerJsonState};

use super::members::{Choice, Members};
use crate::formats::frames;
use crate::rules::tetris::{Buffering, Handling};

impl Choice for Buffering {
    const ALL: &[(Self, &str)] = &[(Self::Off, "off"), (Self::Held, "hold"), (Self::Tapped, "tap")];
}

/// A whole number has no point, as in version 1.
pub struct Frames(u16);

impl SerJson for Frames {
    fn ser_json(&self, _depth: usize, state: &mut SerJsonState) {
        state.out += &frames::of_time(self.0).to_string();
    }
}

#[derive(SerJson)]
pub struct StoredHandling {
    pub das: Frames,
    pub arr: Frames,
    pub dcd: Frames,
    pub soft_drop: u8,
    pub keep_charge: bool,
    pub drop_guard: bool,
    pub irs: String,
    pub ihs: String,
}

impl StoredHandling {
    pub fn of(handling: Handling) -> StoredHandling {
        StoredHandling {
            das: Frames(handling.das),
            arr: Frames(handling.arr),
            dcd: Frames(handling.dcd),
            soft_drop: handling.soft_drop,
            keep_charge: handling.keeps_charge,
            drop_guard: handling.guards_hard_drop,
            irs: handling.irs.name().to_owned(),
            ihs: handling.ihs.name().to_owned(),
        }
    }
}

pub fn read(members: &Members) -> Handling {
    let usual = Handling::USUAL;
    let time = |name, range: RangeInclusive<u16>, usual| {
        let time = members.decimal(name).and_then(frames::to_time);
        time.filter(|time| range.contains(time)).unwrap_or(usual)
    };
    Handling {
        das: time("das", Handling::DAS, usual.das),
        arr: time("arr", Handling::ARR, usual.arr),
        dcd: time("dcd", Handling::DCD, usual.dcd),
        soft_drop: members.number("soft_drop", Handling::SOFT_DROP, usual.soft_drop),
        keeps_charge: members.flag("keep_charge", usual.keeps_charge),
        guards_hard_drop: members.flag("drop_guard", usual.guards_hard_drop),
        irs: members.choice("irs", usual.irs),
        ihs: members.choice("ihs", usual.ihs),
    }
}

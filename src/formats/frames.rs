//! The times of a handling as people write them: in frames of a sixtieth of a second.

use crate::rules::tetris::Handling;

/// It has two decimals at most.
pub fn of_time(time: u16) -> f64 {
    f64::from(time) / f64::from(Handling::TICK)
}

/// The nearest time, if there is one.
pub fn to_time(frames: f64) -> Option<u16> {
    let time = (frames * f64::from(Handling::TICK)).round();
    (0.0..=u16::MAX.into()).contains(&time).then_some(time as u16)
}

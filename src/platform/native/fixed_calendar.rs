//! Stands in for `calendar.rs` in tests. They have the same day's tasks on every run, and neither
//! midnight nor a busy machine, which a room would take for a sleep, can come between two frames.

use crate::platform::LocalTime;

pub fn local_time() -> LocalTime {
    LocalTime { unix_millis: 1_798_718_400_000, utc_offset: 0 }
}

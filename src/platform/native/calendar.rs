//! The date and time, from the system.

use crate::platform::LocalTime;

pub fn local_time() -> LocalTime {
    let now = chrono::Local::now();
    LocalTime {
        unix_millis: now.timestamp_millis(),
        utc_offset: now.offset().local_minus_utc() / 60,
    }
}

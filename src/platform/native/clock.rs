//! Guards against a wall clock that leaps, as when a machine with no battery first learns the date.
//!
//! At the end of each frame macroquad loops once for every sixtieth of a second that this clock
//! has moved. That takes seconds for a year and minutes for decades, and nothing turns it off.

use std::process::{self, Command};
use std::time::{Duration, SystemTime};

/// A shorter leap is a stall of a fraction of a second.
const LONGEST_LEAP: Duration = Duration::from_secs(30 * 86_400);

/// The latest time that the clock has shown. The way back up to it costs macroquad nothing.
pub struct LeapGuard(SystemTime);

impl LeapGuard {
    pub fn new() -> LeapGuard {
        LeapGuard(SystemTime::now())
    }

    /// Starts the program afresh rather than hang. The game is saved, and the menu offers it.
    pub fn check(&mut self) {
        if self.has_leapt(SystemTime::now())
            && std::env::current_exe().and_then(|program| Command::new(program).spawn()).is_ok()
        {
            process::exit(0);
        }
    }

    fn has_leapt(&mut self, now: SystemTime) -> bool {
        let Ok(leap) = now.duration_since(self.0) else { return false };
        self.0 = now;
        leap > LONGEST_LEAP
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_long_way_past_the_latest_time_is_a_leap() {
        let day = |number: u64| SystemTime::UNIX_EPOCH + Duration::from_secs(number * 86_400);
        let mut guard = LeapGuard(day(1000));
        let leaps = [1020, 1040, 5, 1041, 1100].map(|number| guard.has_leapt(day(number)));
        assert_eq!(leaps, [false, false, false, false, true]);
    }
}

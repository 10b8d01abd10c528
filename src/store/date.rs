//! Calendar dates, with no calendar crate in the wasm.

use std::fmt;

/// A day of the Gregorian calendar. It displays as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    year: i64,
    month: i64,
    day: i64,
}

impl Date {
    /// The start of the year 10000, in seconds since 1970.
    pub const END: i64 = 253_402_300_800;

    /// The day on which a clock shows `seconds` since 1970, held to the years 1970 to 9999.
    pub fn at(seconds: i64) -> Date {
        let mut date =
            Date { year: 1970, month: 1, day: 1 + seconds.clamp(0, Date::END - 1) / 86_400 };
        while date.day > 365 + date.leap_days() {
            date.day -= 365 + date.leap_days();
            date.year += 1;
        }
        for length in [31, 28 + date.leap_days(), 31, 30, 31, 30, 31, 31, 30, 31, 30] {
            if date.day <= length {
                break;
            }
            date.day -= length;
            date.month += 1;
        }
        date
    }

    fn leap_days(self) -> i64 {
        i64::from(self.year % 4 == 0 && (self.year % 100 != 0 || self.year % 400 == 0))
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_match_the_calendar() {
        let known = [
            (0, "1970-01-01"),
            (951_868_799, "2000-02-29"),
            (951_868_800, "2000-03-01"),
            (1_735_689_599, "2024-12-31"),
            (1_798_156_800, "2026-12-25"),
            (4_107_542_400, "2100-03-01"),
            (i64::MIN, "1970-01-01"),
            (i64::MAX, "9999-12-31"),
        ];
        for (seconds, date) in known {
            assert_eq!(Date::at(seconds).to_string(), date);
        }
    }
}

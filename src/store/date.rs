//! Calendar dates of the times that are stored.

use std::fmt;

use chrono::{DateTime, Datelike, NaiveDate};

/// A day of the Gregorian calendar. It displays as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date(NaiveDate);

impl Date {
    /// The start of the year 10000, in seconds since 1970.
    pub const END: i64 = 253_402_300_800;

    /// The day on which a clock shows `seconds` since 1970, held to the years 1970 to 9999.
    pub fn at(seconds: i64) -> Date {
        let time = DateTime::from_timestamp(seconds.clamp(0, Date::END - 1), 0);
        Date(time.expect("chrono has these years").date_naive())
    }

    /// The year, the month and the day.
    pub fn parts(self) -> [u32; 3] {
        [self.0.year() as u32, self.0.month(), self.0.day()]
    }

    /// The days since 1970 of a date that is written as it displays.
    pub fn day_of(text: &str) -> Option<i64> {
        let mut numbers = text.split('-').map(|number| number.parse::<u16>().ok());
        let (year, month, day) = (numbers.next()??, numbers.next()??, numbers.next()??);
        let date = NaiveDate::from_ymd_opt(year.into(), month.into(), day.into())?;
        let day = (date - Date::at(0).0).num_days();
        (Date::at(86_400 * day).to_string() == text).then_some(day)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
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

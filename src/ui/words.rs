//! Figures as they are written on screen.

use crate::net::Id;
use crate::rules::TICKS_PER_SECOND;
use crate::store::Date;
use crate::text::text;

/// `1,234,567`
pub fn grouped(number: u64) -> String {
    let mut text = number.to_string();
    if text.len() >= text!("least-grouped").len() {
        for place in (1..text.len()).rev().skip(2).step_by(3) {
            text.insert_str(place, text!("group-mark"));
        }
    }
    text
}

/// The number, if `text` is only one that [`grouped`] wrote.
pub fn ungrouped(text: &str) -> Option<u64> {
    text.replace(text!("group-mark"), "").parse().ok().filter(|&number| grouped(number) == text)
}

/// A figure for a screen reader, which would pause at a group mark.
pub fn spoken(figure: String) -> String {
    ungrouped(&figure).map_or(figure, |number| number.to_string())
}

/// `2.5`
pub fn tenths(tenths: u64) -> String {
    format!("{}{}{}", tenths / 10, text!("decimal-mark"), tenths % 10)
}

fn with_hundredths(whole: &str, hundredths: u64) -> String {
    format!("{whole}{}{hundredths:02}", text!("decimal-mark"))
}

pub fn date(date: Date) -> String {
    let [year, month, day] = date.parts().map(|part| format!("{part:02}"));
    text!("date-form", year = year, month = month, day = day)
}

/// Each part that is not empty, with a full stop unless it ends in a mark already.
pub fn sentences<S: AsRef<str>>(parts: impl IntoIterator<Item = S>) -> String {
    let mut text = String::new();
    for part in parts {
        let words = part.as_ref().trim_ascii();
        if !words.is_empty() {
            let is_ended = words.ends_with(['!', '.', '?', '！', '。', '？']);
            let gap = if text.is_empty() { "" } else { text!("sentence-gap") };
            text.extend([gap, words, if is_ended { "" } else { text!("full-stop") }]);
        }
    }
    text
}

/// Ticks as a time, or else points.
pub fn result(result: u64, is_timed: bool) -> String {
    if is_timed { stopwatch(result.min(u32::MAX.into()) as u32) } else { grouped(result) }
}

/// `2 to 1`
pub fn rounds(wins: &[u32]) -> String {
    let join = |first, second| text!("rounds-won", first = first, second = second);
    wins.iter().map(u32::to_string).reduce(join).unwrap_or_default()
}

pub fn switch(is_on: bool) -> String {
    if is_on { text!("on") } else { text!("off") }.to_owned()
}

fn pick(words: &'static str, chance: u8) -> &'static str {
    let words = Vec::from_iter(words.split_whitespace());
    words[usize::from(chance) % words.len()]
}

/// For a member of a room who has not chosen one.
pub fn made_up_name(id: Id) -> String {
    name_of(id[0], id[1])
}

pub fn name_of(quality: u8, animal: u8) -> String {
    text!(
        "made-up-name",
        quality = pick(text!("name-qualities"), quality),
        animal = pick(text!("name-animals"), animal)
    )
}

/// A room may have several of one level.
pub fn computer_in_room(id: Id, level: u8) -> String {
    text!("computer-in-room", animal = pick(text!("name-animals"), id[1]), level = level)
}

/// `2:05`, or `1:02:05` from an hour on.
pub fn clock(ticks: u32) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// `0:41.25`, for a result that is a time.
pub fn stopwatch(ticks: u32) -> String {
    with_hundredths(&clock(ticks), (ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND).into())
}

/// `1.75`, or `0.00` for a share of nothing.
pub fn ratio(count: u64, per: u64) -> String {
    let hundredths = (100 * count + per / 2).checked_div(per).unwrap_or(0);
    with_hundredths(&(hundredths / 100).to_string(), hundredths % 100)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_grouped() {
        assert_eq!([0, 999, 1000, 12_003_045].map(grouped), ["0", "999", "1,000", "12,003,045"]);
    }

    #[test]
    fn numbers_and_dates_have_the_forms_of_the_language() {
        let forms = |tag| {
            crate::text::speak(crate::text::Language::nearest([tag]).unwrap());
            let day = date(Date::at(1_772_668_800));
            [grouped(1500), grouped(1_234_567), ratio(7, 4), day, sentences(["A", "B"])].join(" ")
        };
        assert_eq!(forms("en"), "1,500 1,234,567 1.75 2026-03-05 A. B.");
        assert_eq!(forms("es"), "1500 1.234.567 1,75 05/03/2026 A. B.");
        assert_eq!(forms("pt"), "1.500 1.234.567 1,75 05/03/2026 A. B.");
        assert_eq!([ungrouped("1.500"), ungrouped("1,50")], [Some(1500), None]);
        assert_eq!(forms("ja"), "1,500 1,234,567 1.75 2026/03/05 A。B。");
    }

    #[test]
    fn times_and_rates_have_two_decimals() {
        assert_eq!([1, 2475].map(stopwatch), ["0:00.01", "0:41.25"]);
        assert_eq!([ratio(7, 4), ratio(2, 3), ratio(5, 0)], ["1.75", "0.67", "0.00"]);
    }

    #[test]
    fn a_clock_shows_whole_seconds() {
        assert_eq!([59, 125 * 60, 3725 * 60].map(clock), ["0:00", "2:05", "1:02:05"]);
    }
}
